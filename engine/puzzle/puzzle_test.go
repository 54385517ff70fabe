package puzzle_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/engine/referee"
)

func TestEachGameHasEnoughOfEveryKindAndNoTwoAlike(t *testing.T) {
	t.Parallel()
	counts, owners := map[string]int{}, map[string]string{}
	for _, p := range puzzle.All() {
		variant := p.Rules.Variant()
		counts[variant.ID()]++
		counts[fmt.Sprint(variant.ID(), p.Side(), p.WinIn())]++
		require.Same(t, p, puzzle.From(p.ID)[0], "two puzzles have one id")
		require.Empty(t, owners[fmt.Sprint(variant.ID(), p.Position.Tigers(), p.Position.Goats())], "is a mirror image of %s", p.ID)
		for _, image := range variant.Board().Symmetries() {
			owners[fmt.Sprint(variant.ID(), mirrored(p.Position.Tigers(), image), mirrored(p.Position.Goats(), image))] = p.ID
		}
	}
	for _, variant := range engine.Variants() {
		assert.GreaterOrEqual(t, counts[variant.ID()], 500, variant.ID())
		for winIn := 1; winIn <= 7; winIn++ {
			for _, side := range []engine.Side{engine.Goats, engine.Tigers} {
				assert.GreaterOrEqual(t, counts[fmt.Sprint(variant.ID(), side, winIn)], 20, "%s, %s in %d", variant.ID(), side, winIn)
			}
		}
	}
}

func mirrored(points engine.Set, image []engine.Point) (result engine.Set) {
	for point := range points.All() {
		result |= 1 << image[point]
	}
	return result
}

func TestEveryLineWinsARealGameAndSolvesItsPuzzle(t *testing.T) {
	t.Parallel()
	for _, p := range puzzle.All() {
		for _, line := range p.Lines {
			game, own := p.Rules.NewGame(p.Position), []string{}
			for ply, move := range line {
				var err error
				game, _, err = referee.PlayText(game, move)
				require.NoError(t, err, p.ID)
				if ply%2 == 0 {
					own = append(own, move)
				}
			}
			outcome, over := game.Outcome()
			require.True(t, over && !outcome.Draw && outcome.Winner == p.Side(), "%s: %v", p.ID, line)
			require.Len(t, own, p.WinIn(), p.ID)
			require.True(t, p.WinIn() == 1 || line[0] == p.Lines[0][0], "%s has two first moves", p.ID)

			attempt, err := p.Attempt(own)
			require.NoError(t, err, p.ID)
			require.True(t, attempt.Solved(), p.ID)
			require.Equal(t, line, attempt.Line(), p.ID)
		}
	}
}

func TestHintPointsAtTheSolutionWithoutGivingItAway(t *testing.T) {
	t.Parallel()
	for _, p := range puzzle.All() {
		start, err := p.Attempt(nil)
		require.NoError(t, err)
		move, err := start.Game.Parse(start.Solution()[0])
		require.NoError(t, err)
		hint := slices.Collect(start.Hint().All())
		if move.IsPlacement() {
			require.Len(t, hint, 3, p.ID)
			require.Contains(t, hint, move.To(), p.ID)
			require.Zero(t, start.Hint()&(p.Position.Goats()|p.Position.Tigers()), p.ID)
		} else {
			require.Equal(t, []engine.Point{move.From()}, hint, p.ID)
		}
	}
}

func TestNoDailyPuzzleComesBackWithinNineMonths(t *testing.T) {
	t.Parallel()
	for variant, days := range map[string]int{"bagh-chal": 275, "puli-meka": 275, "": 550} {
		seen := map[*puzzle.Puzzle]bool{}
		for day := range days {
			p := puzzle.Daily(variant, time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
			require.Contains(t, []int{2, 3, 4, 5}, p.WinIn())
			seen[p] = true
		}
		assert.Len(t, seen, days, variant)
	}
}

// Links to puzzles are shared, so the way to an id must stay as it is.
func TestIDDependsOnlyOnTheGameAndThePosition(t *testing.T) {
	t.Parallel()
	const row = "puli-meka\tG/XGXXXG/GGTGXX/XGGGTX/GGTX t @0 c4\tc2xe2 c0-c1 d4xd2\n"
	puzzles, err := puzzle.Parse(row)
	require.NoError(t, err)
	assert.Equal(t, "2ohnaarg", puzzles[0].ID)
	assert.Equal(t, row, puzzle.Format(puzzles))
}
