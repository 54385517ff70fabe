package handlers

import (
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

func eventView(e models.Event) api.Event {
	view := api.Event{
		ID: e.ID, Type: e.Type, GameID: e.GameID, At: api.Time(e.At),
		PlayerID: optional(e.Player), Side: optional(api.Side(e.Side)),
		Ply: e.Ply, Move: optional(e.Move), Position: optional(e.Position), Deadline: optionalTime(e.Deadline),
		Winner: optional(api.Side(e.Winner)), Reason: optional(e.Reason), RematchID: optional(e.RematchID),
		Text: optional(e.Text), Until: optionalTime(e.Until),
	}
	if len(e.Captured) > 0 {
		view.Captured = &e.Captured
	}
	if e.Time > 0 {
		view.Time = new(input.FormatDuration(e.Time))
	}
	return view
}
