package tablebase

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"sync"

	"github.com/tigergoat/tigergoat/engine"
)

// summaryFile is what [WriteSummary] writes in a folder of tables. The embedded copy is that of a folder with all of them.
const summaryFile = "summary.jsonl"

//go:embed summary.jsonl
var embedded []byte

// Summary says who wins with perfect play: "goats", "tigers" or "draw".
type Summary struct {
	Value      string            `json:"value"`
	FirstMoves map[string]string `json:"first_moves"`
}

// summaryLine is a line of the file.
type summaryLine struct {
	Variant           string             `json:"variant"`
	CapturesToWin     int                `json:"captures_to_win"`
	TigersStart       engine.TigersStart `json:"tigers_start"`
	CompulsoryCapture bool               `json:"compulsory_capture"`
	MultiJump         bool               `json:"multi_jump"`
	Summary
}

var summaries = sync.OnceValue(func() map[*engine.RuleSet]Summary {
	all := map[*engine.RuleSet]Summary{}
	for text := range bytes.Lines(embedded) {
		var line summaryLine
		check(json.Unmarshal(text, &line))
		variant, err := engine.LookupVariant(line.Variant)
		check(err)
		rules, err := variant.With(engine.Rules{
			CapturesToWin: line.CapturesToWin, TigersStart: line.TigersStart, CompulsoryCapture: line.CompulsoryCapture, MultiJump: line.MultiJump,
		})
		check(err)
		all[rules] = line.Summary
	}
	return all
})

// check panics, as a fault in the embedded file is one of the build.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

// Summarised returns the values of a built-in rule set's start and first moves. It needs no tables. The map is shared.
func Summarised(rules *engine.RuleSet) (Summary, bool) {
	summary, found := summaries()[rules]
	return summary, found
}

// Summarise works out a rule set's summary from its tables, whatever state the others in the folder are in.
func Summarise(rules *engine.RuleSet, folder string) (Summary, error) {
	g, err := newGame(rules, folder)
	if err != nil {
		return Summary{}, err
	}
	t := newTables()
	defer func() { _ = t.Close() }()
	if err := t.add(g, rules); err != nil {
		return Summary{}, err
	}
	start := rules.NewGame(rules.Start())
	result, err := t.Probe(start)
	summary := Summary{Value: result.String(), FirstMoves: map[string]string{}}
	for _, move := range start.LegalMoves() {
		if err != nil {
			break
		}
		result, err = t.Probe(rules.NewGame(start.Position().After(move)))
		summary.FirstMoves[rules.FormatMove(move)] = result.String()
	}
	return summary, err
}

// WriteSummary writes a line for each rule set whose tables in the folder are complete.
func WriteSummary(folder string, variants []*engine.Variant) error {
	var lines bytes.Buffer
	for _, rules := range ruleSets(variants) {
		summary, err := Summarise(rules, folder)
		if err != nil {
			continue
		}
		r := rules.Rules()
		line := summaryLine{rules.Variant().ID(), r.CapturesToWin, r.TigersStart, r.CompulsoryCapture, r.MultiJump, summary}
		if err := json.NewEncoder(&lines).Encode(line); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, summaryFile), lines.Bytes(), 0o644)
}
