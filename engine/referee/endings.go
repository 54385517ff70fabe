package referee

import (
	"github.com/tigergoat/tigergoat/engine"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// The endings that happen off the board.
const (
	Timeout     engine.Reason = "timeout"
	Resignation engine.Reason = "resignation"
	Agreement   engine.Reason = "agreement"
	MoveLimit   engine.Reason = "move-limit"
	Forfeit     engine.Reason = "forfeit"
	Ruling      engine.Reason = "ruling"
)

// Ended is the cause for refusing an action in a game with that result.
func Ended(result engine.Outcome) cause.Cause {
	switch reason := string(result.Reason); {
	case result.Draw:
		return cause.GameDrawn(reason)
	case result.Winner == engine.Goats:
		return cause.GameWonByGoats(reason)
	default:
		return cause.GameWonByTigers(reason)
	}
}

// Describe says in words how a game ended.
func Describe(result engine.Outcome) string {
	won := "the " + result.Winner.String() + " won"
	switch result.Reason {
	case engine.Captures:
		return won + " by capturing enough goats"
	case engine.TigersTrapped:
		return won + " by trapping the tigers"
	case engine.GoatsBlocked:
		return won + ", as no goat could move"
	case Timeout:
		return won + ", as the " + result.Winner.Other().String() + " ran out of time"
	case Resignation:
		return won + ", as the " + result.Winner.Other().String() + " resigned"
	case Forfeit:
		return won + " by forfeit"
	case Ruling:
		if result.Draw {
			return "a draw by a ruling"
		}
		return won + " by a ruling"
	case engine.Repetition:
		return "a draw, as the same position stood three times"
	case engine.NoCapture:
		return "a draw, as too many moves passed without a capture"
	case MoveLimit:
		return "a draw, as the game reached the move limit"
	default:
		return "a draw by agreement"
	}
}
