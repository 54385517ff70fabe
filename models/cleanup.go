package models

import (
	"context"
	"time"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/outbox"
)

const (
	cancelledGameLifetime = 30 * 24 * time.Hour
	inboxLifetime         = 90 * 24 * time.Hour
	// moderationLifetime is how long closed reports and the operators' log are kept.
	moderationLifetime = 365 * 24 * time.Hour
	// cleanUpChunk keeps each write short, so that moves go on.
	cleanUpChunk = 200
)

// stale lists what is deleted with time. Each condition takes a cut-off.
var stale = []struct {
	age                   time.Duration
	table, key, condition string
}{
	{0, "stored_responses", "hash", "expires_at <= ?"},
	{0, "mail_codes", "hash", "expires_at <= ?"},
	{NoticePeriod, "recent_notices", "message_id", "sent_at <= ?"},
	{ConfirmationLifetime, "auth_mails", "id", "requested_at <= ?"},
	{ConfirmationLifetime, "outbox", "seq", "lane = '" + string(outbox.AuthMail) + "' AND due_at <= ?"},          // left when mail was turned off
	{cancelledGameLifetime, "games", "seq", "status = 'cancelled' AND finished_at <= ? AND ruling_note IS NULL"}, // a void game stays
	{cancelledGameLifetime, "tournaments", "seq", "status = 'cancelled' AND finished_at <= ? AND NOT EXISTS (SELECT 1 FROM games WHERE tournament_id = tournaments.id)"},
	{0, "resting_handles", "hash", "expires_at <= ?"},
	{0, "recovery_codes", "hash", "expires_at <= ?"},
	{0, "leaders", "seq", "expires_at <= ?"},
	{inboxLifetime, "inbox", "seq", "at <= ?"},
	{moderationLifetime, "reports", "seq", "closed_at > 0 AND closed_at <= ?"},
	// The reason for a ban stays as long as the ban.
	{moderationLifetime, "admin_log", "seq", "at <= ? AND NOT (action = 'ban' AND (SELECT banned FROM players WHERE id = player_id))"},
}

// CleanUp deletes what has outlived its use.
func (s *Store) CleanUp(ctx context.Context) error {
	for _, kind := range stale {
		chunk := "SELECT " + kind.key + " FROM " + kind.table + " WHERE " + kind.condition + " LIMIT ?"
		args := []any{db.Millis(s.Now().Add(-kind.age)), cleanUpChunk}
		for more := true; more; {
			if err := s.db.Write(ctx, func(tx *db.Tx) (err error) {
				if more, err = tx.Holds("EXISTS ("+chunk+")", args...); more {
					tx.Exec("DELETE FROM "+kind.table+" WHERE "+kind.key+" IN ("+chunk+")", args...)
				}
				return err
			}); err != nil {
				return err
			}
		}
	}
	return nil
}
