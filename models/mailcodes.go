package models

import (
	"time"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Purpose is what a mailed code is good for.
type Purpose string

// The purposes.
const (
	Confirmation Purpose = "confirm"
	SignIn       Purpose = "sign-in"
)

// How long a code lasts from the time that it is sent.
const (
	ConfirmationLifetime = 24 * time.Hour
	SignInLifetime       = 15 * time.Minute
)

func (p Purpose) lifetime() time.Duration {
	if p == SignIn {
		return SignInLifetime
	}
	return ConfirmationLifetime
}

// Codes are 120 random bits, so guesses need no counting.
func newMailCode() string { return secret.Random(24) }

func (p Purpose) hash(code string) []byte { return secret.Hash("mail code", string(p), code) }

// issueCode leaves earlier codes good, or a stranger could void a player's by asking for another.
func (tx *Tx) issueCode(purpose Purpose, to *emailRecord, lifetime time.Duration) string {
	// A code must not be good for an address that has replaced the one to which it is sent.
	tx.db.Require(`EXISTS (SELECT 1 FROM emails WHERE unsubscribe_hash = ?
		UNION ALL SELECT 1 FROM email_replacements WHERE player_id = ? AND unsubscribe_hash = ?)`, to.UnsubscribeHash, to.PlayerID, to.UnsubscribeHash)
	code := newMailCode()
	tx.db.Exec("INSERT INTO mail_codes (hash, player_id, purpose, expires_at) VALUES (?, ?, ?, ?)",
		purpose.hash(code), to.PlayerID, purpose, db.Millis(tx.Now().Add(lifetime)))
	return code
}

// spendCode returns the address to which a code was sent, or nil if the code is no good.
// It voids the player's other codes for the purpose too.
func (tx *Tx) spendCode(purpose Purpose, code string) (*emailRecord, error) {
	record, err := tx.changeEmail("player_id = (SELECT player_id FROM mail_codes WHERE hash = ? AND expires_at > ?)", purpose.hash(code), db.Millis(tx.Now()))
	if record == nil {
		return nil, err
	}
	tx.db.Exec("DELETE FROM mail_codes WHERE player_id = ? AND purpose = ?", record.PlayerID, purpose)
	if purpose == SignIn { // the owner may need another
		tx.db.Exec("DELETE FROM recent_notices WHERE recipient = ?", lastSignInQuota(record.AddressHash).recipient)
	}
	return record, nil
}
