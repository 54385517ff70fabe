package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) ListTournaments(ctx echo.Context, params api.ListTournamentsParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListMyTournaments(ctx echo.Context, params api.ListMyTournamentsParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListStandings(ctx echo.Context, id api.TournamentID, params api.ListStandingsParams) error {
	return echo.ErrNotFound
}
func (s *Server) GetStandingsCSV(ctx echo.Context, id api.TournamentID) error {
	return echo.ErrNotFound
}
func (s *Server) ListMatches(ctx echo.Context, id api.TournamentID, params api.ListMatchesParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListTournamentGames(ctx echo.Context, id api.TournamentID, params api.ListTournamentGamesParams) error {
	return echo.ErrNotFound
}
func (s *Server) GetTournamentRecords(ctx echo.Context, id api.TournamentID) error {
	return echo.ErrNotFound
}
