package workers

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tigergoat/tigergoat/models"
)

const (
	sweepInterval = 250 * time.Millisecond
	// sweepBatch games are settled at once, and so share a few commits.
	sweepBatch = 200
)

// Sweeper ends the games whose time has run out, sends reminders, and cancels the rooms that nobody joined.
type Sweeper struct {
	store  *models.Store
	failed *failures
}

// NewSweeper returns a sweeper of the store.
func NewSweeper(store *models.Store, log *slog.Logger) *Sweeper {
	return &Sweeper{store: store, failed: newFailures(store, log, "game", "cannot settle a game")}
}

// Sweep settles all that is due now.
func (s *Sweeper) Sweep(ctx context.Context) error {
	for {
		ids, err := s.failed.listReady(ctx, sweepBatch, s.store.Due)
		if err != nil {
			return err
		}
		var settling errgroup.Group
		for _, id := range ids {
			settling.Go(func() error { return s.failed.record(ctx, id, s.store.Settle(ctx, id)) })
		}
		if err := settling.Wait(); err != nil {
			return err
		}
		if len(ids) < sweepBatch {
			return nil
		}
	}
}
