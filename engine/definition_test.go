package engine_test

import (
	"fmt"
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
		"a setup cannot be negative":  func(d *def) { d.MaxTigers = -1 },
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

// spiral is a board with a chain of 21 jumps through its points in order, which soon lands where it took goats.
func spiral(target int) (d engine.Definition, points []string) {
	d = engine.Definition{ID: "spiral", Tigers: "a1", Goats: 21, CapturesToWin: []int{target}, TigerOptions: true}
	name := func(i int) string { return fmt.Sprintf("%c%d", 'a'+i%5, 1+i/5) }
	for i := range 25 {
		d.Points = append(d.Points, engine.PointDefinition{Name: name(i), X: float64(i%5) / 4, Y: float64(i/5) / 4})
		points = append(points, name(i))
	}
	for i := range 21 {
		d.Lines = append(d.Lines, name(i)+" "+name(i+4)+" "+name(i+1))
	}
	return d, points
}

func TestEveryChainThatAVariantAllowsFitsAMove(t *testing.T) {
	d, points := spiral(18)
	rs := must(must(engine.NewVariant(d)).With(engine.Rules{CapturesToWin: 18, TigersStart: engine.OnBoard, MultiJump: true}))
	g := gameAt(t, rs, "TXXXG/GGGGG/GGGGG/GGGGG/GGGGG t @0 c0")
	chain := strings.Join(points[:19], "x")
	assert.Contains(t, legalMoves(g), chain)
	assert.Equal(t, "XXXXX/XXXXX/XXXXX/XXXTX/XXGGG g @0 c18", rs.FormatPosition(play(t, g, chain).Position()))

	d.MaxTigers = 1
	_, err := engine.NewVariant(d)
	require.ErrorContains(t, err, "a chain might have 21 jumps, and a move holds 18")
	d, _ = spiral(19)
	_, err = engine.NewVariant(d)
	require.ErrorContains(t, err, "a chain might have 19 jumps")
	d.Lines = d.Lines[:18]
	_, err = engine.NewVariant(d)
	assert.NoError(t, err, "a high target is no harm where the lines end a chain first")
}
