package workers

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
)

const (
	sweepInterval = 250 * time.Millisecond
	// sweepChunk is small enough for players' moves to get in between two chunks.
	sweepChunk = 100
	// retryFailedAfter keeps a damaged game from filling the log and slowing its neighbours.
	retryFailedAfter = 10 * time.Second
)

// Sweeper ends the games whose time has run out, and cancels the rooms that nobody joined.
type Sweeper struct {
	store   *models.Store
	log     *slog.Logger
	resting map[string]time.Time // games that failed, and when to try them again
}

// NewSweeper returns a sweeper of the store.
func NewSweeper(store *models.Store, log *slog.Logger) *Sweeper {
	return &Sweeper{store: store, log: log, resting: map[string]time.Time{}}
}

// Sweep settles all that is due now.
func (s *Sweeper) Sweep(ctx context.Context) error {
	now := s.store.Now()
	maps.DeleteFunc(s.resting, func(_ string, until time.Time) bool { return !now.Before(until) })
	for {
		ids, err := s.store.Due(ctx, sweepChunk+len(s.resting))
		if err != nil {
			return err
		}
		ids = slices.DeleteFunc(ids, func(id string) bool { return !s.resting[id].IsZero() })
		for id, err := range s.store.Settle(ctx, ids) {
			if refusal.CodeOf(err) == refusal.Unavailable || ctx.Err() != nil {
				return err
			}
			s.log.Error("cannot settle a game", "game", id, "error", err)
			s.resting[id] = now.Add(retryFailedAfter)
		}
		if len(ids) < sweepChunk {
			return nil
		}
	}
}
