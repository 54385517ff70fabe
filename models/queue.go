package models

import (
	"cmp"
	"context"
	"sync"
	"time"
)

// job is one caller's write.
type job struct {
	ctx     context.Context
	run     func(*Tx) error
	gameID  string // the game that it will load, if that is known
	arrived time.Time
	err     error
	done    chan struct{}
}

func newJob(ctx context.Context, run func(*Tx) error) *job {
	return &job{ctx: ctx, run: run, done: make(chan struct{})}
}

// queue hands jobs to the writer in the order of their arrival.
type queue struct {
	mu      sync.Mutex
	changed sync.Cond
	jobs    []*job
	closed  bool
}

func newQueue() *queue {
	q := &queue{}
	q.changed.L = &q.mu
	return q
}

// push reports false once the queue is closed. It reads the time under the lock,
// so the sweeper can never get ahead of a move that arrived before the deadline.
func (q *queue) push(now func() time.Time, jobs []*job) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return false
	}
	arrived := now()
	for _, j := range jobs {
		j.arrived = cmp.Or(j.arrived, arrived) // one that comes again keeps its time
	}
	q.jobs = append(q.jobs, jobs...)
	q.changed.Signal()
	return true
}

// await blocks until there is a job, and reports false if there will be no more.
func (q *queue) await() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.jobs) == 0 && !q.closed {
		q.changed.Wait()
	}
	return len(q.jobs) > 0
}

// take removes the oldest jobs, up to a limit.
func (q *queue) take(limit int) []*job {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := min(limit, len(q.jobs))
	taken := q.jobs[:n:n]
	q.jobs = append([]*job(nil), q.jobs[n:]...)
	return taken
}

func (q *queue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	q.changed.Signal()
}
