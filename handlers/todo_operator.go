package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) RuleOnGame(ctx echo.Context, id api.GameID, params api.RuleOnGameParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListAdminLog(ctx echo.Context, params api.ListAdminLogParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListAdminPlayers(ctx echo.Context, params api.ListAdminPlayersParams) error {
	return echo.ErrNotFound
}
func (s *Server) GetAdminPlayer(ctx echo.Context, player api.PlayerRef) error {
	return echo.ErrNotFound
}
func (s *Server) BanPlayer(ctx echo.Context, player api.PlayerRef, params api.BanPlayerParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListAdminGames(ctx echo.Context, player api.PlayerRef, params api.ListAdminGamesParams) error {
	return echo.ErrNotFound
}
func (s *Server) CreateRecovery(ctx echo.Context, player api.PlayerRef, params api.CreateRecoveryParams) error {
	return echo.ErrNotFound
}
func (s *Server) RenamePlayer(ctx echo.Context, player api.PlayerRef, params api.RenamePlayerParams) error {
	return echo.ErrNotFound
}
func (s *Server) UnbanPlayer(ctx echo.Context, player api.PlayerRef, params api.UnbanPlayerParams) error {
	return echo.ErrNotFound
}
func (s *Server) ListReports(ctx echo.Context, params api.ListReportsParams) error {
	return echo.ErrNotFound
}
func (s *Server) CloseReport(ctx echo.Context, id string, params api.CloseReportParams) error {
	return echo.ErrNotFound
}
func (s *Server) GetStats(ctx echo.Context) error { return echo.ErrNotFound }
func (s *Server) CreateReport(ctx echo.Context, params api.CreateReportParams) error {
	return echo.ErrNotFound
}
