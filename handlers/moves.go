package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// PlayMove makes a move.
func (s *Server) PlayMove(c echo.Context, id api.GameID, _ api.PlayMoveParams) error {
	body, err := decode[api.MoveRequest](c)
	if err != nil {
		return err
	}
	if valueOr(body.Ply, 0) < 0 {
		return cause.FieldOutOfRange.At("/ply", "ply can't be negative; send the ply that the game showed, 0 before the first move")
	}
	move := match.Move{Actor: actor(c, body.Version), Text: body.Move, Ply: body.Ply}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) { return tx.Play(id, move) })
}

// ListMoves lists a game's moves.
func (s *Server) ListMoves(c echo.Context, id api.GameID, params api.ListMovesParams) error {
	list, err := s.store.Moves(c.Request().Context(), id, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.MoveList{Next: optional(list.Next), Items: mapped(list.Items, moveView)})
}

func moveView(m models.Move) api.Move {
	return api.Move{Ply: m.Ply, Side: api.Side(m.Side), Move: m.Text, Captured: m.Captured, Position: m.Position, PlayedAt: api.Time(m.PlayedAt)}
}
