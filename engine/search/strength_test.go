package search

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
)

var (
	matchGames = flag.Int("games", 0, "games a pairing in TestStrength and TestMediumAgainstItself, which 0 skips")
	matchNodes = flag.Int("nodes", 20_000, "the most nodes a move in those games")
)

const randomPlay Level = "random"

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// playGame returns every state of a game between two levels, indexed by side.
func playGame(tb testing.TB, s *Searcher, ruleSet *engine.RuleSet, levels [2]Level, nodes, seed int) []engine.Game {
	tb.Helper()
	random, game := seeded(seed), ruleSet.NewGame(ruleSet.Start())
	states := []engine.Game{game}
	for moves := game.LegalMoves(); len(moves) > 0; moves = game.LegalMoves() {
		move := moves[random.IntN(len(moves))]
		if level := levels[game.Position().Turn()]; level != randomPlay {
			move, _ = s.Choose(context.Background(), game, level, nodes, random)
		}
		var err error
		game, err = game.Play(move)
		require.NoError(tb, err)
		states = append(states, game)
	}
	return states
}

type tally struct{ wins, draws, losses int }

func (t tally) String() string { return fmt.Sprintf("%d-%d-%d", t.wins, t.draws, t.losses) }

func playSide(t *testing.T, ruleSet *engine.RuleSet, side engine.Side, level, rival Level, games, nodes int) tally {
	t.Helper()
	var levels [2]Level
	levels[side], levels[side.Other()] = level, rival
	var result tally
	s := New()
	for seed := range games {
		states := playGame(t, s, ruleSet, levels, nodes, seed)
		switch outcome, _ := states[len(states)-1].Outcome(); {
		case outcome.Draw:
			result.draws++
		case outcome.Winner == side:
			result.wins++
		default:
			result.losses++
		}
	}
	return result
}

func TestStrength(t *testing.T) {
	if *matchGames == 0 {
		t.Skip("takes minutes; run with -games 200")
	}
	pairings := [][2]Level{{Easy, randomPlay}, {Medium, Easy}, {Hard, Medium}, {Hard, randomPlay}}
	for _, variant := range engine.Variants() {
		for _, pair := range pairings {
			t.Run(fmt.Sprintf("%s/%s-%s", variant.ID(), pair[0], pair[1]), func(t *testing.T) {
				ruleSet, each := variant.DefaultRuleSet(), *matchGames/2
				goats := playSide(t, ruleSet, engine.Goats, pair[0], pair[1], each, *matchNodes)
				tigers := playSide(t, ruleSet, engine.Tigers, pair[0], pair[1], each, *matchNodes)
				wins := float64(goats.wins+tigers.wins) / float64(2*each)
				score := wins + float64(goats.draws+tigers.draws)/float64(4*each)
				t.Logf("as goats %v, as tigers %v, score %.1f%%", goats, tigers, 100*score)
				assert.GreaterOrEqual(t, score, 0.70)
				if pair == [2]Level{Hard, randomPlay} {
					assert.Zero(t, goats.losses+tigers.losses)
					assert.GreaterOrEqual(t, wins, 0.95)
				}
			})
		}
	}
}

// TestMediumAgainstItself prints how the sides fare between fallible players.
func TestMediumAgainstItself(t *testing.T) {
	if *matchGames == 0 {
		t.Skip("takes a minute; run with -games 200")
	}
	fmt.Println("| Rules | Goats win | Draws | Tigers win |")
	for _, ruleSet := range enginetest.RuleSets() {
		goats := playSide(t, ruleSet, engine.Goats, Medium, Medium, *matchGames, *matchNodes)
		fmt.Printf("| %s | %d | %d | %d |\n", enginetest.Name(ruleSet), goats.wins, goats.draws, goats.losses)
	}
}
