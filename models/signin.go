package models

import (
	"cmp"
	"slices"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

const signInLabel = "Signed in by mail"

// RequestSignIn queues a sign-in mail, unless the address has had its share. The language is the request's.
// It never looks at who has the address, so neither its result nor its speed can tell.
func (tx *Tx) RequestSignIn(address, language string) error {
	if wait, err := tx.quotaWait(SignIn, address); err != nil || wait > 0 {
		return err
	}
	return tx.queueAuthMail(SignIn, address, "", language)
}

// RedeemSignIn uses up a sign-in or recovery code, and returns its player with a new full token.
// A banned player is refused, and keeps the code.
func (tx *Tx) RedeemSignIn(code string) (Player, Token, error) {
	if IsRecoveryCode(code) {
		return tx.redeemRecovery(code)
	}
	if allowed, err := tx.db.Holds("NOT EXISTS (SELECT 1 FROM mail_codes JOIN players ON players.id = player_id WHERE hash = ? AND expires_at > ? AND banned)",
		SignIn.hash(code), db.Millis(tx.Now())); !allowed {
		return Player{}, Token{}, cmp.Or(err, bannedRefusal())
	}
	record, err := tx.spendCode(SignIn, code)
	if err != nil {
		return Player{}, Token{}, err
	}
	if record == nil {
		return Player{}, Token{}, cause.BadSignInCode.At("/code", "this code is wrong, used or expired")
	}
	secrets, err := record.open(&tx.store.serverKey)
	if err != nil {
		return Player{}, Token{}, err
	}
	player, err := tx.player(record.PlayerID)
	if err != nil {
		return Player{}, Token{}, err
	}
	token, err := tx.signIn(player.ID, secret.Key(secrets.PlayerKey), signInLabel)
	return player, token, err
}

// signIn ignores the limit on tokens, as the player may hold none with which to revoke one.
// Once over the limit, it replaces the oldest token from a sign-in, which keeps them bounded.
func (tx *Tx) signIn(playerID string, playerKey secret.Key, label string) (Token, error) {
	held, err := tx.tokensOf(playerID)
	if err != nil {
		return Token{}, err
	}
	oldest := slices.IndexFunc(held, func(t tokenRecord) bool { return t.Label == signInLabel || t.Label == recoveryLabel })
	if len(held) > MaxTokens && oldest >= 0 {
		tx.deleteToken(&held[oldest])
	}
	return tx.insertToken(newCredential(playerID, FullScope, playerKey), label)
}
