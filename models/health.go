package models

import (
	"context"
	"time"

	"gorm.io/gorm"
)

// Ready fails unless the database can be read and the last commit went through.
func (s *Store) Ready(ctx context.Context) error {
	beatAt, err := readNumber(ctx, s, "SELECT beat_at FROM heartbeat")
	if err != nil {
		return err
	}
	// A commit that is stuck on a lock has not failed yet, but shows as silence.
	silent := s.options.CreditDowntime && s.Now().Sub(fromMillis(beatAt)) > 2*s.options.MaxSilence
	if silent || s.interrupted.Load() {
		return unavailable("the server cannot write to its database")
	}
	return nil
}

// ActiveGames counts the games being played.
func (s *Store) ActiveGames(ctx context.Context) (int64, error) {
	return readNumber(ctx, s, "SELECT count(*) FROM games WHERE status = 'active'")
}

// SweeperLag is how long the most overdue game has waited to be settled.
func (s *Store) SweeperLag(ctx context.Context) (time.Duration, error) {
	due, err := readNumber(ctx, s,
		"SELECT coalesce(min(due_at) + (SELECT credit FROM heartbeat), 0) FROM games WHERE due_at IS NOT NULL")
	if err != nil || due == 0 {
		return 0, err
	}
	return max(s.Now().Sub(fromMillis(due)), 0), nil
}

func readNumber(ctx context.Context, s *Store, query string, args ...any) (int64, error) {
	return read(ctx, s, func(db *gorm.DB) (n int64, err error) {
		_, err = scanRow(db.Raw(query, args...), &n)
		return n, err
	})
}
