package tablebase

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func TestTheEmbeddedSummaryIsThatOfTheTables(t *testing.T) {
	realTables(t)
	for _, rules := range ruleSets(engine.Variants()) {
		want, err := Summarise(rules, *tablesFolder)
		require.NoError(t, err)
		got, _ := Summarised(rules)
		assert.Equal(t, want, got, "%+v: copy the folder's %s into this package", rules.Rules(), summaryFile)
	}
}

func TestTheRulesPageSaysWhatTheSummaryDoes(t *testing.T) {
	variant := builtIn(t, "puli-meka")
	table := "| Options | Target 5 | 6 | 7 | 15 |\n| --- | --- | --- | --- | --- |\n"
	for _, first := range variant.RuleSets()[:8] { // those with the default target
		choice, options := first.Rules(), []string{}
		if choice.TigersStart == engine.OneAtATime {
			options = append(options, "`one-at-a-time`")
		}
		if choice.CompulsoryCapture {
			options = append(options, "`compulsory_capture`")
		}
		if choice.MultiJump {
			options = append(options, "`multi_jump`")
		}
		table += "| " + cmp.Or(strings.Join(options, ", "), "None")
		for _, choice.CapturesToWin = range []int{5, 6, 7, 15} {
			rules, err := variant.With(choice)
			require.NoError(t, err)
			summary, _ := Summarised(rules)
			table += " | " + summary.Value
		}
		table += " |\n"
	}
	page, err := os.ReadFile("../../docs/players/rules.md")
	require.NoError(t, err)
	assert.True(t, strings.Contains(string(page), table), "the page should have:\n%s", table)
}

func TestTheSummaryHasTheCompleteRuleSets(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0, withOptions)
	tables, folder := solve(t, variant)
	for _, name := range []string{"grid.0.table", "grid.compulsory.2.table", "grid.compulsory.multi-jump.1.table", "grid.multi-jump.opening-1.table"} {
		require.NoError(t, os.Remove(filepath.Join(folder, name)))
	}
	require.NoError(t, WriteSummary(folder, []*engine.Variant{variant}))

	rules := variant.RuleSets()[1]
	want := summaryLine{"grid", 3, engine.OnBoard, false, true, Summary{probe(t, tables, rules.NewGame(rules.Start())).String(), map[string]string{}}}
	for _, move := range rules.AppendMoves(nil, rules.Start()) {
		want.FirstMoves[rules.FormatMove(move)] = probe(t, tables, rules.NewGame(rules.Start().After(move))).String()
	}
	var got summaryLine
	require.NoError(t, json.Unmarshal(contents(t, folder)[summaryFile], &got), "one line")
	assert.Equal(t, want, got)
}
