package study

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

// performance plays a game, and counts by probing alone how a side fared where its moves differed in value.
func (r *referee) performance(side engine.Side, own player) (Performance, Accuracy) {
	game := r.rules.NewGame(r.rules.Start())
	p, want := Performance{Start: game, Side: side}, Accuracy{Games: 1}
	value := func(game engine.Game) engine.Outcome {
		result, err := r.tables.Probe(game)
		require.NoError(r.t, err)
		if result.Draw {
			return engine.Outcome{Draw: true}
		}
		return engine.Outcome{Winner: result.Winner}
	}
	after := func(move engine.Move) engine.Game {
		next, err := game.Play(move)
		require.NoError(r.t, err)
		return next
	}
	for len(game.LegalMoves()) > 0 {
		move := r.anyMove(game)
		if game.Position().Turn() == side {
			move = own(game)
			values := map[engine.Outcome]bool{}
			for _, other := range game.LegalMoves() {
				values[value(after(other))] = true
			}
			if len(values) > 1 {
				want.Positions++
				if played := value(after(move)); played == (engine.Outcome{Winner: side}) || played.Draw && !values[engine.Outcome{Winner: side}] {
					want.Kept++
				}
			}
		}
		p.Moves, game = append(p.Moves, r.rules.FormatMove(move)), after(move)
	}
	return p, want
}

func TestAccuracyTellsTheTablesFromChance(t *testing.T) {
	t.Parallel()
	r := smallReferee(t, smallVariant(t, 16).DefaultRuleSet())
	measure := func(own player) Accuracy {
		var games []Performance
		var want Accuracy
		for i := range 20 {
			game, counted := r.performance(engine.Side(i%2), own)
			games, want = append(games, game), Accuracy{want.Games + 1, want.Positions + counted.Positions, want.Kept + counted.Kept}
		}
		uncovered, err := engine.Variants()[0].With(engine.Variants()[0].DefaultRules())
		require.NoError(t, err)
		got, err := r.Accuracy(t.Context(), "operator", append(games, Performance{Start: uncovered.NewGame(uncovered.Start()), Moves: []string{"c3"}})...)
		require.NoError(t, err)
		assert.Equal(t, want, got)
		assert.Greater(t, got.Positions, 20)
		return got
	}
	cheat := measure(func(game engine.Game) engine.Move {
		ratings, err := r.lookUp(game)
		require.NoError(t, err)
		return ratings[0].Move
	})
	assert.Equal(t, cheat.Positions, cheat.Kept)
	chance := measure(r.anyMove)
	assert.Less(t, chance.Kept, chance.Positions*3/4)
}

func TestAccuracySharesTheLimitOnRequests(t *testing.T) {
	t.Parallel()
	s := New(1, nil)
	for range requestsPerClient {
		_, err := s.pool.reserve("operator")
		require.NoError(t, err)
	}
	_, err := s.Accuracy(t.Context(), "operator")
	assert.NotEmpty(t, refusal.CodeOf(err))
}
