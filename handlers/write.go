package handlers

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/limit"
	"github.com/tigergoat/tigergoat/models"
)

// The bounds of an Idempotency-Key. Without a token the key is the only secret, so it must be long.
const (
	minGuestKeyLength = 20
	maxKeyLength      = 255
)

// change prepares a write and its reply. After a conflict it is called again.
type change func(*models.Tx) (reply, error)

// write makes a change, and answers once it is on disk.
// The body is the decoded request: with an Idempotency-Key, it tells a repeat from a misuse.
func (s *Server) write(c echo.Context, body any, prepare change) error {
	response, err := s.commit(c, body, prepare)
	if err != nil {
		return err
	}
	return s.sendGame(c, response)
}

// commit is write without the sending.
func (s *Server) commit(c echo.Context, body any, prepare change) (models.Response, error) {
	if keys := c.Request().Header.Values("Idempotency-Key"); len(keys) > 0 {
		return s.commitOnce(c, keys[0], body, prepare)
	}
	var render reply
	if err := s.store.Write(c.Request().Context(), func(tx *models.Tx) (err error) {
		render, err = s.charged(c, tx, prepare)
		return err
	}); err != nil {
		return models.Response{}, err
	}
	return render()
}

// commitOnce renders the response before the commit, as it is stored with the change.
func (s *Server) commitOnce(c echo.Context, text string, body any, prepare change) (response models.Response, err error) {
	key, err := idempotencyKey(c, text, body)
	if err != nil {
		return response, err
	}
	err = s.store.Write(c.Request().Context(), func(tx *models.Tx) (err error) {
		response, err = tx.Idempotent(key, func() (models.Response, error) {
			render, err := s.charged(c, tx, prepare)
			if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.RetryAfter == 0 {
				return problem(c, refused)
			}
			if err != nil {
				return models.Response{}, err
			}
			return render()
		})
		return err
	})
	return response, err
}

// charged prepares a change, and charges its sender for the further writes that it will cause.
func (s *Server) charged(c echo.Context, tx *models.Tx, prepare change) (reply, error) {
	if err := tx.RefuseBanned(callerOf(c)); err != nil {
		return nil, err
	}
	if err := requireETag(c, tx); err != nil {
		return nil, err
	}
	render, err := prepare(tx)
	if err != nil {
		return nil, err
	}
	further, err := tx.FurtherWrites()
	if err != nil || further == 0 || callerOf(c).Scope == models.AdminScope {
		return render, err
	}
	return render, refundOnAbort(tx)(s.limits.TakeExtraWrites(callerOf(c).PlayerID, further))
}

// refundOnAbort takes the result of charging a quota, which is then spent only if the write commits.
func refundOnAbort(tx *models.Tx) func(limit.Refund, error) error {
	return func(refund limit.Refund, err error) error {
		if err == nil {
			tx.OnAbort(refund)
		}
		return err
	}
}

func idempotencyKey(c echo.Context, key string, body any) (models.IdempotencyKey, error) {
	if len(key) >= 2 && strings.HasPrefix(key, `"`) && strings.HasSuffix(key, `"`) {
		key = key[1 : len(key)-1]
	}
	caller := callerOf(c)
	switch {
	case key == "" || len(key) > maxKeyLength:
		return models.IdempotencyKey{}, cause.KeyLength.New("an Idempotency-Key has 1 to %d characters; a random UUID will do", maxKeyLength)
	case caller == nil && len(key) < minGuestKeyLength:
		return models.IdempotencyKey{}, cause.KeyTooShortForGuest.New(
			"without a token the Idempotency-Key is your only secret, so it needs %d characters or more; a random UUID will do", minGuestKeyLength)
	}
	canonical, err := json.Marshal(body)
	request := c.Request().URL.Path + " " + string(canonical)
	if method := c.Request().Method; method != http.MethodPost { // which the responses stored by 0.1.0 leave out
		request = method + " " + request
	}
	return models.IdempotencyKey{Caller: caller, Key: key, Request: request}, err
}
