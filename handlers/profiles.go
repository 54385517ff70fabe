package handlers

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// SearchPlayers lists the players who have a handle.
func (s *Server) SearchPlayers(c echo.Context, params api.SearchPlayersParams) error {
	text, err := queryValue("q", params.Q, parseSearch)
	if err != nil {
		return err
	}
	list, err := oneAtATime(s, c, func() (models.List[models.Player], error) {
		return s.store.SearchPlayers(c.Request().Context(), models.Search{Text: text, Bot: params.Bot}, page(params.Limit, params.Cursor))
	})
	if err != nil {
		return err
	}
	return sendOK(c, summaryList(list))
}

func parseSearch(text string) (string, error) {
	if middleware.MalformedID(text) {
		return "", errors.New("it must be UTF-8 text without control characters")
	}
	return text, nil
}

// GetProfile shows a player who has a handle.
func (s *Server) GetProfile(c echo.Context, player api.PlayerRef) error {
	p, err := s.store.Profile(c.Request().Context(), player, s.viewer(c, callerOf(c)).playerID())
	if err != nil {
		return err
	}
	view := api.Profile{
		ID: p.ID, Name: p.Name, Handle: p.Handle, Bot: p.Bot, CreatedAt: api.Time(p.CreatedAt), Record: mapped(p.Record, sideRecordView),
		Ratings: new(mapped(p.Ratings, ratingView)),
	}
	if r := p.Viewer; r != nil {
		view.HeadToHead, view.Blocked = &api.HeadToHead{Wins: r.Wins, Draws: r.Draws, Losses: r.Losses}, &r.Blocked
	}
	return sendOK(c, view)
}

// ListPublicGames lists the games on a profile.
func (s *Server) ListPublicGames(c echo.Context, player api.PlayerRef, params api.ListPublicGamesParams) error {
	return s.sendGames(c, func() (models.List[*models.Game], error) {
		return s.store.PublicGames(c.Request().Context(), player, page(params.Limit, params.Cursor))
	})
}

// ListOpponents lists the caller's recent opponents.
func (s *Server) ListOpponents(c echo.Context, params api.ListOpponentsParams) error {
	list, err := s.store.Opponents(c.Request().Context(), callerOf(c).PlayerID, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, summaryList(list))
}

func summaryList(list models.List[models.Player]) api.PlayerSummaryList {
	return api.PlayerSummaryList{Next: optional(list.Next), Items: mapped(list.Items, summaryView)}
}

func summaryView(p models.Player) api.PlayerSummary {
	return api.PlayerSummary{ID: p.ID, Name: p.Name, Handle: optional(p.Handle), Bot: optional(p.Bot)}
}

func sideRecordView(r models.SideRecord) api.SideRecord {
	return api.SideRecord{Variant: r.Variant, Side: api.Side(r.Side), Wins: r.Wins, Draws: r.Draws, Losses: r.Losses}
}
