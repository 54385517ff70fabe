package tablebase

import (
	"context"
	"fmt"
	"slices"
)

// moving solves a stage's moving phase for one goal. Round n finds the values as if the game were drawn after n more moves
// without a capture. A position changes at most once, and the round that settles it is its distance.
//
// An early round changes much, and goes over whole cubes. A later one visits only the positions next to the last changes.
type moving struct {
	*solver
	goal  goal
	layer *layer
	drawn bool // the tigers' bit in a position that is not settled; the goats' is the opposite
	few   int  // the most changes that are quicker to follow one by one

	tigersChanged, goatsChanged, goatsChanging []changes // by home
}

// changes counts the positions of a home that a round settled, and lists them while they are few.
type changes struct {
	count int
	sets  []uint32
}

func (c *changes) reset() { c.count, c.sets = 0, c.sets[:0] }

func (m *moving) note(c *changes, goats uint32) {
	if c.count++; c.count <= m.few {
		c.sets = append(c.sets, goats)
	}
}

func anyChange(homes []changes) bool {
	return slices.ContainsFunc(homes, func(c changes) bool { return c.count > 0 })
}

// solveMoving stops at the variant's limit, or when nothing changes.
func (v *solver) solveMoving(ctx context.Context, g goal, l *layer) error {
	m := v.newMoving(g, l)
	limit := v.rules.Variant().NoCaptureLimit()
	for round := 0; limit == 0 || round <= limit; round++ {
		verdict, fits := encodeVerdict(g, round)
		err := v.eachHome(ctx, func(h int, w *workspace) {
			m.goatsRound(h, round, w)
			m.tigersRound(h, round, w, verdict)
		})
		if err == nil {
			err = v.eachHome(ctx, m.publishGoats)
		}
		switch settledSome := anyChange(m.tigersChanged); {
		case err != nil:
			return err
		case settledSome && !fits:
			return fmt.Errorf("a win takes %d moves without a capture, which is more than the format holds", round)
		case round > 0 && !settledSome && !anyChange(m.goatsChanged):
			return nil
		}
	}
	return nil
}

// newMoving makes every position a draw, with which the tigers don't win and don't lose.
func (v *solver) newMoving(g goal, l *layer) *moving {
	const wordsPerChange = 16
	byHome := func() []changes { return make([]changes, len(v.homes)) }
	m := &moving{
		solver: v, goal: g, layer: l, drawn: g == notToLose, few: len(l.words)/wordsPerChange + 1,
		tigersChanged: byHome(), goatsChanged: byHome(), goatsChanging: byHome(),
	}
	forTigers, forGoats := v.none, v.all
	if m.drawn {
		forTigers, forGoats = v.all, v.none
	}
	for h := range v.homes {
		clear(v.tigers[g][h])
		l.copy(v.tigers[g][h], forTigers)
		l.copy(v.stopped[g][h], forGoats)
	}
	return m
}

// goatsRound writes to nextStopped, as the tigers of other homes still read the last round's values.
func (m *moving) goatsRound(h, round int, w *workspace) {
	tigers, next, steps, changing := m.tigers[m.goal][h], m.nextStopped[h], m.moves[h].goatSteps, &m.goatsChanging[h]
	changing.reset()
	if round == 0 || m.tigersChanged[h].count > m.few {
		w.goatsPlay(m.layer, next, tigers, steps)
		m.layer.differences(m.stopped[m.goal][h], next, func(goats uint32) { m.note(changing, goats) })
		return
	}
	for _, after := range m.tigersChanged[h].sets {
		for _, step := range steps {
			goats := after ^ step.flip
			if step.fits(goats) && next.has(goats) != m.drawn && goatsStop(goats, tigers, steps) == m.drawn {
				next.flip(goats)
				m.note(changing, goats)
			}
		}
	}
}

func goatsStop(goats uint32, tigers cube, steps []pattern) bool {
	return slices.ContainsFunc(steps, func(step pattern) bool { return step.fits(goats) && !tigers.has(goats^step.flip) })
}

func (m *moving) publishGoats(h int, _ *workspace) {
	m.goatsChanged[h], m.goatsChanging[h] = m.goatsChanging[h], m.goatsChanged[h]
	if m.goatsChanged[h].count > m.few {
		m.layer.copy(m.stopped[m.goal][h], m.nextStopped[h])
		return
	}
	for _, goats := range m.goatsChanged[h].sets {
		m.stopped[m.goal][h].flip(goats)
	}
}

func (m *moving) tigersRound(h, round int, w *workspace, verdict byte) {
	tigers, steps, changed := m.tigers[m.goal][h], m.moves[h].tigerSteps, &m.tigersChanged[h]
	changed.reset()
	settle := func(goats uint32) {
		tigers.flip(goats)
		m.verdicts[h][rank(goats)] = verdict
		m.note(changed, goats)
	}
	nextDoor := 0
	for i := range steps {
		nextDoor += m.goatsChanged[steps[i].home].count
	}
	// Captures are first weighed in round 1. After that, only a change next door can change a home.
	if round <= 1 || nextDoor > m.few {
		m.tigersPlay(m.layer, w, m.goal, h, w.result, m.capturesIn(h, round))
		m.layer.differences(tigers, w.result, settle)
		return
	}
	for i := range steps {
		for _, after := range m.goatsChanged[steps[i].home].sets {
			goats := renumber(after, steps[i].view.here)
			if steps[i].fits(goats) && tigers.has(goats) == m.drawn && m.tigersReach(h, goats) != m.drawn {
				settle(goats)
			}
		}
	}
}

func (m *moving) capturesIn(h, round int) cube {
	switch {
	case round > 0:
		return m.captures[h]
	case m.drawn: // no move is left, so a capture only shows that the tigers aren't trapped
		return m.canJump[h]
	default:
		return m.none
	}
}

// tigersReach is tigersPlay for one position.
func (m *moving) tigersReach(h int, goats uint32) bool {
	if captures := m.captures[h].has(goats); captures || m.mustJump(h).has(goats) {
		return captures
	}
	for i := range m.moves[h].tigerSteps {
		if step := &m.moves[h].tigerSteps[i]; step.fits(goats) && !m.stopped[m.goal][step.home].has(renumber(goats, step.view.there)) {
			return true
		}
	}
	return false
}
