package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// CreateGame opens a waiting room, or with pair takes the seat in one that fits.
func (s *Server) CreateGame(c echo.Context, _ api.CreateGameParams) error {
	body, err := decode[api.CreateGameRequest](c)
	if err != nil {
		return err
	}
	terms, err := s.parseTerms(body)
	if err != nil {
		return err
	}
	caller, err := callerOrGuest(c, body.Name)
	if err != nil {
		return err
	}
	return s.writeAs(c, caller, body, func(tx *models.Tx) (reply, error) {
		if terms.Pair {
			game, made, err := tx.Pair(caller, terms)
			return s.viewer(c, caller).reply(madeOrJoined(made), game), err
		}
		game, err := tx.CreateGame(caller, terms)
		return s.viewer(c, caller).reply(http.StatusCreated, game), err
	})
}

// UpdateGame changes the terms of a waiting room.
func (s *Server) UpdateGame(c echo.Context, id api.GameID, _ api.UpdateGameParams) error {
	body, err := decode[api.UpdateGameRequest](c)
	if err != nil {
		return err
	}
	var f form
	edit := match.Edit{
		Actor:      actor(c, body.Version),
		Side:       field(&f, "/side", body.Side, parseSide),
		Rules:      parseRules(&f, body.Rules, body.Setup),
		Time:       parseTimeControl(&f, body.TurnTime, body.TimeBank),
		NoVacation: refusesVacation(body.Vacation),
	}
	if err := f.err(); err != nil {
		return err
	}
	return s.act(c, id, body, edit)
}

// JoinGame takes the free seat.
func (s *Server) JoinGame(c echo.Context, id api.GameID, _ api.JoinGameParams) error {
	body, err := decode[api.JoinRequest](c)
	if err != nil {
		return err
	}
	caller, err := callerOrGuest(c, body.Name)
	if err != nil {
		return err
	}
	return s.writeAs(c, caller, body, func(tx *models.Tx) (reply, error) {
		game, err := tx.Join(caller, id, parseInvite(body.Invite), body.Version)
		return s.viewer(c, caller).reply(http.StatusOK, game), err
	})
}

// CheckInvite says whether joining would work.
func (s *Server) CheckInvite(c echo.Context, id api.GameID) error {
	body, err := decode[api.CheckInviteRequest](c)
	if err != nil {
		return err
	}
	if err := s.store.CheckInvite(c.Request().Context(), s.viewer(c, callerOf(c)).playerID(), id, parseInvite(body.Invite)); err != nil {
		return err
	}
	return reply(noContent).send(c)
}

// parseInvite returns "" for an absent invite. People paste the whole link as often as the part after the #.
func parseInvite(typed *string) string {
	invite := valueOr(typed, "")
	return strings.ToLower(strings.TrimSpace(invite[strings.LastIndexByte(invite, '#')+1:]))
}

// StartGame begins the game in a full waiting room.
func (s *Server) StartGame(c echo.Context, id api.GameID, _ api.StartGameParams) error {
	body, err := decode[api.ActionRequest](c)
	if err != nil {
		return err
	}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) { return tx.Start(id, actor(c, body.Version)) })
}

// LeaveGame cancels a room, frees a seat or resigns.
func (s *Server) LeaveGame(c echo.Context, id api.GameID, _ api.LeaveGameParams) error {
	body, err := decode[api.LeaveRequest](c)
	if err != nil {
		return err
	}
	var f form
	reason := field(&f, "/reason", body.Reason, oneOf("later", "clock", "rules", "rated", "no-bots"))
	if err := f.err(); err != nil {
		return err
	}
	return s.act(c, id, body, match.Leave{Actor: actor(c, body.Version), Reason: valueOr(reason, "")})
}

// RematchGame makes or joins the game that follows a finished one.
func (s *Server) RematchGame(c echo.Context, id api.GameID, _ api.RematchGameParams) error {
	body, err := decode[api.ActionRequest](c)
	if err != nil {
		return err
	}
	caller := callerOf(c)
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		game, made, err := tx.Rematch(caller, id, body.Version)
		return s.viewer(c, caller).reply(madeOrJoined(made), game), err
	})
}

func madeOrJoined(made bool) (status int) {
	if made {
		return http.StatusCreated
	}
	return http.StatusOK
}
