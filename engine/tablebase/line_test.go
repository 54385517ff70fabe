package tablebase

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func TestAWinIsDoubtfulIfItsWayHasStoodTwice(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0)
	tables, _ := solve(t, variant)
	rules := variant.DefaultRuleSet()
	winsIn := map[int]engine.Position{}
	for _, p := range everyPosition(t, rules) {
		if result := probe(t, tables, rules.NewGame(p)); !result.Draw && result.Winner == engine.Tigers {
			winsIn[result.Plies] = p
		}
	}
	near, far := winsIn[1], winsIn[3]
	assert.True(t, probe(t, tables, rules.Resume(far, []uint64{near.Key(), near.Key()})).Doubtful)
	assert.False(t, probe(t, tables, rules.Resume(far, []uint64{near.Key()})).Doubtful)
	assert.False(t, probe(t, tables, rules.Resume(near, []uint64{far.Key(), far.Key()})).Doubtful)
}

func TestALineKnowsWhatItsWholeHistoryWouldTell(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0)
	tables, _ := solve(t, variant)
	rules, random := variant.DefaultRuleSet(), rand.New(rand.NewPCG(1, 2))
	doubts := 0
	for range 2000 {
		line, err := tables.Follow(rules.NewGame(rules.Start()))
		require.NoError(t, err)
		for moves := line.Game().LegalMoves(); len(moves) > 0; moves = line.Game().LegalMoves() {
			line, err = line.After(moves[random.IntN(len(moves))])
			require.NoError(t, err)
			result, err := line.Result()
			require.NoError(t, err)
			require.Equal(t, probe(t, tables, line.Game()), result)
			if result.Doubtful {
				doubts++
			}
		}
	}
	assert.Greater(t, doubts, 50)
}
