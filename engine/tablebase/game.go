package tablebase

import (
	"fmt"

	"github.com/tigergoat/tigergoat/engine"
)

// game is what is solved in one go: a rule set, with both ways for the tigers to start.
type game struct {
	*space                   // with all tigers on the board
	openings []*space        // by tigers on the board; none if they cannot start in hand
	rules    *engine.RuleSet // with the tigers on the board
	goats    int
	target   int // captures to win
	folder   string
}

func newGame(rules *engine.RuleSet, folder string) (*game, error) {
	variant, choice := rules.Variant(), rules.Rules()
	if variant.Board().Size()-variant.Tigers() < max(wordSlots, variant.Goats()) {
		return nil, fmt.Errorf("%s has too few points to be solved this way", variant.ID())
	}
	choice.TigersStart = engine.OnBoard
	onBoard, err := variant.With(choice)
	if err != nil {
		return nil, err
	}
	g := &game{space: newSpace(variant.Board(), variant.Tigers()), rules: onBoard, goats: variant.Goats(), target: choice.CapturesToWin, folder: folder}
	choice.TigersStart = engine.OneAtATime
	if _, err := variant.With(choice); err == nil {
		for tigers := range variant.Tigers() {
			g.openings = append(g.openings, newSpace(g.board, tigers))
		}
	}
	return g, nil
}

// ownParts returns the files that are a rule set's own: the stages, or for tigers in hand the opening.
func (g *game) ownParts(rules *engine.RuleSet) (parts []part) {
	if rules.Rules().TigersStart == engine.OneAtATime {
		for tigers := range g.openings {
			parts = append(parts, g.opening(tigers))
		}
		return parts
	}
	for captured := range g.target {
		parts = append(parts, g.table(captured))
	}
	return parts
}

// landings is how many values a board has after a jump. In a chain it matters which tiger has landed.
func (g *game) landings() int {
	if g.rules.Rules().MultiJump {
		return g.rules.Variant().Tigers()
	}
	return 1
}
