package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) CancelTournament(ctx echo.Context, id api.TournamentID, params api.CancelTournamentParams) error {
	return echo.ErrNotFound
}
func (s *Server) LeaveTournament(ctx echo.Context, id api.TournamentID, params api.LeaveTournamentParams) error {
	return echo.ErrNotFound
}
func (s *Server) StartTournament(ctx echo.Context, id api.TournamentID, params api.StartTournamentParams) error {
	return echo.ErrNotFound
}
func (s *Server) RemoveFromTournament(ctx echo.Context, id api.TournamentID, params api.RemoveFromTournamentParams) error {
	return echo.ErrNotFound
}
func (s *Server) RuleInTournament(ctx echo.Context, id api.TournamentID, params api.RuleInTournamentParams) error {
	return echo.ErrNotFound
}
