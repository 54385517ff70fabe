package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// CreatePlayer makes a guest.
func (s *Server) CreatePlayer(c echo.Context, _ api.CreatePlayerParams) error {
	body, err := decode[api.CreatePlayerRequest](c)
	if err != nil {
		return err
	}
	name, err := parseName(body.Name)
	if err != nil {
		return err
	}
	guest := models.NewGuest(name)
	return s.writeAs(c, guest, body, func(tx *models.Tx) (reply, error) {
		player, err := tx.Enrol(guest)
		return replyWith(http.StatusCreated, api.NewPlayer{
			ID: player.ID, Name: player.Name, CreatedAt: api.Time(player.CreatedAt), Token: guest.GuestToken(),
		}), err
	})
}

// writeAs is write for a caller who may be a new guest. Only a guest who is stored counts against the quota,
// so a refused request costs none, and the repeat of a lost answer works even at the limit.
func (s *Server) writeAs(c echo.Context, caller *models.Caller, body any, prepare change) error {
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		render, err := prepare(tx)
		if err == nil && caller.GuestToken() != "" {
			err = refundOnAbort(tx)(s.limits.TakeGuest(middleware.Client(c)))
		}
		return render, err
	})
}

// callerOrGuest returns the caller, or a new guest with the name if the request has no token.
func callerOrGuest(c echo.Context, typedName *string) (*models.Caller, error) {
	name, err := parseName(typedName)
	if err != nil {
		return nil, err
	}
	if caller := callerOf(c); caller != nil {
		caller.ClaimedName = name
		return caller, nil
	}
	return models.NewGuest(name), nil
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
func (s *Server) UpdateMe(c echo.Context, _ api.UpdateMeParams) error {
	body, err := decode[api.UpdateMeRequest](c)
	if err != nil {
		return err
	}
	name, err := parseName(cmp.Or(body.Name, new("")))
	if err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		player, err := tx.UpdatePlayer(callerOf(c).PlayerID, models.PlayerChange{Name: &name})
		return replyWith(http.StatusOK, playerView(player)), err
	})
}

func playerView(p models.Player) api.Player {
	return api.Player{ID: p.ID, Name: p.Name, CreatedAt: api.Time(p.CreatedAt)}
}
