package tablebase

import (
	"context"
	"math"
	"slices"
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
	*game
	threadPool
	moves []moves // by home, as are the cubes

	tigers      [goals][]cube // with the tigers to move, they reach the goal
	stopped     [goals][]cube // with the goats to move, they keep the tigers from it
	captures    []cube        // the tigers reach the present goal by a capture
	canJump     []cube
	nextStopped []cube   // the next round's stopped, while this round's is still being read
	verdicts    [][]byte // of the moving phase, with the tigers to move, by rank

	// These are by home and landing. Without chains they are stopped and captures themselves.
	landed [goals][]cube // a tiger that has just jumped there is kept from the goal, whether it stops or jumps on
	chains []cube        // that tiger reaches the present goal by a capture

	none, all cube
}

func newSolver(g *game, threads int) *solver {
	cubes := func(perHome int) []cube { return newCubes(perHome*len(g.homes), g.words()) }
	v := &solver{
		game: g, threadPool: newThreadPool(threads, g.words()), verdicts: make([][]byte, len(g.homes)),
		tigers: [goals][]cube{cubes(1), cubes(1)}, stopped: [goals][]cube{cubes(1), cubes(1)},
		captures: cubes(1), canJump: cubes(1), nextStopped: cubes(1),
		none: make(cube, g.words()), all: slices.Repeat(cube{math.MaxUint64}, g.words()),
	}
	v.landed, v.chains = v.stopped, v.captures
	if g.rules.Rules().MultiJump {
		v.landed, v.chains = [goals][]cube{cubes(g.landings()), cubes(g.landings())}, cubes(g.landings())
	}
	whole := newLayer(g.slots, 0, g.goats)
	for h := range g.homes {
		v.moves = append(v.moves, g.movesIn(&g.homes[h]))
		for _, jump := range v.moves[h].jumps {
			whole.addWins(v.canJump[h], v.none, jump.pattern)
		}
	}
	return v
}

func (v *solver) eachHome(ctx context.Context, work func(h int, w *workspace)) error {
	return v.each(ctx, len(v.homes), work)
}

// solveStage expects landed to hold the stage with one more capture, or nothing marked if that capture wins.
func (v *solver) solveStage(ctx context.Context, captured int, advance func()) error {
	goats := v.goats - captured
	for h := range v.verdicts {
		v.verdicts[h] = make([]byte, binomial[v.slots][goats])
	}
	whole := newLayer(v.slots, 0, goats)
	for g := range goals {
		if err := v.weighCaptures(ctx, g, whole); err != nil {
			return err
		}
		if err := v.solveMoving(ctx, g, newLayer(v.slots, goats, goats)); err != nil {
			return err
		}
		advance()
		for placed := goats - 1; placed >= 0; placed-- {
			if err := v.solvePlacing(ctx, g, newLayer(v.slots, placed, placed)); err != nil {
				return err
			}
			advance()
		}
		if err := v.weighLandings(ctx, g, whole); err != nil {
			return err
		}
	}
	return nil
}

// landing is the index in landed and chains of one of a home's tigers.
func (v *solver) landing(h, tiger int) int { return h*v.landings() + tiger%v.landings() }

// weighCaptures takes from the stage before all that this one needs: what each capture is worth.
func (v *solver) weighCaptures(ctx context.Context, g goal, l *layer) error {
	return v.eachHome(ctx, func(h int, w *workspace) {
		clear(v.captures[h])
		chains := v.chains[v.landing(h, 0):][:v.landings()]
		for _, chain := range chains {
			clear(chain)
		}
		for i := range v.moves[h].jumps {
			jump := &v.moves[h].jumps[i]
			w.addTigerWins(l, v.chains[v.landing(h, jump.tiger)], v.landed[g][v.landing(jump.home, jump.lands)], jump)
		}
		for _, chain := range chains {
			l.combine(v.captures[h], v.captures[h], v.none, chain)
		}
	})
}

// weighLandings lets a chain cross the stages one jump at a time: a tiger that lands in this one may stop, or go on to the one before.
func (v *solver) weighLandings(ctx context.Context, g goal, l *layer) error {
	rules := v.rules.Rules()
	if !rules.MultiJump {
		return nil
	}
	return v.eachHome(ctx, func(h int, w *workspace) {
		for tiger := range v.landings() {
			copy(w.wins, v.stopped[g][h])
			for _, jump := range v.moves[h].jumps {
				if jump.tiger == tiger && rules.CompulsoryCapture {
					l.addWins(w.wins, v.none, jump.pattern) // stopping is no choice there
				}
			}
			l.combine(v.landed[g][v.landing(h, tiger)], w.wins, v.chains[v.landing(h, tiger)], v.none)
		}
	})
}

// tigersPlay fills a home's layer from its tigers' steps and from what their captures are worth.
func (v *solver) tigersPlay(l *layer, w *workspace, g goal, h int, tigers, captures cube) {
	clear(w.wins)
	for i := range v.moves[h].tigerSteps {
		step := &v.moves[h].tigerSteps[i]
		w.addTigerWins(l, w.wins, v.stopped[g][step.home], step)
	}
	l.combine(tigers, w.wins, v.mustJump(h), captures)
}

func (v *solver) mustJump(h int) cube {
	if v.rules.Rules().CompulsoryCapture {
		return v.canJump[h]
	}
	return v.none
}

// solvePlacing needs one pass: each placement adds a goat, so nothing in the layer depends on itself.
func (v *solver) solvePlacing(ctx context.Context, g goal, l *layer) error {
	if err := v.eachHome(ctx, func(h int, w *workspace) {
		w.goatsPlay(l, v.stopped[g][h], v.tigers[g][h], v.moves[h].placements)
	}); err != nil {
		return err
	}
	return v.eachHome(ctx, func(h int, w *workspace) { v.tigersPlay(l, w, g, h, v.tigers[g][h], v.captures[h]) })
}
