package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ListBlocks lists the players whom the caller has blocked.
func (s *Server) ListBlocks(c echo.Context, params api.ListBlocksParams) error {
	list, err := s.store.Blocked(c.Request().Context(), callerOf(c).PlayerID, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, summaryList(list))
}

// BlockPlayer keeps a player away from the caller.
func (s *Server) BlockPlayer(c echo.Context, player api.PlayerRef, _ api.BlockPlayerParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.Block(callerOf(c), player) })
}

// UnblockPlayer lifts a block.
func (s *Server) UnblockPlayer(c echo.Context, player api.PlayerRef, _ api.UnblockPlayerParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.Unblock(callerOf(c), player) })
}
