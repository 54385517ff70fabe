package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// CreatePlayer makes a guest.
func (s *Server) CreatePlayer(c echo.Context, _ api.CreatePlayerParams) error {
	body, err := decode[api.CreatePlayerRequest](c)
	if err != nil {
		return err
	}
	guest, err := s.callerOrGuest(c, body.Name)
	if err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		player, err := tx.Enrol(guest)
		return replyWith(http.StatusCreated, api.NewPlayer{
			ID: player.ID, Name: player.Name, CreatedAt: api.Time(player.CreatedAt), Token: guest.GuestToken(),
		}), err
	})
}

// callerOrGuest returns the caller, or a new guest with the name if the request has no token.
func (s *Server) callerOrGuest(c echo.Context, typedName *string) (*models.Caller, error) {
	var f form
	name := field(&f, "/name", typedName, input.Name)
	if err := f.err(); err != nil {
		return nil, err
	}
	caller := callerOf(c)
	if caller == nil {
		return models.NewGuest(valueOr(name, "")), nil
	}
	if name == nil {
		return caller, nil
	}
	player, err := s.store.Player(c.Request().Context(), caller.PlayerID)
	if err == nil && player.Name != *name {
		err = refusal.Invalid("/name", "name is for a new guest, and your token says that you are %q; leave it out, or rename yourself with PATCH /v1/me", player.Name)
	}
	return caller, err
}

// GetMe shows the caller.
func (s *Server) GetMe(c echo.Context) error {
	player, err := s.store.Player(c.Request().Context(), callerOf(c).PlayerID)
	if err != nil {
		return err
	}
	return sendOK(c, playerView(player))
}

// UpdateMe renames the caller.
func (s *Server) UpdateMe(c echo.Context) error {
	body, err := decode[api.UpdateMeRequest](c)
	if err != nil {
		return err
	}
	var f form
	name := field(&f, "/name", &body.Name, input.Name)
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		player, err := tx.Rename(callerOf(c), *name)
		return replyWith(http.StatusOK, playerView(player)), err
	})
}

func playerView(p models.Player) api.Player {
	return api.Player{ID: p.ID, Name: p.Name, CreatedAt: api.Time(p.CreatedAt)}
}
