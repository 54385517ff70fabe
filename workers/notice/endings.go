package notice

import (
	"cmp"
	"fmt"
	"math"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/models"
)

var resultKeys = map[engine.Reason]struct{ won, lost, drew string }{
	engine.Captures:      {won: "won.captures", lost: "lost.captures"},
	engine.TigersTrapped: {won: "won.tigers-trapped", lost: "lost.tigers-trapped"},
	engine.GoatsBlocked:  {won: "won.goats-blocked", lost: "lost.goats-blocked"},
	referee.Timeout:      {won: "won.timeout", lost: "lost.timeout"},
	referee.Resignation:  {won: "won.resignation", lost: "lost.resignation"},
	referee.Forfeit:      {won: "won.forfeit", lost: "lost.forfeit"},
	referee.Ruling:       {won: "won.ruling", lost: "lost.ruling", drew: "drew.ruling"},
	engine.Repetition:    {drew: "drew.repetition"},
	engine.NoCapture:     {drew: "drew.no-capture"},
	referee.Agreement:    {drew: "drew.agreement"},
	referee.MoveLimit:    {drew: "drew.move-limit"},
}

func resultKey(game *models.Game, seat match.Seat) string {
	switch keys := resultKeys[game.Result.Reason]; {
	case game.Voided():
		return "game.voided"
	case game.Result.Draw:
		return cmp.Or(keys.drew, "drew.plain")
	case game.SeatPlaying(game.Result.Winner) == seat:
		return cmp.Or(keys.won, "won.plain")
	default:
		return cmp.Or(keys.lost, "lost.plain")
	}
}

func (w Writer) ratingChange(points float64) string {
	return w.say("rating.change", params{"Points": fmt.Sprintf("%+d", int(math.Round(points)))})
}

// walkover reports whether the seat has won because the opponent left, which takes no play at all.
func walkover(game *models.Game, seat match.Seat) bool {
	left := game.Result.Reason == referee.Resignation || game.Result.Reason == referee.Forfeit
	return left && game.SeatPlaying(game.Result.Winner) == seat
}

// declineKeys has the sentence for each reason that can be given for declining a challenge.
var declineKeys = map[string]string{
	"later": "declined.later", "clock": "declined.clock", "rules": "declined.rules", "rated": "declined.rated", "no-bots": "declined.no-bots",
}

// The reasons for a cancellation that the other player is told of.
const (
	declined = "declined"
	aborted  = "aborted"
)
