package workers

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
)

const retryFailedAfter = 10 * time.Second

// failedGames rests the games on which a worker failed, so that a damaged one neither fills the log nor holds up the rest.
type failedGames struct {
	store   *models.Store
	log     *slog.Logger
	message string

	mu      sync.Mutex
	resting map[string]time.Time // until when
}

func newFailedGames(store *models.Store, log *slog.Logger, message string) *failedGames {
	return &failedGames{store: store, log: log, message: message, resting: map[string]time.Time{}}
}

// passOver returns about limit ids from a list, none of them resting.
func (f *failedGames) passOver(ctx context.Context, limit int, list func(context.Context, int) ([]string, error)) ([]string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.store.Now()
	maps.DeleteFunc(f.resting, func(_ string, until time.Time) bool { return !now.Before(until) })
	ids, err := list(ctx, limit+len(f.resting))
	return slices.DeleteFunc(ids, func(id string) bool { return !f.resting[id].IsZero() }), err
}

// note takes the outcome of work on a game, and returns only an error that is not that game's fault.
func (f *failedGames) note(ctx context.Context, id string, err error) error {
	if err == nil || refusal.CodeOf(err) == refusal.Unavailable || ctx.Err() != nil {
		return err
	}
	f.log.Error(f.message, "game", id, "error", err)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.resting[id] = f.store.Now().Add(retryFailedAfter)
	return nil
}
