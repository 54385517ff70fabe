package middleware

import (
	"crypto/sha256"
	"crypto/subtle"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/limit"
	"github.com/tigergoat/tigergoat/models"
)

// adminRoutes begins the path of every operation with the admin scope.
const adminRoutes = "/v1/admin/"

// authenticateOperator is Store.Authenticate on an admin route.
// An address that has guessed too often waits whatever it sends, or the answers would still tell right from wrong.
func (a Admission) authenticateOperator(c echo.Context, client limit.Client, token string) (*models.Caller, error) {
	if err := a.Limits.CheckAdminGuesses(client); err != nil {
		return nil, err
	}
	// Digests have one length, so the time doesn't give away the token's either.
	shown, wanted := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(a.AdminToken))
	if subtle.ConstantTimeCompare(shown[:], wanted[:]) == 1 {
		return models.Operator(token), nil
	}
	player, err := a.Store.Authenticate(c.Request().Context(), token)
	if err == nil || refusal.CodeOf(err) == refusal.Banned {
		return player, err
	}
	a.Limits.ChargeAdminGuess(client)
	if refusal.CodeOf(err) == refusal.Unauthenticated {
		err = cause.AdminTokenWrong.New("this is not the admin token; send the one that the server was given as --admin-token")
	}
	return nil, err
}
