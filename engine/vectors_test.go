package engine_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

// vector is one line of a file in testdata; each file uses some of the fields.
type vector struct {
	Name    string `json:"name"`
	Variant string `json:"variant"`
	Rules   struct {
		CapturesToWin     int                `json:"captures_to_win"`
		TigersStart       engine.TigersStart `json:"tigers_start"`
		CompulsoryCapture bool               `json:"compulsory_capture"`
		MultiJump         bool               `json:"multi_jump"`
	} `json:"rules"`
	Position    string   `json:"position"`
	LegalMoves  []string `json:"legal_moves"`
	Moves       string   `json:"moves"`
	LegalCounts []int    `json:"legal_counts"`
	Winner      string   `json:"winner"`
	Reason      string   `json:"reason"`
	Leaves      []int    `json:"leaves"`
}

func (v vector) ruleSet() *engine.RuleSet {
	return ruleSet(v.Variant, func(r *engine.Rules) {
		if v.Rules.CapturesToWin != 0 {
			r.CapturesToWin = v.Rules.CapturesToWin
		}
		if v.Rules.TigersStart != "" {
			r.TigersStart = v.Rules.TigersStart
		}
		r.CompulsoryCapture, r.MultiJump = v.Rules.CompulsoryCapture, v.Rules.MultiJump
	})
}

func readVectors(t testing.TB, file string) []vector {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	var vectors []vector
	for line := range strings.Lines(string(data)) {
		var v vector
		require.NoError(t, json.Unmarshal([]byte(line), &v))
		vectors = append(vectors, v)
	}
	require.NotEmpty(t, vectors)
	return vectors
}

func TestPositionVectors(t *testing.T) {
	for _, v := range readVectors(t, "positions.jsonl") {
		t.Run(v.Name, func(t *testing.T) {
			g := gameAt(t, v.ruleSet(), v.Position)
			assert.Equal(t, v.LegalMoves, legalMoves(g))
			assert.Equal(t, v.Position, g.RuleSet().FormatPosition(g.Position()))
		})
	}
}

func TestGameVectors(t *testing.T) {
	for i, v := range readVectors(t, "games.jsonl") {
		t.Run(fmt.Sprintf("line %d %s", i+1, v.Reason), func(t *testing.T) {
			rs := v.ruleSet()
			g := rs.NewGame(rs.Start())
			var counts []int
			for move := range strings.FieldsSeq(v.Moves) {
				counts = append(counts, len(g.LegalMoves()))
				g = play(t, g, move)
				// Carry on from what a database would hold.
				g = rs.Resume(must(rs.ParsePosition(rs.FormatPosition(g.Position()))), g.Earlier())
			}
			assert.Equal(t, v.LegalCounts, counts)
			assert.Equal(t, v.Position, rs.FormatPosition(g.Position()))

			outcome, over := g.Outcome()
			require.True(t, over)
			assert.Equal(t, v.Reason, string(outcome.Reason))
			assert.Equal(t, v.Winner == "", outcome.Draw)
			if !outcome.Draw {
				assert.Equal(t, v.Winner, outcome.Winner.String())
			}
			assert.Empty(t, g.LegalMoves())
		})
	}
}
