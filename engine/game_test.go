package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func requireOutcome(t *testing.T, want engine.Outcome, g engine.Game) {
	t.Helper()
	got, over := g.Outcome()
	require.Equal(t, want, got)
	require.Equal(t, want != engine.Outcome{}, over)
}

var goesOn = engine.Outcome{}

func TestTigersCanBeTrappedWhileGoatsAreInHand(t *testing.T) {
	g := gameAt(t, puliMeka, drawn(`
		     .
		T G G . . .
		T G G . . .
		T G . . . .
		  . . . .`, "g @10 c0"))
	requireOutcome(t, goesOn, g)
	requireOutcome(t, engine.Outcome{Reason: engine.TigersTrapped, Winner: engine.Goats}, play(t, g, "c3"))
}

func TestBlockedGoatsLose(t *testing.T) {
	g := gameAt(t, ruleSet("puli-meka", func(r *engine.Rules) { r.CapturesToWin = 15 }), drawn(`
		     .
		G T . . . .
		. T . . . .
		. . . . . .
		  . . . T`, "t @0 c14"))
	requireOutcome(t, engine.Outcome{Reason: engine.GoatsBlocked, Winner: engine.Tigers}, play(t, g, "b2-a2"))
}

func TestTheThirdRepetitionDraws(t *testing.T) {
	g := gameAt(t, baghChal, goatsToStep)
	assert.Equal(t, 1, g.Repetitions())
	g = play(t, g, "c5-c4 a5-b5 c4-c5 b5-a5")
	assert.Equal(t, 2, g.Repetitions())
	g = play(t, g, "c2-c3 e5-d4 c3-c2")
	requireOutcome(t, goesOn, g)

	last := must(g.Parse("d4-e5"))
	g = must(g.Play(last))
	requireOutcome(t, engine.Outcome{Reason: engine.Repetition, Draw: true}, g)
	_, err := g.Parse("c5-c4")
	assert.EqualError(t, err, "the game is over (repetition)")
	_, err = g.Play(last)
	assert.Equal(t, engine.RuleGameOver, brokenRule(t, err))
}

func TestHistoryRunsFromTheLastPlacementOrCapture(t *testing.T) {
	g := gameAt(t, baghChal, "TGGGT/GGGGG/GGXGG/GGXXG/TXXGT t @1 c3")
	g = play(t, g, "a5-b5")
	assert.Empty(t, g.Earlier(), "a goat is still in hand")
	placed := play(t, g, "a5")
	assert.Zero(t, placed.MovesWithoutCapture())

	replied := play(t, placed, "b5-c5")
	assert.Equal(t, []uint64{placed.Position().Key()}, replied.Earlier())
	g = play(t, replied, "a5-b5")
	assert.Equal(t, 2, g.MovesWithoutCapture())
	assert.Zero(t, play(t, g, "a1xc3").MovesWithoutCapture())
}

func TestFiftyMovesWithoutCapture(t *testing.T) {
	p := gameAt(t, puliMeka, drawn(`
		     G
		T G G G G .
		T G G G G .
		T G . G G .
		  G G G .`, "g @0 c0")).Position()
	after := func(quietMoves int, move string) engine.Game {
		return play(t, puliMeka.Resume(p, make([]uint64, quietMoves)), move)
	}
	requireOutcome(t, goesOn, after(48, "e1-f1"))
	requireOutcome(t, engine.Outcome{Reason: engine.NoCapture, Draw: true}, after(49, "e1-f1"))
	// A win on the fiftieth move outranks the draw.
	requireOutcome(t, engine.Outcome{Reason: engine.TigersTrapped, Winner: engine.Goats}, after(49, "c4-c3"))

	requireOutcome(t, goesOn, baghChal.Resume(gameAt(t, baghChal, goatsToStep).Position(), make([]uint64, 500)))
}

func TestGamesShareNoHistory(t *testing.T) {
	fork := play(t, gameAt(t, baghChal, goatsToStep), "c5-c4 a5-b5")
	left := play(t, fork, "c4-c5 b5-a5")
	want := left.Earlier()
	play(t, fork, "c4-c3 b5-a5")
	left.Earlier()[0] = 0
	assert.Equal(t, want, left.Earlier())

	stored := left.Earlier()
	resumed := baghChal.Resume(left.Position(), stored)
	stored[0] = 0
	assert.Equal(t, left, resumed)
}
