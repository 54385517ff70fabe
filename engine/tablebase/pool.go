package tablebase

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// threadPool is the threads that solve, each with its workspace.
type threadPool []*workspace

type workspace struct{ result, wins, scratch cube }

func newThreadPool(threads, words int) (pool threadPool) {
	for range threads {
		pool = append(pool, &workspace{make(cube, words), make(cube, words), make(cube, words)})
	}
	return pool
}

// each shares so many homes among the threads.
func (pool threadPool) each(ctx context.Context, homes int, work func(h int, w *workspace)) error {
	var next atomic.Int64
	var group errgroup.Group
	for _, w := range pool {
		group.Go(func() error {
			for h := int(next.Add(1)) - 1; h < homes && ctx.Err() == nil; h = int(next.Add(1)) - 1 {
				work(h, w)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// addTigerWins marks in mine the sets from which a move leads to one that is unmarked in the other home's cube.
func (w *workspace) addTigerWins(l *layer, mine, theirs cube, move *tigerMove) {
	move.view.apply(l, w.scratch, theirs, move.empty)
	l.addWins(mine, w.scratch, move.pattern)
}

// goatsPlay fills the layer of stopped from the goats' moves.
func (w *workspace) goatsPlay(l *layer, stopped, tigers cube, moves []pattern) {
	clear(w.wins)
	for _, move := range moves {
		l.addWins(w.wins, tigers, move)
	}
	l.copy(stopped, w.wins)
}
