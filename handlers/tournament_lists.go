package handlers

import (
	"context"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ListTournaments lists the tournaments that anyone may join.
func (s *Server) ListTournaments(c echo.Context, params api.ListTournamentsParams) error {
	return s.sendTournaments(c, s.store.ListedTournaments, params.Status, page(params.Limit, params.Cursor))
}

// ListMyTournaments lists those that the caller organises or has joined.
func (s *Server) ListMyTournaments(c echo.Context, params api.ListMyTournamentsParams) error {
	return s.sendTournaments(c, s.store.TournamentsOf, params.Status, page(params.Limit, params.Cursor))
}

type tournamentLister func(context.Context, *models.Caller, models.TournamentStatus, models.Page) (models.List[*models.Tournament], error)

func (s *Server) sendTournaments(c echo.Context, read tournamentLister, typedStatus *api.TournamentStatus, part models.Page) error {
	status, err := queryChoice("status", typedStatus, models.TournamentOpen, models.TournamentRunning, models.TournamentFinished, models.TournamentCancelled)
	if err != nil {
		return err
	}
	list, err := oneAtATime(s, c, func() (models.List[*models.Tournament], error) {
		return read(c.Request().Context(), callerOf(c), status, part)
	})
	if err != nil {
		return err
	}
	return sendOK(c, api.TournamentList{Items: mapped(list.Items, s.viewer(c, callerOf(c)).tournament), Next: optional(list.Next)})
}

// ListMatches lists who meets whom in a tournament.
func (s *Server) ListMatches(c echo.Context, id api.TournamentID, params api.ListMatchesParams) error {
	player, err := queryValue("player", params.Player, parsePlayerID)
	if err != nil {
		return err
	}
	filter := models.MatchFilter{Round: valueOr(params.Round, 0), Player: player}
	list, err := s.store.Matches(c.Request().Context(), id, filter, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.MatchList{Items: mapped(list.Items, matchView), Next: optional(list.Next)})
}

// ListTournamentGames lists a tournament's games.
func (s *Server) ListTournamentGames(c echo.Context, id api.TournamentID, params api.ListTournamentGamesParams) error {
	status, err := queryChoice("status", params.Status, match.Waiting, match.Active, match.Finished, match.Cancelled)
	if err != nil {
		return err
	}
	return s.sendGames(c, func() (models.List[*models.Game], error) {
		return s.store.TournamentGames(c.Request().Context(), id, valueOr(params.Round, 0), status, page(params.Limit, params.Cursor))
	})
}
