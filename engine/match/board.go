package match

import (
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

// GameFrom returns a game that begins at a position given as text, or for "" at the usual start.
func GameFrom(rules *engine.RuleSet, position string) (engine.Game, error) {
	if position == "" {
		return rules.NewGame(rules.Start()), nil
	}
	start, err := rules.ParsePosition(position)
	if err != nil {
		return engine.Game{}, refusal.Invalid("/position", "position: %s", err)
	}
	return rules.NewGame(start), nil
}

// PlayText plays a move as somebody typed it, and returns it in the usual notation.
func PlayText(game engine.Game, text string) (next engine.Game, played string, err error) {
	move, err := game.Parse(text)
	if err != nil {
		return game, "", err
	}
	next, err = game.Play(move)
	return next, game.RuleSet().FormatMove(move), err
}

// LegalMoves lists a game's legal moves in notation.
func LegalMoves(game engine.Game) []string {
	moves := game.LegalMoves()
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = game.RuleSet().FormatMove(move)
	}
	return texts
}
