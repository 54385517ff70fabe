package models

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Scope is what a token may do.
type Scope string

// The scopes.
const (
	FullScope Scope = "full"
	PlayScope Scope = "play"
)

// Caller is a player together with the token that they showed.
//
// The token unlocks the player's key, from which their invites are derived.
// So any of their devices can show an invite again, while the database holds only its hash.
type Caller struct {
	PlayerID string
	TokenID  string
	Scope    Scope
	// ClaimedName is the name that the request gave, if any. A known player's must be their own.
	ClaimedName string

	token     string
	sealedKey []byte
	guestName string // set for a guest who isn't stored yet
}

func newCredential(playerID string, scope Scope, playerKey secret.Key) *Caller {
	c := &Caller{PlayerID: playerID, TokenID: newID(), Scope: scope, token: "tg_" + secret.Random(40)}
	c.sealedKey = c.tokenKey().Seal(playerKey[:])
	return c
}

// knownTokens spares a busy player's requests a query each. Any revocation replaces the whole cache,
// so a look-up that raced with one can only add to a cache that nobody reads any more.
type knownTokens = lru.Cache[[32]byte, Caller]

func (s *Store) forgetTokens() {
	cache, _ := lru.New[[32]byte, Caller](4096) // fails only for a size below 1
	s.knownTokens.Store(cache)
}

// Authenticate returns the caller whom a token names.
func (s *Store) Authenticate(ctx context.Context, token string) (*Caller, error) {
	hash, cache := tokenHash(token), s.knownTokens.Load()
	c, known := cache.Get([32]byte(hash))
	if !known {
		found, err := read(ctx, s, func(db *gorm.DB) (bool, error) {
			row := db.Raw("SELECT id, player_id, scope, sealed_key FROM tokens WHERE hash = ?", hash)
			return scanRow(row, &c.TokenID, &c.PlayerID, &c.Scope, &c.sealedKey)
		})
		if err != nil {
			return nil, err
		}
		if !found {
			return nil, refusal.New(refusal.Unauthenticated, "this token is unknown or was revoked; check that you copied all of it, from the tg_ on")
		}
		if s.peers == nil { // another server's revocation would not reach the cache in time
			cache.Add([32]byte(hash), c)
		}
	}
	c.token = token
	return &c, nil
}

// scanRow reads a query's first row without the cost of GORM's reflection.
func scanRow(query *gorm.DB, into ...any) (found bool, err error) {
	rows, err := query.Rows()
	if err != nil {
		return false, err
	}
	defer func() { _ = rows.Close() }()
	if !rows.Next() {
		return false, rows.Err()
	}
	return true, rows.Scan(into...)
}

// GuestToken returns the token of a guest made by this request, and otherwise "".
func (c *Caller) GuestToken() string {
	if c.guestName == "" {
		return ""
	}
	return c.token
}

func tokenHash(token string) []byte { return secret.Hash("token", token) }

func (c *Caller) tokenKey() secret.Key { return secret.Derive("token key", c.token) }

func (c *Caller) playerKey() (secret.Key, error) { return c.tokenKey().OpenKey(c.sealedKey) }

// Invite returns the invite to a game that the caller created.
func (c *Caller) Invite(gameID string) (string, error) {
	key, err := c.playerKey()
	return key.For("invite " + gameID).Text(24), err
}

func inviteHash(invite string) []byte { return secret.Hash("invite", invite) }
