package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// RequestSignIn has a code mailed to an address, if a player has confirmed it. The answer doesn't say.
func (s *Server) RequestSignIn(c echo.Context, _ api.RequestSignInParams) error {
	body, err := decodeForMail[api.SignInRequest](s, c)
	if err != nil {
		return err
	}
	address, err := parseEmail(body.Email)
	if err != nil {
		return err
	}
	client := middleware.Client(c)
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		if err := refundOnAbort(tx)(s.limits.TakeSignIn(client)); err != nil {
			return nil, err
		}
		return accepted, tx.RequestSignIn(address, requestLanguage(c))
	})
}

func accepted() (models.Response, error) { return models.Response{Status: http.StatusAccepted}, nil }

// RedeemSignIn trades a mailed code, or one from the operator, for a token.
func (s *Server) RedeemSignIn(c echo.Context, _ api.RedeemSignInParams) error {
	body, err := decode[api.CodeRequest](c)
	code := input.MailCode(body.Code)
	if !models.IsRecoveryCode(code) {
		err = cmp.Or(s.requireMail(), err)
	}
	if err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		player, token, err := tx.RedeemSignIn(code)
		return replyWith(http.StatusCreated, api.NewPlayer{
			ID: player.ID, Name: player.Name, CreatedAt: api.Time(player.CreatedAt), Token: token.Secret,
		}), err
	})
}
