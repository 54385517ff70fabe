package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func corridor() engine.Definition {
	return engine.Definition{
		ID: "corridor",
		Points: []engine.PointDefinition{
			{Name: "a1", X: 0, Y: 0.5}, {Name: "b1", X: 0.25, Y: 0.5}, {Name: "c1", X: 0.75, Y: 0.5}, {Name: "d1", X: 1, Y: 0.5},
		},
		Lines:         []string{"a1 b1 c1 d1"},
		Tigers:        "a1",
		Goats:         2,
		CapturesToWin: []int{1},
	}
}

func TestACustomVariantPlays(t *testing.T) {
	v := must(engine.NewVariant(corridor()))
	rs := must(v.With(v.DefaultRules()))
	assert.Equal(t, [][]engine.Point{{0, 1, 2, 3}, {3, 2, 1, 0}}, v.Board().Symmetries())

	g := play(t, rs.NewGame(rs.Start()), "b1 a1xc1")
	assert.Equal(t, "XXTX g @1 c1", rs.FormatPosition(g.Position()))
	outcome, _ := g.Outcome()
	assert.Equal(t, engine.Outcome{Reason: engine.Captures, Winner: engine.Tigers}, outcome)
}

func TestRefusedDefinitions(t *testing.T) {
	type def = engine.Definition
	for want, change := range map[string]func(*def){
		"an ID is required":           func(d *def) { d.ID = "" },
		"1 to 31 goats, not 32":       func(d *def) { d.Goats = 32 },
		"captures to win is required": func(d *def) { d.CapturesToWin = nil },
		"from 1 to 2, not 3":          func(d *def) { d.CapturesToWin = []int{3} },
		"from 1 to 15, not 16":        func(d *def) { d.Goats, d.CapturesToWin, d.TigerOptions = 20, []int{16}, true },
		"listed twice":                func(d *def) { d.CapturesToWin = []int{1, 1} },
		"cannot be negative":          func(d *def) { d.NoCaptureLimit = -1 },
		"1 to 25 points, not 26":      func(d *def) { d.Points = make([]engine.PointDefinition, 26) },
		`"x1" is not a letter from a`: func(d *def) { d.Points[3].Name = "x1" },
		`"a1" is used twice`:          func(d *def) { d.Points[1].Aliases = []string{"a1"} },
		"outside the square":          func(d *def) { d.Points[1].X = 2 },
		"the same coordinates":        func(d *def) { d.Points[1].X = 0 },
		"c1 is out of reading order":  func(d *def) { slices.Reverse(d.Points) },
		`there is no point "e1"`:      func(d *def) { d.Lines = []string{"d1 e1"} },
		"at least two points":         func(d *def) { d.Lines = []string{"a1"} },
		"already leads from a1 to c1": func(d *def) { d.Lines = append(d.Lines, "a1 c1") },
		"already leads from b1 to a1": func(d *def) { d.Lines = []string{"a1 b1", "b1 c1 a1"} },
		"tigers: a1 is named twice":   func(d *def) { d.Tigers = "a1 a1" },
		"must be at least one tiger":  func(d *def) { d.Tigers = "" },
	} {
		d := corridor()
		change(&d)
		_, err := engine.NewVariant(d)
		assert.ErrorContains(t, err, want)
	}
}

// A Move keeps the later stops of a chain apart from the first twelve. Reaching
// them takes Bagh-Chal's board with Puli Meka's options.
func TestAChainOfFifteenJumpsFitsAMove(t *testing.T) {
	board := baghChal.Variant().Board()
	d := engine.Definition{ID: "long", Tigers: "a1", Goats: 15, CapturesToWin: []int{15}, TigerOptions: true}
	for point := range engine.Point(board.Size()) {
		x, y := board.Coordinates(point)
		d.Points = append(d.Points, engine.PointDefinition{Name: board.Name(point), X: x, Y: y})
	}
	for _, line := range board.Lines() {
		d.Lines = append(d.Lines, strings.Join(names(board, line), " "))
	}
	v := must(engine.NewVariant(d))
	rs := must(v.With(engine.Rules{CapturesToWin: 15, TigersStart: engine.OnBoard, MultiJump: true}))
	g := gameAt(t, rs, drawn(`
		T G . G .
		G G G G G
		. G . . .
		G G G G G
		. G . G .`, "t @0 c0"))

	const chain = "a1xa3xa5xc5xa3xc3xa1xc1xc3xc5xe3xc1xe1xe3xe5xc5"
	m, err := g.Parse(chain)
	require.NoError(t, err)
	assert.Equal(t, 15, m.Captured().Len())
	assert.Equal(t, chain, rs.FormatMove(m))
	assert.Equal(t, "XXXXX/XXXXX/XXXXX/XXXXX/XXTXX g @0 c15", rs.FormatPosition(g.Position().After(m)))
}
