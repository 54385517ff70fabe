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

// failures delays retries of the games or tournaments on which a worker failed, so that a damaged one neither fills the log nor blocks others.
type failures struct {
	store   *models.Store
	log     *slog.Logger
	kind    string // what an id names
	message string

	mu      sync.Mutex
	retryAt map[string]time.Time // by id
}

func newFailures(store *models.Store, log *slog.Logger, kind, message string) *failures {
	return &failures{store: store, log: log, kind: kind, message: message, retryAt: map[string]time.Time{}}
}

// listReady returns about limit ids from a list, leaving out those whose retry is not yet due.
func (f *failures) listReady(ctx context.Context, limit int, list func(context.Context, int) ([]string, error)) ([]string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.store.Now()
	maps.DeleteFunc(f.retryAt, func(_ string, at time.Time) bool { return !now.Before(at) })
	ids, err := list(ctx, limit+len(f.retryAt))
	return slices.DeleteFunc(ids, func(id string) bool { return !f.retryAt[id].IsZero() }), err
}

// record logs a failure that is particular to one id, and delays its retry. It returns any other error.
func (f *failures) record(ctx context.Context, id string, err error) error {
	if err == nil || refusal.CodeOf(err) == refusal.Unavailable || ctx.Err() != nil {
		return err
	}
	f.log.Error(f.message, f.kind, id, "error", err)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.retryAt[id] = f.store.Now().Add(retryFailedAfter)
	return nil
}
