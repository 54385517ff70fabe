package miner

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

// smallGame is played on a grid of four by three, which is solved in a moment.
func smallGame(t *testing.T) (*engine.RuleSet, *tablebase.Tables) {
	def := engine.Definition{
		ID: "grid", Tigers: "a1 d1 d3", Goats: 8, CapturesToWin: []int{3},
		Lines: []string{"a1 b1 c1 d1", "a2 b2 c2 d2", "a3 b3 c3 d3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "d1 d2 d3"},
	}
	for i := range 12 {
		def.Points = append(def.Points, engine.PointDefinition{Name: fmt.Sprintf("%c%d", 'a'+i%4, 1+i/4), X: float64(i%4) / 3, Y: float64(i/4) / 2})
	}
	variant, err := engine.NewVariant(def)
	require.NoError(t, err)
	rules, folder := variant.DefaultRuleSet(), t.TempDir()
	require.NoError(t, tablebase.Solve(t.Context(), rules, folder, func(int, int) {}))
	tables, err := tablebase.Open(folder, []*engine.Variant{variant})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	return rules, tables
}

// blankTables rule no win out.
type blankTables struct {
	winner engine.Side
	err    error
}

func (b blankTables) Probe(engine.Game) (tablebase.Result, error) {
	return tablebase.Result{Winner: b.winner, Plies: 1}, b.err
}

func TestMine(t *testing.T) {
	t.Parallel()
	rules, tables := smallGame(t)
	order := Order{Seed: 1, Longest: 3, Each: 2}
	mine := func(order Order) []*puzzle.Puzzle {
		reported := 0
		puzzles, err := Mine(t.Context(), rules, tables, order, func(found int) { reported = found })
		require.NoError(t, err)
		require.Len(t, puzzles, order.Total())
		require.Equal(t, order.Total(), reported)
		return puzzles
	}
	puzzles := mine(order)
	assert.Equal(t, puzzles, mine(order))
	assert.NotEqual(t, puzzles, mine(Order{Seed: 2, Longest: 3, Each: 2}))

	for _, p := range puzzles {
		unaided := prover{rules: rules, tables: blankTables{winner: p.Side()}, winner: p.Side(), known: map[uint64]bounds{}, budget: math.MaxInt}
		require.Equal(t, p.WinIn(), unaided.distance(p.Position, order.Longest), "the tables hid a quicker win")
		assert.Equal(t, p.Lines, unaided.lines(p.Position, p.WinIn(), mostLines), "the tables hid a line")
	}

	damaged := errors.New("damaged")
	_, err := Mine(t.Context(), rules, blankTables{err: damaged}, order, func(int) {})
	require.ErrorIs(t, err, damaged)

	ctx, stop := context.WithCancel(t.Context())
	_, err = Mine(ctx, rules, tables, order, func(int) { stop() })
	stop()
	assert.ErrorIs(t, err, context.Canceled)
}
