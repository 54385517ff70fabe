package models

import (
	"context"
	"errors"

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
	failures := map[string]error{}
	postponed := s.trySettling(ctx, ids, failures)
	if len(postponed) > 0 && s.letPeersCatchUp(ctx) == nil {
		s.trySettling(ctx, postponed, failures) // what is left stays due
	}
	return failures
}

// trySettling returns the games whose timeout must wait for the other servers.
func (s *Store) trySettling(ctx context.Context, ids []string, failures map[string]error) (postponed []string) {
	jobs, early := make([]*job, len(ids)), make([]bool, len(ids))
	for i, id := range ids {
		jobs[i] = newJob(ctx, func(tx *Tx) error {
			_, err := tx.Act(id, match.Settle{})
			if early[i] = errors.Is(err, errPeersFirst); early[i] {
				return nil // nothing was written, so its neighbours need no second run
			}
			return err
		})
		jobs[i].gameID = id
	}
	s.submit(jobs...)
	for i, j := range jobs {
		if j.err != nil {
			failures[ids[i]] = j.err
		} else if early[i] {
			postponed = append(postponed, ids[i])
		}
	}
	return postponed
}
