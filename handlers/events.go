package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// ListMyEvents lists a page of the caller's own log.
func (s *Server) ListMyEvents(c echo.Context, params api.ListMyEventsParams) error {
	log, err := s.store.PlayerLog(c.Request().Context(), callerOf(c), valueOr(params.After, ""))
	if err != nil {
		return err
	}
	return sendEvents(c, log, page(params.Limit, params.Cursor))
}

// ListGameEvents lists a page of a game's log.
func (s *Server) ListGameEvents(c echo.Context, id api.GameID, params api.ListGameEventsParams) error {
	log, err := s.store.GameLog(c.Request().Context(), id, callerOf(c), valueOr(params.After, ""))
	if err != nil {
		return err
	}
	return sendEvents(c, log, page(params.Limit, params.Cursor))
}

func sendEvents(c echo.Context, log *models.EventLog, page models.Page) error {
	events, err := log.Read(c.Request().Context(), page)
	if err != nil {
		return err
	}
	return sendOK(c, api.EventList{Items: mapped(events.Items, eventView), Next: optional(events.Next), LastID: events.LastID})
}

func eventView(e models.Event) api.Event {
	view := api.Event{
		ID: e.ID, Type: e.Type, GameID: e.GameID, At: api.Time(e.At),
		PlayerID: optional(e.Player), Side: optional(api.Side(e.Side)),
		Ply: e.Ply, Move: optional(e.Move), Position: optional(e.Position), Deadline: optionalTime(e.Deadline),
		Winner: optional(api.Side(e.Winner)), Reason: optional(e.Reason), RematchID: optional(e.RematchID),
		DeclineReason: optional(e.DeclineReason), Text: optional(e.Text), Until: optionalTime(e.Until),
	}
	if len(e.Captured) > 0 {
		view.Captured = &e.Captured
	}
	if e.Time > 0 {
		view.Time = new(input.FormatDuration(e.Time))
	}
	return view
}
