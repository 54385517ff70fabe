package puzzle

import (
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
)

// Format writes puzzles a row each: the variant, the position and then each line, with tabs between them.
func Format(puzzles []*Puzzle) string {
	var text strings.Builder
	for _, p := range puzzles {
		text.WriteString(p.Rules.Variant().ID() + "\t" + p.Rules.FormatPosition(p.Position))
		for _, line := range p.Lines {
			text.WriteString("\t" + strings.Join(line, " "))
		}
		text.WriteString("\n")
	}
	return text.String()
}

// Parse reads what [Format] writes.
func Parse(text string) ([]*Puzzle, error) {
	var puzzles []*Puzzle
	for row := range strings.Lines(text) {
		p, err := parseRow(strings.Split(row, "\t"))
		if err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", len(puzzles)+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parseRow(fields []string) (*Puzzle, error) {
	if len(fields) < 3 {
		return nil, fmt.Errorf("%q lacks a variant, a position or a line", fields)
	}
	variant, err := engine.LookupVariant(fields[0])
	if err != nil {
		return nil, err
	}
	rules := variant.DefaultRuleSet()
	position, err := rules.ParsePosition(fields[1])
	if err != nil {
		return nil, err
	}
	var lines [][]string
	for _, line := range fields[2:] {
		lines = append(lines, strings.Fields(line))
	}
	return New(rules, position, lines), nil
}
