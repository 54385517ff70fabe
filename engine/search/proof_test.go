package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

// forces reports whether side wins within some plies, by plain minimax through
// engine.Game. With orDraw, a draw will do.
func forces(game engine.Game, side engine.Side, plies int, orDraw bool) bool {
	if outcome, over := game.Outcome(); over {
		return outcome.Draw && orDraw || !outcome.Draw && outcome.Winner == side
	}
	if plies == 0 {
		return false
	}
	chooses := game.Position().Turn() == side
	for _, m := range game.LegalMoves() {
		if next, _ := game.Play(m); forces(next, side, plies-1, orDraw) == chooses {
			return chooses
		}
	}
	return !chooses
}

// withHistory invents a past for game that brings both draw rules close.
func withHistory(game engine.Game, random *rand.Rand) engine.Game {
	ruleSet, earlier := game.RuleSet(), game.Earlier()
	for range random.IntN(8) {
		later := game
		for range 1 + random.IntN(3) {
			if moves := later.LegalMoves(); len(moves) > 0 {
				later, _ = later.Play(moves[random.IntN(len(moves))])
			}
		}
		p := later.Position()
		if p.GoatsCaptured() == game.Position().GoatsCaptured() && !slices.Contains(earlier, p.Key()) {
			earlier = append(earlier, p.Key(), p.Key())
		}
	}
	for filler := ruleSet.Variant().NoCaptureLimit() - 1 - random.IntN(8); len(earlier) < filler; {
		earlier = append(earlier, uint64(len(earlier)))
	}
	return ruleSet.Resume(game.Position(), earlier)
}

func TestProofsAgreeWithMinimax(t *testing.T) {
	const checkedPlies, lastStates = 5, 6
	s, proofs := New(), map[Value]int{}
	ruleSets := everyRuleSet(t)
	pairings := [][2]Level{{Medium, randomPlay}, {Easy, Medium}, {Medium, Medium}, {randomPlay, Easy}, {Medium, Easy}}
	for seed, ruleSet := range append(ruleSets, slices.Repeat(ruleSets[:1], 8)...) {
		states := playGame(t, s, ruleSet, pairings[seed%len(pairings)], 500, seed)
		for _, state := range states[len(states)-lastStates : len(states)-1] {
			for _, game := range []engine.Game{state, withHistory(state, seeded(seed))} {
				analysis := s.Analyse(t.Context(), game, 5000)
				for _, rating := range analysis.Moves {
					next, err := game.Play(rating.Move)
					require.NoError(t, err)
					if checkRating(t, next, rating, analysis.Depth, checkedPlies) {
						proofs[rating.Value]++
					}
				}
			}
		}
	}
	for _, value := range []Value{TigersWin, GoatsWin, Draw} {
		assert.Greater(t, proofs[value], 50, "too few proofs of %q to mean much", value)
	}
}

// checkRating reports whether the rating was shallow enough to check.
func checkRating(t *testing.T, next engine.Game, rating Rating, depth, checkedPlies int) bool {
	t.Helper()
	where := next.RuleSet().FormatPosition(next.Position())
	switch rating.Value {
	case Unproven:
		_, over := next.Outcome()
		require.False(t, over, where)
		require.False(t, decisive(rating.Score), where)
	case Draw:
		require.Zero(t, rating.Score, where)
		require.True(t, forces(next, engine.Goats, depth, true) && forces(next, engine.Tigers, depth, true), where)
	default:
		winner := map[Value]engine.Side{TigersWin: engine.Tigers, GoatsWin: engine.Goats}[rating.Value]
		plies := Win - forSide(winner, rating.Score)
		if plies > checkedPlies {
			return false
		}
		require.True(t, forces(next, winner, plies-1, false), where)
	}
	return true
}
