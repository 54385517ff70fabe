package models

import (
	"context"
	"time"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

// Tx gathers a write. The games and players that it loads must be unchanged at the commit, or it is prepared again.
type Tx struct {
	db      *db.Tx
	store   *Store
	retried bool // an earlier attempt ended without a commit

	// As the write has left them so far, which reads would not show.
	games       []*Game
	players     []*playerRecord
	tournaments []*tournamentRecord
	ratings     []ratingRecord
	matches     []*matchRecord

	fanOut *fanOut // to follow the commit
}

// Write calls prepare, commits what it asked of the Tx, and returns once that is on disk.
//
// After a conflict with another write it calls prepare again, which must therefore have no effect outside the Tx
// except to set its results. A refusal is an answer, not a failure: what came before it, such as a timeout, is kept.
// Only a refusal that asks for a retry keeps nothing.
func (s *Store) Write(ctx context.Context, prepare func(*Tx) error) error {
	ctx, done := s.db.Arrive(ctx)
	defer done()
	var tx *Tx
	err := s.db.Write(ctx, func(attempt *db.Tx) error {
		tx = &Tx{db: attempt, store: s, retried: tx != nil}
		return prepare(tx)
	})
	if err != nil || tx.fanOut == nil {
		return err
	}
	return s.runFanOut(context.WithoutCancel(ctx), tx.fanOut)
}

// Now is the time at which the write counts: when its request arrived.
func (tx *Tx) Now() time.Time { return tx.db.Now }

// OnAbort has a function called if what has been prepared so far is not committed.
func (tx *Tx) OnAbort(callback func()) { tx.db.OnAbort(callback) }
