package handlers

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/diagram"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/plain"
)

// GetBoardText draws the board for a terminal.
func (s *Server) GetBoardText(c echo.Context, id api.GameID, params api.GetBoardTextParams) error {
	game, err := s.store.Game(c.Request().Context(), id)
	if err != nil {
		return err
	}
	ply := valueOr(params.Ply, game.Ply)
	position, lastMove, err := s.store.PositionAt(c.Request().Context(), game, ply)
	if err != nil {
		return err
	}
	var text strings.Builder
	fmt.Fprintln(&text, strings.TrimRight(diagram.Text(game.Game.RuleSet(), position), "\n"))
	if ply > 0 {
		fmt.Fprintf(&text, "Move %d was %s.\n", ply, lastMove)
	}
	if ply < game.Ply {
		fmt.Fprintf(&text, "The %s were to move. The game has gone on to move %d.\n", position.Turn(), game.Ply)
	} else {
		fmt.Fprintln(&text, plain.Standing(publicView(game), s.store.Now()))
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, no-cache")
	return c.String(http.StatusOK, text.String())
}
