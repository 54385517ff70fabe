package models

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// maxBatch bounds how long one transaction keeps later jobs waiting.
const maxBatch = 256

// Tx is a write transaction, as one job sees it.
type Tx struct {
	db       *gorm.DB
	key      *secret.Key // the server's
	now      time.Time   // when the job arrived
	beat     heartbeat
	caughtUp *atomic.Int64       // the store's, or nil if it has no peers
	revoked  bool                // some token has ended
	credited time.Duration       // the outage that this transaction ends, if any
	ahead    map[string]*gameRow // games read in advance, each good for one use
	moves    []moveRecord        // inserted together, by flush
	log      []eventRecord       // likewise
	woken    []string            // the topics to wake after the commit
}

// Write runs a function in a transaction, and returns once that is on disk.
//
// Writes that arrive together share one commit. If one fails, the others are run again without it,
// so the function must have no effect outside the transaction except to set its results.
// A refusal is an answer, not a failure: what the function wrote before it, such as a timeout, is kept.
func (s *Store) Write(ctx context.Context, run func(*Tx) error) error {
	return s.WriteGame(ctx, "", run)
}

// WriteGame is Write for a function that begins with a game, which is then read along with its neighbours'.
func (s *Store) WriteGame(ctx context.Context, id string, run func(*Tx) error) error {
	j := newJob(ctx, run)
	j.gameID = id
	s.submit(j)
	return j.err
}

// submit returns when all the jobs are done.
func (s *Store) submit(jobs ...*job) {
	if !s.queue.push(s.Now, jobs) {
		finish(jobs, unavailable("the server is shutting down"))
	}
	for _, j := range jobs {
		<-j.done
	}
	if held, _ := splitHeld(jobs); len(held) > 0 {
		s.resubmitAfterPeers(held)
	}
}

func (s *Store) writeLoop() {
	defer close(s.stopped)
	for s.queue.await() {
		s.writeBatch()
	}
}

func (s *Store) writeBatch() {
	db, done := s.begin()
	defer done()
	// Jobs are taken only once the lock is held, so all that came while waiting for it share the outcome.
	limit := maxBatch
	if db.Error != nil {
		limit = math.MaxInt
	}
	jobs := s.queue.take(limit)
	err := s.commit(db, jobs)
	for errors.Is(err, errPeersFirst) {
		var held []*job
		held, jobs = splitHeld(jobs)
		if finish(held, nil); len(jobs) == 0 {
			return
		}
		err = s.commitAgain(jobs)
	}
	if err == nil || len(jobs) == 1 || refusal.CodeOf(err) == refusal.Unavailable {
		finish(jobs, err)
		return
	}
	// Finding the culprit this way is slow but rare, and spares every job a savepoint.
	for i := range jobs {
		finish(jobs[i:i+1], s.commitAgain(jobs[i:i+1]))
	}
}

func (s *Store) commitAgain(jobs []*job) error {
	db, done := s.begin()
	defer done()
	return s.commit(db, jobs)
}

// finish answers the jobs. Without a failure, each keeps its own result.
func finish(jobs []*job, failure error) {
	for _, j := range jobs {
		if failure != nil {
			j.err = failure
		}
		close(j.done)
	}
}

// commit runs jobs in a transaction that has begun, or failed to, and ends it.
func (s *Store) commit(db *gorm.DB, jobs []*job) error {
	began, tx, err := time.Now(), &Tx{db: db, key: &s.serverKey}, db.Error
	if err == nil {
		if err = s.runAll(tx, jobs); err == nil {
			err = db.Commit().Error
		} else {
			db.Rollback()
		}
	}
	if err = s.explain(err); err != nil {
		if refusal.CodeOf(err) == refusal.Unavailable {
			s.interrupted.Store(true)
		}
		return err
	}

	s.interrupted.Store(false)
	if tx.revoked {
		s.forgetTokens()
	}
	s.watchers.wake(tx.woken)
	if tx.credited != 0 {
		s.options.Log.Info("running clocks were credited an outage", "length", tx.credited)
	}
	if s.options.OnCommit != nil {
		s.options.OnCommit(time.Since(began), len(jobs))
	}
	return nil
}

func (s *Store) runAll(tx *Tx, jobs []*job) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	if s.peers != nil {
		tx.caughtUp = &s.caughtUp
	}
	if err := s.beat(tx); err != nil {
		return err
	}
	if err := tx.readAhead(jobs); err != nil {
		return err
	}
	for _, j := range jobs {
		if j.err = j.ctx.Err(); j.err != nil {
			continue
		}
		tx.now = tx.judge(j.arrived)
		if j.err = j.run(tx); j.err != nil && refusal.CodeOf(j.err) == "" && !j.held() {
			return j.err
		}
	}
	if slices.ContainsFunc(jobs, (*job).held) {
		return errPeersFirst
	}
	if err := tx.flush(); err != nil || s.peers == nil {
		return err
	}
	return s.peers.tell(tx.db, tx.woken)
}

// Now is the time at which the write counts.
func (tx *Tx) Now() time.Time { return tx.now }

// flush inserts the moves and events gathered so far. Whoever reads those tables in a transaction calls it first.
func (tx *Tx) flush() error {
	const rowsAtOnce = 500
	if len(tx.moves) > 0 {
		if err := tx.db.CreateInBatches(tx.moves, rowsAtOnce).Error; err != nil {
			return err
		}
	}
	if len(tx.log) > 0 {
		if err := tx.db.CreateInBatches(tx.log, rowsAtOnce).Error; err != nil {
			return err
		}
		if err := tx.enqueue(len(tx.log)); err != nil {
			return err
		}
	}
	tx.moves, tx.log = nil, nil
	return nil
}
