package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ListInbox lists a page of the caller's events that belong to no game.
func (s *Server) ListInbox(c echo.Context, params api.ListInboxParams) error {
	inbox, err := s.store.Inbox(c.Request().Context(), callerOf(c), valueOr(params.After, ""))
	if err != nil {
		return err
	}
	events, err := inbox.Read(c.Request().Context(), page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.InboxEventList{Items: mapped(events.Items, inboxEventView), Next: optional(events.Next), LastID: events.LastID})
}

// StreamInbox sends the caller's inbox as server-sent events.
func (s *Server) StreamInbox(c echo.Context, params api.StreamInboxParams) error {
	inbox, err := s.store.Inbox(c.Request().Context(), callerOf(c), resumeAfter(params.LastEventID, params.After))
	if err != nil {
		return err
	}
	return s.streamEvents(c, inbox)
}

func inboxEventView(e models.Event) api.InboxEvent {
	details := e.Inbox
	view := api.InboxEvent{
		ID: e.ID, Type: e.Type, At: api.Time(e.At), ReportID: optional(details.ReportID), Note: optional(details.Note),
		TournamentID: optional(details.TournamentID), TournamentName: optional(details.TournamentName),
		Round: optional(details.Round), StartsAt: optionalTime(details.StartsAt), Rank: optional(details.Rank), Reason: optional(details.Reason),
	}
	if e.Type == models.TournamentRound {
		view.Games = &details.Games
	}
	return view
}
