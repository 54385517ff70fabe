package tablebase

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// goal is what the tigers play for. Solving for each tells a win, a draw and a loss apart with one bit at a time.
type goal int

const (
	toWin goal = iota
	notToLose
	goals
)

// solver works through the stages of a game, a stage being all positions with one number of goats captured.
type solver struct {
	*space
	moves   []moves // by home, as are the cubes
	threads []*workspace

	tigers      [goals][]cube // with the tigers to move, they reach the goal
	stopped     [goals][]cube // with the goats to move, they keep the tigers from it
	captures    []cube        // the tigers reach the present goal by a capture
	nextStopped []cube        // the next round's stopped, while this round's is still being read
	verdicts    [][]byte      // of the moving phase, with the tigers to move, by rank

	none, all cube
}

// workspace is one thread's.
type workspace struct{ result, scratch cube }

func newSolver(s *space, threads int) *solver {
	words := 1 << (s.slots - wordSlots)
	cubes := func() []cube { return slices.Collect(slices.Chunk(make(cube, words*len(s.homes)), words)) }
	v := &solver{
		space: s, captures: cubes(), nextStopped: cubes(), verdicts: make([][]byte, len(s.homes)),
		tigers: [goals][]cube{cubes(), cubes()}, stopped: [goals][]cube{cubes(), cubes()},
		none: make(cube, words), all: slices.Repeat(cube{math.MaxUint64}, words),
	}
	for i := range s.homes {
		v.moves = append(v.moves, s.movesIn(&s.homes[i]))
	}
	for range threads {
		v.threads = append(v.threads, &workspace{make(cube, words), make(cube, words)})
	}
	return v
}

// eachHome shares the homes among the threads.
func (v *solver) eachHome(ctx context.Context, work func(h int, w *workspace)) error {
	var next atomic.Int64
	var crew errgroup.Group
	for _, w := range v.threads {
		crew.Go(func() error {
			for h := int(next.Add(1)) - 1; h < len(v.homes) && ctx.Err() == nil; h = int(next.Add(1)) - 1 {
				work(h, w)
			}
			return ctx.Err()
		})
	}
	return crew.Wait()
}

// solveStage expects stopped to hold the stage with one more capture, or nothing marked if that capture wins.
func (v *solver) solveStage(ctx context.Context, captured int, advance func()) error {
	goats := v.goats - captured
	for h := range v.verdicts {
		v.verdicts[h] = make([]byte, binomial[v.slots][goats])
	}
	for g := range goals {
		if err := v.beginGoal(ctx, g); err != nil {
			return err
		}
		if err := v.solveMoving(ctx, g, newLayer(v.slots, goats)); err != nil {
			return err
		}
		advance()
		for placed := goats - 1; placed >= 0; placed-- {
			if err := v.solvePlacing(ctx, g, newLayer(v.slots, placed)); err != nil {
				return err
			}
			advance()
		}
	}
	return nil
}

// beginGoal takes from the stage before all that this one needs: what each capture is worth.
func (v *solver) beginGoal(ctx context.Context, g goal) error {
	whole := newLayer(v.slots, anyNumber)
	return v.eachHome(ctx, func(h int, w *workspace) {
		clear(v.captures[h])
		w.addTigerWins(whole, v.captures[h], v.stopped[g], v.moves[h].jumps)
	})
}

func (w *workspace) addTigerWins(l *layer, mine cube, stopped []cube, moves []tigerMove) {
	for i := range moves {
		move := &moves[i]
		move.view.apply(l, w.scratch, stopped[move.home])
		l.addWins(mine, w.scratch, move.pattern)
	}
}

func (v *solver) goatsPlay(l *layer, stopped, tigers cube, moves []pattern) {
	l.copy(stopped, v.none)
	for _, move := range moves {
		l.addWins(stopped, tigers, move)
	}
}

// solvePlacing needs one pass: each placement adds a goat, so nothing in the layer depends on itself.
func (v *solver) solvePlacing(ctx context.Context, g goal, l *layer) error {
	if err := v.eachHome(ctx, func(h int, _ *workspace) {
		v.goatsPlay(l, v.stopped[g][h], v.tigers[g][h], v.moves[h].placements)
	}); err != nil {
		return err
	}
	return v.eachHome(ctx, func(h int, w *workspace) {
		l.copy(v.tigers[g][h], v.captures[h])
		w.addTigerWins(l, v.tigers[g][h], v.stopped[g], v.moves[h].tigerSteps)
	})
}

// solveMoving finds in round n the values as if the game were drawn after n more moves without a capture.
// It stops at the variant's limit, or when nothing changes. The round that settles a position is its distance.
func (v *solver) solveMoving(ctx context.Context, g goal, l *layer) error {
	// Before round 0 all is a draw, with which the tigers don't win and don't lose.
	drawnForTigers, drawnForGoats := v.none, v.all
	if g == notToLose {
		drawnForTigers, drawnForGoats = v.all, v.none
	}
	tigers, stopped := v.tigers[g], v.stopped[g]
	tigersChanged, goatsChanged := make([]bool, len(v.homes)), make([]bool, len(v.homes))
	for h := range v.homes {
		clear(tigers[h])
		l.copy(tigers[h], drawnForTigers)
		l.copy(stopped[h], drawnForGoats)
	}

	limit := v.rules.Variant().NoCaptureLimit()
	for round := 0; limit == 0 || round <= limit; round++ {
		verdict, fits := encodeVerdict(g, round)
		err := v.eachHome(ctx, func(h int, w *workspace) {
			if round == 0 || tigersChanged[h] {
				v.goatsPlay(l, v.nextStopped[h], tigers[h], v.moves[h].goatSteps)
			}
			// Captures are first weighed in round 1. After that, only a change next door can change a home.
			stirred := round <= 1 || slices.ContainsFunc(v.moves[h].tigerSteps, func(m tigerMove) bool { return goatsChanged[m.home] })
			if stirred {
				v.tigersPlay(l, w, h, round, g, drawnForGoats)
				l.differences(tigers[h], w.result, func(goats uint32) { v.verdicts[h][rank(goats)] = verdict })
			}
			tigersChanged[h] = stirred && l.copy(tigers[h], w.result)
		})
		if err == nil {
			err = v.eachHome(ctx, func(h int, _ *workspace) { goatsChanged[h] = l.copy(stopped[h], v.nextStopped[h]) })
		}
		switch settledSome := slices.Contains(tigersChanged, true); {
		case err != nil:
			return err
		case settledSome && !fits:
			return fmt.Errorf("a win takes %d moves without a capture, which is more than the format holds", round)
		case round > 0 && !settledSome && !slices.Contains(goatsChanged, true):
			return nil
		}
	}
	return nil
}

// tigersPlay leaves a round's values for a home in the workspace's result.
func (v *solver) tigersPlay(l *layer, w *workspace, h, round int, g goal, drawnForGoats cube) {
	if round > 0 {
		l.copy(w.result, v.captures[h])
	} else {
		// No move is left, so a capture only shows that the tigers aren't trapped.
		l.copy(w.result, v.none)
		for _, jump := range v.moves[h].jumps {
			l.addWins(w.result, drawnForGoats, jump.pattern)
		}
	}
	w.addTigerWins(l, w.result, v.stopped[g], v.moves[h].tigerSteps)
}
