package tablebase

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

// grid is a small variant: rows and columns, and one diagonal cross if it is square.
func grid(t testing.TB, columns, rows int, tigers string, goats, target, noCaptureLimit int) *engine.Variant {
	def := engine.Definition{ID: "grid", Tigers: tigers, Goats: goats, CapturesToWin: []int{target}, NoCaptureLimit: noCaptureLimit}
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

func defaultRules(t testing.TB, variant *engine.Variant) *engine.RuleSet {
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	return rules
}

func solve(t testing.TB, variant *engine.Variant) (tables *Tables, folder string) {
	folder = t.TempDir()
	require.NoError(t, Solve(t.Context(), variant, folder, func(int, int) {}))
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
		if tigers.Len() != variant.Tigers() {
			continue
		}
		for goats := range board {
			for captured := 0; goats&tigers == 0 && captured < rules.Rules().CapturesToWin && captured+goats.Len() <= variant.Goats(); captured++ {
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
func bruteForce(t *testing.T, rules *engine.RuleSet, positions []engine.Position) (states []state, winners map[state]engine.Side) {
	limit, winners, successors := rules.Variant().NoCaptureLimit(), map[state]engine.Side{}, map[state][]state{}
	note := func(game engine.Game) state {
		s := state{game.Position(), min(game.MovesWithoutCapture(), limit)}
		if outcome, over := game.Outcome(); over && !outcome.Draw {
			winners[s] = outcome.Winner
		}
		return s
	}
	for _, p := range positions {
		for quiet := 0; quiet == 0 || (quiet <= limit && p.GoatsInHand() == 0); quiet++ {
			game := after(rules, p, quiet)
			s := note(game)
			states = append(states, s)
			for _, move := range game.LegalMoves() {
				next, err := game.Play(move)
				require.NoError(t, err)
				successors[s] = append(successors[s], note(next))
			}
		}
	}
	for decided := -1; decided != len(winners); {
		decided = len(winners)
		for s, nexts := range successors {
			var wins [2]int
			for _, next := range nexts {
				if winner, known := winners[next]; known {
					wins[winner]++
				}
			}
			if mover := s.position.Turn(); wins[mover] > 0 {
				winners[s] = mover
			} else if wins[mover.Other()] == len(nexts) {
				winners[s] = mover.Other()
			} else {
				continue
			}
			delete(successors, s)
		}
	}
	return states, winners
}

func TestSmallBoardsAgreeWithBruteForceEverywhere(t *testing.T) {
	for name, variant := range map[string]*engine.Variant{
		"eight symmetries":   grid(t, 3, 3, "a1 c3", 6, 3, 0),
		"endless play":       grid(t, 4, 3, "a1", 6, 3, 0),
		"a no-capture limit": grid(t, 5, 2, "a1 e1", 7, 3, 5),
		"an even limit":      grid(t, 4, 3, "a1 d3", 9, 1, 6),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tables, _ := solve(t, variant)
			rules := defaultRules(t, variant)
			states, winners := bruteForce(t, rules, everyPosition(t, rules))
			seen := map[Result]int{}
			for _, s := range states {
				got, err := tables.Probe(after(rules, s.position, s.quiet))
				winner, decisive := winners[s]
				if got.Plies = 0; err != nil || got != (Result{Draw: !decisive, Winner: winner}) {
					require.Failf(t, "wrong value", "%s after %d quiet moves: %#v, %v", rules.FormatPosition(s.position), s.quiet, got, err)
				}
				seen[got]++
			}
			require.Len(t, seen, 3, "wins for both sides and draws all occur")
		})
	}
}
