package plain

import (
	"fmt"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
)

const (
	waiting = api.GameStatus(match.Waiting)
	active  = api.GameStatus(match.Active)
)

// Standing says in a sentence where a game stands.
func Standing(g api.Game, now time.Time) string {
	switch {
	case g.Result != nil:
		return "Game over: " + referee.Describe(outcome(*g.Result)) + "."
	case g.Turn != nil:
		return clean(turn(g, now)) + "."
	case g.Status != waiting:
		return "The game was cancelled."
	case len(g.Players) == 2:
		return "Waiting for the creator to start the game."
	case g.Opponent != nil:
		return "Waiting for " + clean(g.Opponent.Name) + " to accept."
	}
	return "Waiting for a second player, who joins with POST /v1/games/" + g.ID + "/join and the invite."
}

func turn(g api.Game, now time.Time) string {
	var name string
	for _, player := range g.Players {
		if player.Side != nil && *player.Side == *g.Turn {
			name = player.Name
		}
	}
	text := fmt.Sprintf("The %s (%s) are to move", *g.Turn, name)
	if g.Deadline != nil {
		left := max(time.Time(*g.Deadline).Sub(now), 0).Round(time.Second)
		text += fmt.Sprintf(" by %s (%s left)", instant(g.Deadline), input.FormatDuration(left))
	}
	return text
}

func outcome(result api.Result) engine.Outcome {
	outcome := engine.Outcome{Reason: engine.Reason(result.Reason), Draw: result.Winner == nil, Winner: engine.Goats}
	if !outcome.Draw && string(*result.Winner) == engine.Tigers.String() {
		outcome.Winner = engine.Tigers
	}
	return outcome
}

func instant(at *api.Timestamp) string { return time.Time(*at).UTC().Format(time.RFC3339) }
