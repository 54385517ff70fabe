package study

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
)

var (
	judgedPositions = flag.Int("positions", 1500, "positions a variant in TestHardKeepsTheValue")
	judgedNodes     = flag.Int("nodes", 100_000, "nodes a move in TestHardKeepsTheValue")
)

// leastKept is a floor for the default budget, against a change that weakens the search. The aim is 0.99 at the server's.
const leastKept = 0.97

// trial is a position in which a mistake is possible, and the moves that are none.
type trial struct {
	game  engine.Game
	sound []engine.Move
}

// trialOf reports false if every move keeps the value, or a repetition leaves one's value in doubt.
func (r *referee) trialOf(game engine.Game) (trial, bool) {
	ratings, err := r.lookUp(game)
	require.NoError(r.t, err)
	found := trial{game: game}
	for _, rating := range ratings {
		switch rating.Value {
		case search.Unproven:
			return found, false
		case ratings[0].Value:
			found.sound = append(found.sound, rating.Move)
		}
	}
	return found, len(found.sound) < len(ratings)
}

// trials samples games of every pairing of levels, thinly, because neighbouring positions fail together.
func (r *referee) trials(count int) (all []trial) {
	const gameNodes, oneIn = 5000, 4
	levels := []search.Level{search.Easy, search.Medium, search.Hard}
	sampling := func(level search.Level) player {
		return func(game engine.Game) engine.Move {
			if r.random.IntN(oneIn) == 0 {
				if found, ok := r.trialOf(game); ok {
					all = append(all, found)
				}
			}
			return r.level(level, gameNodes)(game)
		}
	}
	games := 0
	for ; len(all) < count; games++ {
		r.play([2]player{sampling(levels[games%3]), sampling(levels[games/3%3])})
	}
	r.t.Logf("positions from %d games", games)
	return all[:count]
}

func TestHardKeepsTheValue(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			r := realReferee(t, variant)
			hard := r.level(search.Hard, *judgedNodes)
			var kept, asked [2]int
			for _, trial := range r.trials(*judgedPositions) {
				move, p := hard(trial.game), trial.game.Position()
				asked[p.Turn()]++
				if slices.Contains(trial.sound, move) {
					kept[p.Turn()]++
				} else {
					t.Logf("slip: %s in %s", r.rules.FormatMove(move), r.rules.FormatPosition(p))
				}
			}
			report := func(who string, kept, asked int) {
				t.Logf("%s: kept %d of %d, %.1f%%", who, kept, asked, 100*float64(kept)/float64(asked))
			}
			report("goats", kept[engine.Goats], asked[engine.Goats])
			report("tigers", kept[engine.Tigers], asked[engine.Tigers])
			report("both", kept[0]+kept[1], asked[0]+asked[1])
			assert.GreaterOrEqual(t, float64(kept[0]+kept[1])/float64(asked[0]+asked[1]), leastKept)
		})
	}
}
