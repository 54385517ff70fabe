package bot

import (
	"context"
	"slices"
	"sync"
	"time"
)

// pool lends movers to games, the nearest deadline first. A game that can wait no longer gets a spare one,
// so that an engine which hangs doesn't run down the clocks of the games behind it. As many spares again are kept
// for games that are more urgent than all that have one.
type pool struct {
	size, spares int
	newMover     func() mover

	mu      sync.Mutex
	lent    []*request
	idle    []mover
	waiting []*request // most urgent first
}

type request struct {
	deadline time.Time // zero without a clock
	overdue  bool
	granted  chan struct{}
}

func (r *request) before(other *request) bool {
	return !r.deadline.IsZero() && (other.deadline.IsZero() || r.deadline.Before(other.deadline))
}

// borrow waits for a mover, and takes a spare once it has waited for spareAfter.
func (p *pool) borrow(ctx context.Context, deadline time.Time, spareAfter time.Duration) (m mover, giveBack func(), err error) {
	r := &request{deadline: deadline, granted: make(chan struct{})}
	p.update(func() {
		at := slices.IndexFunc(p.waiting, r.before)
		if at < 0 {
			at = len(p.waiting)
		}
		p.waiting = slices.Insert(p.waiting, at, r)
	})
	defer time.AfterFunc(spareAfter, func() { p.update(func() { r.overdue = true }) }).Stop()
	select {
	case <-r.granted:
		m = p.take()
		return m, func() { p.giveBack(r, m) }, nil
	case <-ctx.Done():
		p.update(func() { p.forget(r) })
		return nil, nil, ctx.Err()
	}
}

func (p *pool) forget(r *request) {
	same := func(other *request) bool { return other == r }
	p.waiting, p.lent = slices.DeleteFunc(p.waiting, same), slices.DeleteFunc(p.lent, same)
}

// limitFor is how many movers may be out once a request is granted.
func (p *pool) limitFor(r *request) int {
	switch {
	case !r.overdue:
		return p.size
	case slices.ContainsFunc(p.lent, func(served *request) bool { return !r.before(served) }):
		return p.size + p.spares
	}
	return p.size + 2*p.spares
}

// update makes a change, and then grants every request that it can.
func (p *pool) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.waiting = slices.DeleteFunc(p.waiting, func(r *request) bool {
		if len(p.lent) >= p.limitFor(r) {
			return false
		}
		p.lent = append(p.lent, r)
		close(r.granted)
		return true
	})
}

func (p *pool) take() mover {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return p.newMover()
	}
	m := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return m
}

func (p *pool) giveBack(r *request, m mover) {
	kept := false
	p.update(func() {
		p.forget(r)
		if kept = len(p.idle) < p.size; kept {
			p.idle = append(p.idle, m)
		}
	})
	if !kept {
		m.close()
	}
}

// close ends the movers, once all have been given back.
func (p *pool) close() {
	for _, m := range p.idle {
		m.close()
	}
}
