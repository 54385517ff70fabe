package tablebase

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

// wanderings calls visit at each move of seeded random games on a board so small that they often repeat.
func wanderings(t *testing.T, visit func(tables *Tables, before Line, move engine.Move, result Result)) {
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0)
	tables, _ := solve(t, variant)
	rules, random := variant.DefaultRuleSet(), rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		line, err := tables.Follow(rules.NewGame(rules.Start()))
		require.NoError(t, err)
		for moves := line.Game().LegalMoves(); len(moves) > 0; moves = line.Game().LegalMoves() {
			move := moves[random.IntN(len(moves))]
			next, err := line.After(move)
			require.NoError(t, err)
			result, err := next.Result()
			require.NoError(t, err)
			visit(tables, line, move, result)
			line = next
		}
	}
}

// forces searches, by the engine's own rules of repetition, for a side's win or winning capture within so many plies.
func forces(t *testing.T, tables *Tables, game engine.Game, side engine.Side, plies int) bool {
	if plies == 0 {
		return false
	}
	wins := func(move engine.Move) bool {
		next, err := game.Play(move)
		require.NoError(t, err)
		if _, over := next.Outcome(); over || move.Captured() != 0 {
			return probe(t, tables, next).String() == side.String()
		}
		return forces(t, tables, next, side, plies-1)
	}
	if game.Position().Turn() == side {
		return slices.ContainsFunc(game.LegalMoves(), wins)
	}
	return !slices.ContainsFunc(game.LegalMoves(), func(move engine.Move) bool { return !wins(move) })
}

func TestAWinIsDoubtfulOnlyIfARepetitionBarsItsQuickestWays(t *testing.T) {
	t.Parallel()
	doubts, settled := 0, 0
	wanderings(t, func(tables *Tables, before Line, move engine.Move, result Result) {
		if result.Plies == 0 {
			return
		}
		line, err := before.After(move)
		require.NoError(t, err)
		require.Equal(t, !result.Doubtful, forces(t, tables, line.Game(), result.Winner, result.Plies))

		line.spare = new(0)
		hasty, err := line.Result()
		require.NoError(t, err)
		if result.Doubtful {
			doubts++
			require.True(t, hasty.Doubtful, "a search that is cut short proves nothing")
		} else if hasty.Doubtful {
			settled++
		}
	})
	assert.Greater(t, doubts, 20)
	assert.Greater(t, settled, 20)
}

func TestALineKnowsWhatItsWholeHistoryWouldTell(t *testing.T) {
	t.Parallel()
	wanderings(t, func(tables *Tables, before Line, move engine.Move, result Result) {
		resumed, err := tables.Follow(before.Game())
		require.NoError(t, err)
		resumed, err = resumed.After(move)
		require.NoError(t, err)
		again, err := resumed.Result()
		require.NoError(t, err)
		require.Equal(t, result, again)
		require.Equal(t, result, probe(t, tables, resumed.Game()))
	})
}
