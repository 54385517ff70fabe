package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ActOnDraw offers, accepts or declines a draw.
func (s *Server) ActOnDraw(c echo.Context, id api.GameID, _ api.ActOnDrawParams) error {
	body, err := decode[api.DrawRequest](c)
	if err != nil {
		return err
	}
	action, err := parseOfferAction(body.Action)
	if err != nil {
		return err
	}
	return s.act(c, id, body, match.Draw{Actor: actor(c, body.Version), Action: action})
}

// ActOnTakeback asks for, grants or refuses a takeback.
func (s *Server) ActOnTakeback(c echo.Context, id api.GameID, _ api.ActOnTakebackParams) error {
	body, err := decode[api.TakebackRequest](c)
	if err != nil {
		return err
	}
	action, err := parseOfferAction(body.Action)
	if err != nil {
		return err
	}
	takeback := match.Takeback{Actor: actor(c, body.Version), Action: action}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) { return tx.Takeback(id, takeback) })
}

func parseOfferAction(typed api.OfferAction) (match.OfferAction, error) {
	var f form
	return valueOr(field(&f, "/action", &typed, oneOf(match.Propose, match.Accept, match.Decline)), ""), f.err()
}

// ResignGame gives up a running game.
func (s *Server) ResignGame(c echo.Context, id api.GameID, _ api.ResignGameParams) error {
	return s.actWithoutFields(c, id, func(by match.Actor) match.Command { return match.Resign{Actor: by} })
}

// AbortGame cancels a game in which a player has yet to move.
func (s *Server) AbortGame(c echo.Context, id api.GameID, _ api.AbortGameParams) error {
	return s.actWithoutFields(c, id, func(by match.Actor) match.Command { return match.Abort{Actor: by} })
}

// ClaimGame gives a deadline to a silent opponent's turn.
func (s *Server) ClaimGame(c echo.Context, id api.GameID, _ api.ClaimGameParams) error {
	body, err := decode[api.ActionRequest](c)
	if err != nil {
		return err
	}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) { return tx.Claim(id, actor(c, body.Version)) })
}

// ExtendTime gives the opponent more time.
func (s *Server) ExtendTime(c echo.Context, id api.GameID, _ api.ExtendTimeParams) error {
	body, err := decode[api.ExtendRequest](c)
	if err != nil {
		return err
	}
	var f form
	more := field(&f, "/time", &body.Time, timeFrom(match.MinTurnTime))
	if err := f.err(); err != nil {
		return err
	}
	return s.act(c, id, body, match.Extend{Actor: actor(c, body.Version), Time: *more})
}

func actor(c echo.Context, version *int) match.Actor {
	return match.Actor{Player: callerOf(c).PlayerID, Version: version}
}

// actWithoutFields handles an action whose body holds at most a version.
func (s *Server) actWithoutFields(c echo.Context, id string, command func(match.Actor) match.Command) error {
	body, err := decode[api.ActionRequest](c)
	if err != nil {
		return err
	}
	return s.act(c, id, body, command(actor(c, body.Version)))
}

func (s *Server) act(c echo.Context, id string, body any, cmd match.Command) error {
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) { return tx.Act(id, cmd) })
}

// changeGame is write for what answers with the game as the caller sees it.
func (s *Server) changeGame(c echo.Context, body any, do func(*models.Tx) (*models.Game, error)) error {
	viewer := s.viewer(c, callerOf(c))
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		game, err := do(tx)
		return viewer.reply(http.StatusOK, game), err
	})
}
