package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ListBots lists the bots that are online.
func (s *Server) ListBots(c echo.Context, params api.ListBotsParams) error {
	list, err := oneAtATime(s, c, func() (models.List[models.Player], error) {
		return s.store.OnlineBots(c.Request().Context(), s.viewer(c, callerOf(c)).playerID(), page(params.Limit, params.Cursor))
	})
	if err != nil {
		return err
	}
	return sendOK(c, summaryList(list))
}
