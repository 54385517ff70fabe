package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) ListInbox(ctx echo.Context, params api.ListInboxParams) error {
	return echo.ErrNotFound
}
func (s *Server) StreamInbox(ctx echo.Context, params api.StreamInboxParams) error {
	return echo.ErrNotFound
}
