package models

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// MaxTokens is how many tokens a player may hold.
const MaxTokens = 50

// Token describes one of a player's tokens.
type Token struct {
	ID        string
	Label     string
	Scope     Scope
	ReadOnly  bool
	CreatedAt time.Time
	Secret    string // known only when the token is made
}

type tokenRecord struct {
	Seq       int64 `gorm:"primaryKey"`
	ID        string
	PlayerID  string
	Hash      []byte
	SealedKey []byte
	Label     string
	Scope     Scope
	ReadOnly  bool
	CreatedAt int64 `gorm:"autoCreateTime:false"`
}

func (tokenRecord) TableName() string { return "tokens" }

func (r *tokenRecord) token() Token {
	return Token{ID: r.ID, Label: r.Label, Scope: r.Scope, ReadOnly: r.ReadOnly, CreatedAt: db.FromMillis(r.CreatedAt)}
}

// Tokens lists a player's tokens, oldest first.
func (s *Store) Tokens(ctx context.Context, playerID string, page Page) (List[Token], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Token], error) {
		after, err := page.after("tokens", place{})
		if err != nil {
			return List[Token]{}, err
		}
		var rows []tokenRecord
		if err := q.Where("player_id = ? AND seq > ?", playerID, after.seq).Order("seq").Limit(page.Limit + 1).Find(&rows).Error; err != nil {
			return List[Token]{}, err
		}
		return paged(page, "tokens", rows,
			func(r *tokenRecord) place { return place{seq: r.Seq} },
			func(r *tokenRecord) (Token, error) { return r.token(), nil })
	})
}

// CreateToken gives the caller a further token.
func (tx *Tx) CreateToken(caller *Caller, label string, scope Scope) (Token, error) {
	key, err := caller.playerKey()
	if err != nil {
		return Token{}, err
	}
	return tx.addToken(caller, newCredential(caller.PlayerID, scope, key), label)
}

// CreateReadOnlyToken gives the caller a token that changes nothing. It doesn't unlock the player's key, and so none of their invites.
func (tx *Tx) CreateReadOnlyToken(caller *Caller, label string) (Token, error) {
	holder := newCredential(caller.PlayerID, PlayScope, secret.NewKey())
	holder.ReadOnly = true
	return tx.addToken(caller, holder, label)
}

func (tx *Tx) addToken(caller, holder *Caller, label string) (Token, error) {
	held, err := tx.changeTokens(caller)
	if err != nil {
		return Token{}, err
	}
	if len(held) >= MaxTokens {
		return Token{}, cause.TooManyTokens(MaxTokens).New("you have %d tokens, which is the limit; revoke one first", MaxTokens)
	}
	return tx.insertToken(holder, label)
}

func (tx *Tx) insertToken(holder *Caller, label string) (Token, error) {
	record := tokenRecord{
		ID: holder.TokenID, PlayerID: holder.PlayerID, Hash: tokenHash(holder.token), SealedKey: holder.sealedKey,
		Label: label, Scope: holder.Scope, ReadOnly: holder.ReadOnly, CreatedAt: db.Millis(tx.Now()),
	}
	token := record.token()
	token.Secret = holder.token
	return token, tx.db.Create(&record)
}

// changeTokens returns the caller's tokens for a change to them, provided that the one shown still stands.
func (tx *Tx) changeTokens(caller *Caller) ([]tokenRecord, error) {
	if _, err := tx.changePlayer(caller.PlayerID); err != nil && refusal.CodeOf(err) != refusal.NotFound {
		return nil, err
	}
	held, err := tx.tokensOf(caller.PlayerID)
	if err == nil && !slices.ContainsFunc(held, func(t tokenRecord) bool { return t.ID == caller.TokenID }) {
		err = cause.TokenUnknown.New("this token was revoked a moment ago")
	}
	return held, err
}

func (tx *Tx) tokensOf(playerID string) ([]tokenRecord, error) {
	var held []tokenRecord
	err := tx.db.Reader().Where("player_id = ?", playerID).Order("seq").Find(&held).Error
	return held, err
}

// RevokeToken ends one of the caller's tokens.
func (tx *Tx) RevokeToken(caller *Caller, id string) error {
	held, err := tx.changeTokens(caller)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(held, func(t tokenRecord) bool { return t.ID == id })
	if i < 0 {
		return cause.NoSuchToken.New("you have no token with that id")
	}
	if !slices.ContainsFunc(held, func(t tokenRecord) bool { return t.ID != id && t.Scope == FullScope }) {
		return cause.LastFullToken.New("this is your last full token")
	}
	tx.deleteToken(&held[i])
	return nil
}

func (tx *Tx) deleteToken(t *tokenRecord) {
	tx.db.Exec("DELETE FROM tokens WHERE hash = ?", t.Hash)
	tx.deleteChannels("player_id = ? AND token_id = ?", t.PlayerID, t.ID)
	tx.revoked(t.PlayerID)
}
