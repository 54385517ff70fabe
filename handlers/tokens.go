package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// ListTokens lists the caller's tokens, without their secrets.
func (s *Server) ListTokens(c echo.Context, params api.ListTokensParams) error {
	caller := callerOf(c)
	list, err := s.store.Tokens(c.Request().Context(), caller.PlayerID, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.TokenList{Next: optional(list.Next), Items: mapped(list.Items, func(t models.Token) api.Token {
		return api.Token{
			ID: t.ID, Label: optional(t.Label), Scope: api.Scope(t.Scope), CreatedAt: api.Time(t.CreatedAt),
			ReadOnly: optional(t.ReadOnly), Current: t.ID == caller.TokenID,
		}
	})})
}

// CreateToken gives the caller a further token.
func (s *Server) CreateToken(c echo.Context, _ api.CreateTokenParams) error {
	body, err := decode[api.CreateTokenRequest](c)
	if err != nil {
		return err
	}
	var f form
	label := valueOr(field(&f, "/label", body.Label, input.Label), "")
	scope := valueOr(field(&f, "/scope", body.Scope, oneOf(models.PlayScope, models.FullScope)), models.PlayScope)
	readOnly := valueOr(body.ReadOnly, false)
	if readOnly && scope == models.FullScope {
		f.addError("/read_only", cause.ReadOnlyFullToken.New("a read-only token has the play scope; leave out scope or read_only"))
	}
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (_ reply, err error) {
		var t models.Token
		if readOnly {
			t, err = tx.CreateReadOnlyToken(callerOf(c), label)
		} else {
			t, err = tx.CreateToken(callerOf(c), label, scope)
		}
		return replyWith(http.StatusCreated, api.NewToken{
			ID: t.ID, Label: optional(t.Label), Scope: api.Scope(t.Scope), CreatedAt: api.Time(t.CreatedAt), Token: t.Secret,
			ReadOnly: optional(t.ReadOnly),
		}), err
	})
}

// RevokeToken ends one of the caller's tokens.
func (s *Server) RevokeToken(c echo.Context, id string, _ api.RevokeTokenParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.RevokeToken(callerOf(c), id) })
}
