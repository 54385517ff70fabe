package models

import (
	"context"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Scope is what a token may do.
type Scope string

// The scopes.
const (
	FullScope  Scope = "full"
	PlayScope  Scope = "play"
	AdminScope Scope = "admin" // the operator's, which no stored token has
)

// Caller is a player together with the token that they showed.
//
// The token unlocks the player's key, from which their invites are derived.
// So any of their devices can show an invite again, while the database holds only its hash.
type Caller struct {
	PlayerID string
	TokenID  string
	Scope    Scope
	ReadOnly bool
	// ClaimedName is the name that the request gave, if any. A known player's must be their own.
	ClaimedName string

	token     string
	sealedKey []byte
	banned    bool
	guestName string // set for a guest who isn't stored yet
}

func newCredential(playerID string, scope Scope, playerKey secret.Key) *Caller {
	c := &Caller{PlayerID: playerID, TokenID: newID(), Scope: scope, token: "tg_" + secret.Random(40)}
	c.sealedKey = c.tokenKey().Seal(playerKey[:])
	return c
}

// Operator returns the caller for the admin token. Its id is no player's.
func Operator(token string) *Caller {
	return &Caller{PlayerID: "operator", Scope: AdminScope, token: token}
}

// tokenCache spares a busy player's requests a query each. Any revocation replaces the whole cache,
// so a look-up that raced with one can only add to a cache that nobody reads any more.
type tokenCache = lru.Cache[string, Caller]

func (s *Store) clearTokenCache() {
	cache, _ := lru.New[string, Caller](4096) // fails only for a size below 1
	s.tokenCache.Store(cache)
}

// revoked has the caches and open streams learn that one of a player's tokens has ended, or that a ban has begun or ended.
func (tx *Tx) revoked(playerID string) {
	tx.db.OnCommit(func(db.Heartbeat) { tx.store.clearTokenCache() })
	tx.db.Wake(tokensTopic(playerID))
}

// Authenticate returns the caller whom a token names. It refuses a banned player.
func (s *Store) Authenticate(ctx context.Context, token string) (*Caller, error) {
	hash, cache := string(tokenHash(token)), s.tokenCache.Load()
	c, known := cache.Get(hash)
	if !known {
		// A burst of one player's requests shares a query, so it can't crowd out other players'.
		found, err, _ := s.tokenLookups.Do(fmt.Sprintf("%p%s", cache, hash), func() (any, error) { return s.findToken(ctx, hash) })
		if err != nil {
			return nil, err
		}
		if c = found.(Caller); !s.db.Shared() { // another server's revocation would not reach the cache in time
			cache.Add(hash, c)
		}
	}
	if c.banned {
		return nil, bannedRefusal()
	}
	c.token = token
	return &c, nil
}

func (s *Store) findToken(ctx context.Context, hash string) (Caller, error) {
	return read(context.WithoutCancel(ctx), s, func(q *gorm.DB) (c Caller, err error) {
		row := q.Raw(`SELECT id, player_id, scope, read_only, sealed_key, (SELECT banned FROM players WHERE players.id = tokens.player_id)
			FROM tokens WHERE hash = ?`, []byte(hash))
		found, err := db.ScanRow(row, &c.TokenID, &c.PlayerID, &c.Scope, &c.ReadOnly, &c.sealedKey, &c.banned)
		if err == nil && !found {
			err = cause.TokenUnknown.New("this token is unknown or was revoked; check that you copied all of it, from the tg_ on")
		}
		return c, err
	})
}

func bannedRefusal() error {
	return cause.Banned.New("the operator of this server has banned this player")
}

// RefuseBanned keeps a request that was admitted before its sender's ban from committing after it. The caller may be nil.
func (tx *Tx) RefuseBanned(caller *Caller) error {
	if caller == nil {
		return nil
	}
	const notBanned = "NOT EXISTS (SELECT 1 FROM players WHERE id = ? AND banned)"
	if !tx.retried { // admission has just looked, so only a conflict is worth a read
		tx.db.Require(notBanned, caller.PlayerID)
		return nil
	}
	if allowed, err := tx.db.Holds(notBanned, caller.PlayerID); err != nil || allowed {
		return err
	}
	return bannedRefusal()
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
