package handlers

import (
	"bytes"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

func (s *Server) requireMail() error {
	if s.options.SendsMail {
		return nil
	}
	return cause.MailDisabled.New("this server sends no mail; its operator can turn that on with --smtp-url")
}

// decodeForMail is decode for a route that works only on a server that sends mail.
func decodeForMail[Body any](s *Server, c echo.Context) (Body, error) {
	if err := s.requireMail(); err != nil {
		return *new(Body), err
	}
	return decode[Body](c)
}

func parseEmail(typed string) (string, error) {
	var f form
	return valueOr(field(&f, "/email", &typed, input.Email), ""), f.err()
}

// requestLanguage is that of a mail to somebody who has chosen none.
func requestLanguage(c echo.Context) string {
	return input.AcceptedLanguage(c.Request().Header.Get("Accept-Language"), models.Languages)
}

// GetEmail shows the caller's address.
func (s *Server) GetEmail(c echo.Context) error {
	if err := s.requireMail(); err != nil {
		return err
	}
	email, err := s.store.Email(c.Request().Context(), callerOf(c).PlayerID)
	if err != nil {
		return err
	}
	return sendOK(c, emailView(email))
}

// SetEmail has a confirmation sent to an address, or subscribes the confirmed one again.
func (s *Server) SetEmail(c echo.Context, _ api.SetEmailParams) error {
	body, err := decodeForMail[api.SetEmailRequest](s, c)
	if err != nil {
		return err
	}
	address, err := parseEmail(body.Email)
	if err != nil {
		return err
	}
	caller, client := callerOf(c), middleware.Client(c)
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		email, err := tx.SetEmail(caller, address, requestLanguage(c), func() error { return refundOnAbort(tx)(s.limits.TakeConfirmation(client)) })
		return replyWith(http.StatusOK, emailView(email)), err
	})
}

// DeleteEmail forgets the caller's address.
func (s *Server) DeleteEmail(c echo.Context, _ api.DeleteEmailParams) error {
	if err := s.requireMail(); err != nil {
		return err
	}
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.DeleteEmail(callerOf(c)) })
}

// ConfirmEmail takes the code from a confirmation mail.
func (s *Server) ConfirmEmail(c echo.Context, _ api.ConfirmEmailParams) error {
	body, err := decodeForMail[api.CodeRequest](s, c)
	if err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		email, err := tx.ConfirmEmail(input.MailCode(body.Code))
		return replyWith(http.StatusOK, emailView(email)), err
	})
}

// UnsubscribeEmail takes the code from a notice.
func (s *Server) UnsubscribeEmail(c echo.Context, params api.UnsubscribeEmailParams) error {
	if err := s.requireMail(); err != nil {
		return err
	}
	raw, err := readBody(c)
	if err != nil {
		return err
	}
	var body api.UnsubscribeRequest
	if !isOneClickForm(raw) {
		if body, err = input.JSON[api.UnsubscribeRequest](raw); err != nil {
			return err
		}
	}
	if (params.Code == nil) == (body.Code == nil) {
		return cause.UnsubscribeCodeNotOnce.At("/code", `give the code from a notice once: as ?code= or as {"code": "..."}`)
	}
	code := input.MailCode(valueOr(params.Code, "") + valueOr(body.Code, ""))
	return s.write(c, code, func(tx *models.Tx) (reply, error) { return noContent, tx.Unsubscribe(code) })
}

// isOneClickForm knows the body of RFC 8058, URL-encoded or multipart. It is lenient, as a refusal would keep the mail coming.
func isOneClickForm(body []byte) bool {
	return bytes.Contains(body, []byte("List-Unsubscribe")) && bytes.Contains(body, []byte("One-Click"))
}

// openUnsubscribePage is for mail programs that open the one-click URL in a browser. It changes nothing.
func (s *Server) openUnsubscribePage(c echo.Context) error {
	if err := s.requireMail(); err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, "/unsubscribe#"+url.QueryEscape(c.QueryParam("code")))
}

func emailView(email models.Email) api.Email {
	if email.Replacement != "" {
		return api.Email{Email: email.Replacement, Subscribed: true, Replaces: &email.Address}
	}
	return api.Email{Email: email.Address, Confirmed: email.Confirmed, Subscribed: email.Subscribed}
}
