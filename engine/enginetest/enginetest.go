// Package enginetest makes rule sets and long games for tests and benchmarks. It is the server's own package, not an offered API.
package enginetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tigergoat/tigergoat/engine"
)

// LongGame returns so many moves of Bagh-Chal after which play goes on. A longer game begins with the moves of a shorter one.
// Nothing is captured, so the history that the draw rules count is as long as it can be.
func LongGame(plies int) []string {
	const lookAhead = 200 // how far the search goes past the end, so that it won't undo the moves returned
	random := rand.New(rand.NewPCG(1, 2))
	var moves []string
	var extend func(engine.Game) bool
	extend = func(game engine.Game) bool {
		if len(moves) == plies+lookAhead {
			return true
		}
		legal := slices.DeleteFunc(game.LegalMoves(), func(m engine.Move) bool { return m.Captured() != 0 })
		for _, i := range random.Perm(len(legal)) {
			moves = append(moves, game.RuleSet().FormatMove(legal[i]))
			if next := must(game.Play(legal[i])); next.Repetitions() == 1 && extend(next) {
				return true
			}
			moves = moves[:len(moves)-1]
		}
		return false
	}
	extend(Replay(nil))
	return moves[:plies:plies]
}

// Replay returns the game of Bagh-Chal after some moves. It panics if one is illegal.
func Replay(moves []string) engine.Game {
	variant := must(engine.LookupVariant("bagh-chal"))
	rules := variant.DefaultRuleSet()
	game := rules.NewGame(rules.Start())
	for _, text := range moves {
		game = must(game.Play(must(game.Parse(text))))
	}
	return game
}

// RuleSets returns Bagh-Chal's rules, and Puli Meka's with every combination of options.
func RuleSets() (all []*engine.RuleSet) {
	for _, variant := range engine.Variants() {
		all = append(all, variant.RuleSets()...)
	}
	return all
}

// Name names a rule set for a subtest, such as "puli-meka,6,on-board,multi_jump".
func Name(ruleSet *engine.RuleSet) string {
	rules := ruleSet.Rules()
	name := fmt.Sprintf("%s,%d,%s", ruleSet.Variant().ID(), rules.CapturesToWin, rules.TigersStart)
	if rules.CompulsoryCapture {
		name += ",compulsory_capture"
	}
	if rules.MultiJump {
		name += ",multi_jump"
	}
	return name
}

// BenchmarkLongGames runs a benchmark on a game of the server's greatest length, and on a far longer one.
func BenchmarkLongGames(b *testing.B, run func(b *testing.B, moves []string)) {
	for _, plies := range []int{3000, 20_000} {
		b.Run(fmt.Sprint(plies), func(b *testing.B) { run(b, LongGame(plies)) })
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
