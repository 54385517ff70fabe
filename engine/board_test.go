package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine"
)

func TestBoardCounts(t *testing.T) {
	type counts struct{ points, edges, jumps, symmetries int }
	for rs, want := range map[*engine.RuleSet]counts{baghChal: {25, 56, 80, 8}, puliMeka: {23, 38, 56, 2}} {
		board := rs.Variant().Board()
		got := counts{points: board.Size(), symmetries: len(board.Symmetries())}
		for point := range engine.Point(board.Size()) {
			got.edges += board.Neighbours(point).Len()
			got.jumps += len(board.Jumps(point))
		}
		got.edges /= 2
		assert.Equal(t, want, got, rs.Variant().ID())
	}
}

func TestApex(t *testing.T) {
	board := puliMeka.Variant().Board()
	const apex = engine.Point(0)
	assert.Equal(t, []string{"b1", "c1", "d1", "e1"}, names(board, slices.Collect(board.Neighbours(apex).All())))
	for point := range engine.Point(board.Size()) {
		for _, jump := range board.Jumps(point) {
			assert.NotEqual(t, apex, jump.Over)
		}
	}
	x, y := board.Coordinates(apex)
	assert.Equal(t, [2]float64{0.5, 0}, [2]float64{x, y})
}

func TestLinesAreDrawnStraight(t *testing.T) {
	for _, v := range engine.Variants() {
		board := v.Board()
		for _, line := range board.Lines() {
			x0, y0 := board.Coordinates(line[0])
			x1, y1 := board.Coordinates(line[1])
			for _, point := range line[2:] {
				x, y := board.Coordinates(point)
				assert.InDelta(t, (x1-x0)*(y-y0), (y1-y0)*(x-x0), 1e-9, "%v", names(board, line))
			}
		}
	}
}

func TestPuliMekaMirrorsLeftToRight(t *testing.T) {
	board := puliMeka.Variant().Board()
	symmetries := board.Symmetries()
	assert.Equal(t, []string{"c0", "a1", "b1", "c1"}, names(board, symmetries[0][:4]))
	assert.Equal(t, []string{"c0", "f1", "e1", "d1"}, names(board, symmetries[1][:4]))
}

func TestCallersCannotChangeABoard(t *testing.T) {
	board := baghChal.Variant().Board()
	board.Lines()[0][0] = 9
	board.Jumps(0)[0].To = 9
	assert.Equal(t, []engine.Point{0, 1, 2, 3, 4}, board.Lines()[0])
	assert.Equal(t, []engine.Jump{{Over: 1, To: 2}, {Over: 5, To: 10}, {Over: 6, To: 12}}, board.Jumps(0))
}

func TestSet(t *testing.T) {
	set := engine.Set(0b10110)
	assert.Equal(t, []engine.Point{1, 2, 4}, slices.Collect(set.All()))
	assert.Equal(t, 3, set.Len())
	assert.True(t, set.Has(4))
	assert.False(t, set.Has(3))
	assert.False(t, set.Has(33), "a large point must not wrap round")
	for point := range set.All() {
		assert.Equal(t, engine.Point(1), point)
		break
	}
}
