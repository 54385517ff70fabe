package models

import (
	"context"
	"time"
)

const (
	cancelledGameLifetime = 30 * 24 * time.Hour
	// cleanUpChunk keeps each transaction short, so that moves go on.
	cleanUpChunk = 200
)

// stale lists what is deleted with time. Each statement takes a cut-off and a number of rows.
var stale = []struct {
	age    time.Duration
	delete string
}{
	{0, "DELETE FROM kept_answers WHERE hash IN (SELECT hash FROM kept_answers WHERE expires_at <= ? LIMIT ?)"},
	{0, "DELETE FROM mail_codes WHERE hash IN (SELECT hash FROM mail_codes WHERE expires_at <= ? LIMIT ?)"},
	{ConfirmationLifetime, "DELETE FROM letters WHERE seq IN (SELECT seq FROM letters WHERE requested_at <= ? LIMIT ?)"},
	{cancelledGameLifetime, "DELETE FROM games WHERE seq IN (SELECT seq FROM games WHERE status = 'cancelled' AND finished_at <= ? LIMIT ?)"},
}

// CleanUp deletes what has outlived its use.
func (s *Store) CleanUp(ctx context.Context) error {
	for _, kind := range stale {
		for deleted := int64(cleanUpChunk); deleted == cleanUpChunk; {
			err := s.Write(ctx, func(tx *Tx) error {
				result := tx.db.Exec(kind.delete, millis(tx.now.Add(-kind.age)), cleanUpChunk)
				deleted = result.RowsAffected
				return result.Error
			})
			if err != nil {
				return err
			}
		}
	}
	return s.trimBacklogs(ctx)
}
