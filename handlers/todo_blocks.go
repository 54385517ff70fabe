package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) ListBlocks(ctx echo.Context, params api.ListBlocksParams) error {
	return echo.ErrNotFound
}
func (s *Server) UnblockPlayer(ctx echo.Context, player api.PlayerRef, params api.UnblockPlayerParams) error {
	return echo.ErrNotFound
}
func (s *Server) BlockPlayer(ctx echo.Context, player api.PlayerRef, params api.BlockPlayerParams) error {
	return echo.ErrNotFound
}
