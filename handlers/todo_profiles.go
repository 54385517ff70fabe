package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) ListOpponents(ctx echo.Context, params api.ListOpponentsParams) error {
	return echo.ErrNotFound
}
func (s *Server) SearchPlayers(ctx echo.Context, params api.SearchPlayersParams) error {
	return echo.ErrNotFound
}
func (s *Server) GetProfile(ctx echo.Context, player api.PlayerRef) error { return echo.ErrNotFound }
func (s *Server) ListPublicGames(ctx echo.Context, player api.PlayerRef, params api.ListPublicGamesParams) error {
	return echo.ErrNotFound
}
