package models

import (
	"cmp"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

const (
	// RecoveryLifetime is how long a recovery link lasts.
	RecoveryLifetime = 24 * time.Hour

	recoveryPrefix = "recovery_"
	recoveryLabel  = "Signed in by the operator's link"
)

// Recovery is a code from the operator that signs a player in once.
type Recovery struct {
	Code      string
	ExpiresAt time.Time
}

// IsRecoveryCode tells the form of a recovery code from that of a mailed one.
func IsRecoveryCode(code string) bool { return strings.HasPrefix(code, recoveryPrefix) }

func recoveryHash(code string) []byte { return secret.Hash("recovery code", code) }

// CreateRecovery makes a code for a player, in place of their last.
func (tx *Tx) CreateRecovery(ref, note string) (Recovery, error) {
	d, err := tx.moderate(ref)
	if err != nil {
		return Recovery{}, err
	}
	r := Recovery{Code: recoveryPrefix + newMailCode(), ExpiresAt: tx.Now().Add(RecoveryLifetime)}
	tx.db.Exec(`INSERT INTO recovery_codes (player_id, hash, expires_at) VALUES (?, ?, ?)
		ON CONFLICT (player_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at`, d.ID, recoveryHash(r.Code), db.Millis(r.ExpiresAt))
	tx.logAction(LogEntry{Action: "recovery", Player: d.Player, Note: note})
	return r, nil
}

// redeemRecovery gives the token a new player key, as the server can't open the old one.
func (tx *Tx) redeemRecovery(code string) (Player, Token, error) {
	const holder = "SELECT player_id FROM recovery_codes JOIN players ON id = player_id WHERE hash = ? AND expires_at > ? AND NOT deleted"
	args := []any{recoveryHash(code), db.Millis(tx.Now())}
	var id string
	if found, err := db.ScanRow(tx.db.Reader().Raw(holder, args...), &id); err != nil || !found {
		return Player{}, Token{}, cmp.Or[error](err, cause.BadRecoveryCode.At("/code", "this code is wrong, used or expired; ask the operator for a new one"))
	}
	tx.db.Require("EXISTS ("+holder+")", args...)
	player, err := tx.changePlayer(id)
	if err != nil {
		return Player{}, Token{}, err
	}
	if player.Banned {
		return Player{}, Token{}, bannedRefusal()
	}
	tx.db.Exec("DELETE FROM recovery_codes WHERE player_id = ?", id)
	if err := tx.notify(id, InboxEvent{Type: PlayerRecovered}); err != nil {
		return Player{}, Token{}, err
	}
	token, err := tx.signIn(id, secret.NewKey(), recoveryLabel)
	return player, token, err
}
