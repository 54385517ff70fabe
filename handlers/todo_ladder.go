package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

func (s *Server) ChallengeOnLadder(ctx echo.Context, id api.TournamentID, params api.ChallengeOnLadderParams) error {
	return echo.ErrNotFound
}
