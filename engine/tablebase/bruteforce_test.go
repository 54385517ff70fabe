package tablebase

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

const withOptions = true

// grid is a small variant: rows and columns, and one diagonal cross if it is square.
func grid(t testing.TB, columns, rows int, tigers string, goats, target, noCaptureLimit int, options ...bool) *engine.Variant {
	def := engine.Definition{ID: "grid", Tigers: tigers, Goats: goats, CapturesToWin: []int{target}, NoCaptureLimit: noCaptureLimit}
	def.TigerOptions = len(options) > 0
	lines := make([][]string, rows+columns+2)
	for row := range rows {
		for column := range columns {
			name := fmt.Sprintf("%c%d", 'a'+column, row+1)
			def.Points = append(def.Points, engine.PointDefinition{Name: name, X: float64(column) / float64(columns-1), Y: float64(row) / float64(rows-1)})
			for line, on := range map[int]bool{row: true, rows + column: true, rows + columns: rows == columns && row == column, rows + columns + 1: rows == columns && row+column == rows-1} {
				if on {
					lines[line] = append(lines[line], name)
				}
			}
		}
	}
	for _, line := range lines {
		if len(line) > 0 {
			def.Lines = append(def.Lines, strings.Join(line, " "))
		}
	}
	variant, err := engine.NewVariant(def)
	require.NoError(t, err)
	return variant
}

func solve(t testing.TB, variant *engine.Variant) (tables *Tables, folder string) {
	folder = t.TempDir()
	for _, rules := range variant.RuleSets() {
		require.NoError(t, Solve(t.Context(), rules, folder, func(int, int) {}))
	}
	tables, err := Open(folder, []*engine.Variant{variant})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	return tables, folder
}

// position builds a position through its documented key.
func position(t testing.TB, rules *engine.RuleSet, tigers, goats engine.Set, captured int, turn engine.Side) engine.Position {
	inHand := rules.Variant().Goats() - captured - goats.Len()
	p, err := rules.PositionOf(uint64(tigers) | uint64(goats)<<25 | uint64(inHand)<<50 | uint64(captured)<<55 | uint64(turn)<<60)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func everyPosition(t *testing.T, rules *engine.RuleSet) (all []engine.Position) {
	variant := rules.Variant()
	board := engine.Set(1) << variant.Board().Size()
	for tigers := range board {
		stages := rules.Rules().CapturesToWin
		if tigers.Len() < variant.Tigers() && rules.Rules().TigersStart == engine.OneAtATime {
			stages = 1
		} else if tigers.Len() != variant.Tigers() {
			continue
		}
		for goats := range board {
			for captured := 0; goats&tigers == 0 && captured < stages && captured+goats.Len() <= variant.Goats(); captured++ {
				all = append(all, position(t, rules, tigers, goats, captured, engine.Goats), position(t, rules, tigers, goats, captured, engine.Tigers))
			}
		}
	}
	return all
}

// after returns a game at a position that follows so many moves without a capture, none of them repeated.
func after(rules *engine.RuleSet, p engine.Position, quiet int) engine.Game {
	earlier := make([]uint64, quiet)
	for i := range earlier {
		earlier[i] = uint64(i)
	}
	return rules.Resume(p, earlier)
}

type state struct {
	position engine.Position
	quiet    int
}

// bruteForce decides states one at a time with the engine's own moves and endings, until no more can be decided.
// Whatever is left is a draw.
func bruteForce(t *testing.T, rules *engine.RuleSet) (games []engine.Game, results []Result) {
	limit, numbers := rules.Variant().NoCaptureLimit(), map[state]int{}
	number := func(game engine.Game) int {
		s := state{game.Position(), min(game.MovesWithoutCapture(), limit)}
		n, known := numbers[s]
		if !known {
			outcome, over := game.Outcome()
			n, numbers[s] = len(games), len(games)
			games, results = append(games, after(rules, s.position, s.quiet)), append(results, Result{Draw: !over || outcome.Draw, Winner: outcome.Winner})
		}
		return n
	}
	for _, p := range everyPosition(t, rules) {
		number(rules.NewGame(p))
	}
	var successors [][]int
	for n := 0; n < len(games); n++ {
		var nexts []int
		for _, move := range games[n].LegalMoves() {
			next, err := games[n].Play(move)
			if err != nil {
				t.Fatal(err)
			}
			nexts = append(nexts, number(next))
		}
		successors = append(successors, nexts)
	}
	for changed := true; changed; {
		changed = false
		for n, nexts := range successors {
			mover := games[n].Position().Turn()
			switch {
			case len(nexts) == 0:
				continue
			case slices.ContainsFunc(nexts, func(next int) bool { return results[next] == Result{Winner: mover} }):
				results[n] = Result{Winner: mover}
			case !slices.ContainsFunc(nexts, func(next int) bool { return results[next] != Result{Winner: mover.Other()} }):
				results[n] = Result{Winner: mover.Other()}
			default:
				continue
			}
			successors[n], changed = nil, true
		}
	}
	return games, results
}

func TestSmallBoardsAgreeWithBruteForceEverywhere(t *testing.T) {
	for name, variant := range map[string]*engine.Variant{
		"eight symmetries":      grid(t, 3, 3, "a1 c3", 6, 3, 0),
		"endless play":          grid(t, 4, 3, "a1", 6, 3, 0),
		"an odd limit":          grid(t, 5, 2, "a1 e1", 7, 3, 5),
		"an even limit":         grid(t, 4, 3, "a1 d3", 9, 2, 2),
		"options":               grid(t, 3, 3, "a1 c3", 6, 3, 2, withOptions),
		"options, every goat":   grid(t, 3, 3, "a1 b2 c3", 5, 5, 2, withOptions),
		"options, a lone tiger": grid(t, 3, 3, "a1", 7, 5, 0, withOptions),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if testing.Short() && variant.NoCaptureLimit() > 0 {
				t.Skip("counting quiet moves multiplies the states")
			}
			tables, _ := solve(t, variant)
			seen := map[Result]int{}
			for _, rules := range variant.RuleSets() {
				games, results := bruteForce(t, rules)
				for n, game := range games {
					got, err := tables.Probe(game)
					if got.Plies = 0; err != nil || got != results[n] {
						require.Failf(t, "wrong value", "%s after %d quiet moves under %+v: %#v, %v",
							rules.FormatPosition(game.Position()), game.MovesWithoutCapture(), rules.Rules(), got, err)
					}
					seen[got]++
				}
			}
			require.Len(t, seen, 3, "wins for both sides and draws all occur")
		})
	}
}
