package models

import (
	"context"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
)

// Due returns the ids of games in which something has fallen due: up to limit with a running clock,
// the longest overdue first, and as many waiting rooms.
func (s *Store) Due(ctx context.Context, limit int) ([]string, error) {
	return read(ctx, s, func(db *gorm.DB) (ids []string, err error) {
		err = db.Raw(`
			SELECT id FROM (SELECT id FROM games WHERE due_at <= @now - (SELECT credit FROM heartbeat WHERE id = 1)
				ORDER BY due_at LIMIT @limit) AS clocks
			UNION ALL
			SELECT id FROM (SELECT id FROM games WHERE expires_at <= @now ORDER BY expires_at LIMIT @limit) AS rooms`,
			named{"now": millis(s.Now()), "limit": limit}).Scan(&ids).Error
		return ids, err
	})
}

// Settle lets time pass in the games, and returns the failures by id. One game's failure spares the others.
func (s *Store) Settle(ctx context.Context, ids []string) map[string]error {
	jobs := make([]*job, len(ids))
	for i, id := range ids {
		jobs[i] = newJob(ctx, func(tx *Tx) error {
			_, err := tx.Act(id, match.Settle{})
			return err
		})
		jobs[i].gameID = id
	}
	s.submit(jobs...)
	failures := map[string]error{}
	for i, j := range jobs {
		if j.err != nil {
			failures[ids[i]] = j.err
		}
	}
	return failures
}
