// Package referee sets up games and plays moves from text that people typed, turns the engine's errors into refusals,
// and describes results. It is the server's own package, not an offered API.
package referee

import (
	"errors"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// ParseVariant finds a variant by the name that somebody typed.
func ParseVariant(name string) (*engine.Variant, error) {
	variant, err := engine.LookupVariant(name)
	if err != nil {
		return nil, cause.NoSuchVariant.New("%s", err)
	}
	return variant, nil
}

// GameFrom returns a game that begins at a position given as text, or for "" at the usual start.
func GameFrom(rules *engine.RuleSet, position string) (engine.Game, error) {
	if position == "" {
		return rules.NewGame(rules.Start()), nil
	}
	start, err := rules.ParsePosition(position)
	if err != nil {
		return engine.Game{}, positionFault(rules, err).At("/position", "position: %s", err)
	}
	return rules.NewGame(start), nil
}

func positionFault(rules *engine.RuleSet, err error) cause.Cause {
	switch count, ok := errors.AsType[*engine.CountError](err); {
	case !ok:
		return cause.PositionUnreadable(rules.FormatPosition(rules.Start()))
	case count.Of == engine.CountOfGoats:
		return cause.PositionGoatCount(rules.Variant().Goats())
	case count.Of == engine.CountOfTigers:
		return cause.PositionTigerCount(rules.Variant().Tigers())
	default:
		return cause.PositionCaptureCount
	}
}

// PlayableFrom is GameFrom, but refuses a position in which the game is over.
func PlayableFrom(rules *engine.RuleSet, position string) (engine.Game, error) {
	game, err := GameFrom(rules, position)
	if err != nil {
		return game, err
	}
	if result, over := game.Outcome(); over {
		return game, cause.PositionAlreadyOver.At("/position", "in that position the game is already over: %s; give one with a move to play", Describe(result))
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
