package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) ListRatingChanges(ctx echo.Context, player api.PlayerRef, params api.ListRatingChangesParams) error {
	return echo.ErrNotFound
}
func (s *Server) GetLeaderboard(ctx echo.Context, variant api.VariantID, params api.GetLeaderboardParams) error {
	return echo.ErrNotFound
}
