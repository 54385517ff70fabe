package study

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/search"
)

var (
	judgedPositions = flag.Int("positions", 0, "positions a rule set in TestHardKeepsTheValue, which 0 skips")
	judgedNodes     = flag.Int("nodes", 100_000, "nodes a move in TestHardKeepsTheValue")
	gameNodes       = flag.Int("game-nodes", 5000, "nodes a move in the games from which it takes its positions")
)

// The share of positions in which Hard must keep the value, under a variant's default rules and under any others.
const leastKeptByDefault, leastKept = 0.99, 0.97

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
	const oneIn = 4
	levels := []search.Level{search.Easy, search.Medium, search.Hard}
	sampling := func(level search.Level) player {
		return func(game engine.Game) engine.Move {
			if r.random.IntN(oneIn) == 0 {
				if found, ok := r.trialOf(game); ok {
					all = append(all, found)
				}
			}
			return r.level(level, *gameNodes)(game)
		}
	}
	games := 0
	for ; len(all) < count; games++ {
		r.play([2]player{sampling(levels[games%3]), sampling(levels[games/3%3])})
	}
	r.t.Logf("positions from %d games", games)
	return all[:count]
}

// TestHardKeepsTheValue prints a row for each rule set in -tables.
func TestHardKeepsTheValue(t *testing.T) {
	if *judgedPositions == 0 {
		t.Skip("needs -tables and -positions")
	}
	fmt.Println("| Rules | As goats | As tigers | Both |")
	underRealRules(t, func(t *testing.T, r *referee) {
		// Or else rule sets that differ little would be judged on the same games.
		r.random = rand.New(rand.NewPCG(*seed, uint64(slices.Index(enginetest.RuleSets(), r.rules))))
		positions, least := *judgedPositions, leastKept
		if r.rules == r.rules.Variant().DefaultRuleSet() {
			positions, least = 2*positions, leastKeptByDefault // a finer bar needs a larger sample
		}
		hard := r.level(search.Hard, *judgedNodes)
		var kept, asked [2]int
		for _, trial := range r.trials(positions) {
			move, p := hard(trial.game), trial.game.Position()
			asked[p.Turn()]++
			if slices.Contains(trial.sound, move) {
				kept[p.Turn()]++
			} else {
				t.Logf("slip: %s in %s", r.rules.FormatMove(move), r.rules.FormatPosition(p))
			}
		}
		share := float64(kept[0]+kept[1]) / float64(positions)
		fmt.Printf("| %s | %d of %d | %d of %d | %.2f%% |\n", enginetest.Name(r.rules),
			kept[engine.Goats], asked[engine.Goats], kept[engine.Tigers], asked[engine.Tigers], 100*share)
		assert.GreaterOrEqual(t, share, least)
	})
}
