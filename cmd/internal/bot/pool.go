package bot

import (
	"context"
	"slices"
	"sync"
	"time"
)

// pool lends movers to games, the nearest deadline first. A game that can wait no longer gets a spare one,
// so that an engine which hangs doesn't run down the clocks of the games behind it.
type pool struct {
	size, spares int
	newMover     func() mover

	mu      sync.Mutex
	lent    int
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

// borrow waits for a mover, and once its patience is used up takes a spare.
func (p *pool) borrow(ctx context.Context, deadline time.Time, patience time.Duration) (mover, error) {
	r := &request{deadline: deadline, granted: make(chan struct{})}
	p.update(func() {
		at := slices.IndexFunc(p.waiting, r.before)
		if at < 0 {
			at = len(p.waiting)
		}
		p.waiting = slices.Insert(p.waiting, at, r)
	})
	defer time.AfterFunc(patience, func() { p.update(func() { r.overdue = true }) }).Stop()
	select {
	case <-r.granted:
		return p.take(), nil
	case <-ctx.Done():
		p.update(func() {
			if at := slices.Index(p.waiting, r); at >= 0 {
				p.waiting = slices.Delete(p.waiting, at, at+1)
			} else {
				p.lent--
			}
		})
		return nil, ctx.Err()
	}
}

// update makes a change, and then grants every request that it can.
func (p *pool) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.waiting = slices.DeleteFunc(p.waiting, func(r *request) bool {
		if p.lent >= p.size+p.spares || p.lent >= p.size && !r.overdue {
			return false
		}
		p.lent++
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

func (p *pool) giveBack(m mover) {
	kept := false
	p.update(func() {
		p.lent--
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
