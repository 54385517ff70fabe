package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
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

// reindexCost is how many changes it counts for to rewrite the keys under which a player is found.
const reindexCost = 10

// UpdateMe changes the caller's name, handle or settings.
func (s *Server) UpdateMe(c echo.Context, _ api.UpdateMeParams) error {
	body, err := decode[api.UpdateMeRequest](c)
	if err != nil {
		return err
	}
	caller := callerOf(c)
	change, err := parsePlayerChange(caller, body)
	if err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		player, err := tx.UpdatePlayer(caller.PlayerID, change)
		if err == nil && player.Handle != "" {
			err = refundOnAbort(tx)(s.limits.TakeExtraWrites(player.ID, reindexCost))
		}
		return replyWith(http.StatusOK, playerView(player)), err
	})
}

func parsePlayerChange(caller *models.Caller, body api.UpdateMeRequest) (models.PlayerChange, error) {
	if body == (api.UpdateMeRequest{}) {
		return models.PlayerChange{}, cause.FieldMissing.At("/name", "there is nothing to change; give a name, handle, challenges, language or bot")
	}
	if body.Handle != nil && caller.Scope != models.FullScope {
		return models.PlayerChange{}, cause.TokenPlayOnly.New("this token may not change your handle; use one with the full scope")
	}
	var f form
	change := models.PlayerChange{
		Name:       field(&f, "/name", body.Name, allowedName),
		Handle:     field(&f, "/handle", body.Handle, allowedHandle),
		Challenges: field(&f, "/challenges", body.Challenges, oneOf(models.FromAnyone, models.FromKnown, models.FromNobody)),
		Language:   field(&f, "/language", body.Language, func(tag string) (string, error) { return input.Language(tag, models.Languages) }),
		Bot:        body.Bot,
	}
	return change, f.err()
}

func playerView(p models.Player) api.Player {
	return api.Player{
		ID: p.ID, Name: p.Name, CreatedAt: api.Time(p.CreatedAt),
		Handle: optional(p.Handle), Challenges: new(api.Challenges(p.Challenges)), Language: optional(p.Language), Bot: &p.Bot,
	}
}
