package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) GetAccuracy(ctx echo.Context, player api.PlayerRef) error {
	return echo.ErrNotFound
}
