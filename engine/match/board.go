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

func playableFrom(rules *engine.RuleSet, position string) (engine.Game, error) {
	game, err := GameFrom(rules, position)
	if err != nil {
		return game, err
	}
	if result, over := game.Outcome(); over {
		return game, refusal.Invalid("/position", "in that position the game is already over: %s; give one with a move to play", Describe(result))
	}
	return game, nil
}

// StartText is the position that GameFrom takes for a start: "" for the usual one.
func StartText(rules *engine.RuleSet, start engine.Position) string {
	if start == rules.Start() {
		return ""
	}
	return rules.FormatPosition(start)
}

// IllegalIn refuses a move that stands in a field of a request, and lists those that the game would have allowed.
func IllegalIn(game engine.Game, pointer, format string, args ...any) error {
	refused := refusal.Invalid(pointer, format, args...)
	refused.Code, refused.LegalMoves = refusal.IllegalMove, LegalMoves(game)
	return refused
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
