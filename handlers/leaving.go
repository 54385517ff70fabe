package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// DeleteMe ends the caller's games and erases the caller.
func (s *Server) DeleteMe(c echo.Context, _ api.DeleteMeParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.DeletePlayer(callerOf(c)) })
}
