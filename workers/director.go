package workers

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tigergoat/tigergoat/models"
)

const (
	directInterval    = 250 * time.Millisecond
	directBatch       = 100
	directConcurrency = 4
)

// Director runs the tournaments: it starts them, pairs and begins their rounds, and finishes them.
type Director struct {
	store  *models.Store
	failed *failures
}

// NewDirector returns the director of a store's tournaments.
func NewDirector(store *models.Store, log *slog.Logger) *Director {
	return &Director{store: store, failed: newFailures(store, log, "tournament", "cannot direct a tournament")}
}

// Direct does all that is due now. The tournaments take a step each in turn, so a large one holds up no other.
func (d *Director) Direct(ctx context.Context) error {
	for {
		ids, err := d.failed.listReady(ctx, directBatch, d.store.DueTournaments)
		if err != nil {
			return err
		}
		var steps errgroup.Group
		steps.SetLimit(directConcurrency)
		var again atomic.Bool
		for _, id := range ids {
			steps.Go(func() error {
				more, err := d.store.DirectStep(ctx, id)
				if more {
					again.Store(true)
				}
				return d.failed.record(ctx, id, err)
			})
		}
		if err := steps.Wait(); err != nil || !again.Load() && len(ids) < directBatch {
			return err
		}
	}
}
