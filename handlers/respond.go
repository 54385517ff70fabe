package handlers

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
)

// The bounds of an Idempotency-Key. Without a token the key is the only secret, so it must be long.
const (
	minGuestKeyLength = 20
	maxKeyLength      = 255
)

// reply renders an answer. It is a function so that the work can wait until the transaction is over.
type reply func() (models.Answer, error)

func replyWith(status int, body any) reply {
	return func() (models.Answer, error) { return encode(status, body) }
}

func noContent() (models.Answer, error) { return models.Answer{Status: http.StatusNoContent}, nil }

func encode(status int, body any) (models.Answer, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, 1536))
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(body)
	return models.Answer{Status: status, Body: buffer.Bytes()}, err
}

func send(c echo.Context, answer models.Answer) error {
	header := c.Response().Header()
	if header.Get(echo.HeaderCacheControl) == "" {
		header.Set(echo.HeaderCacheControl, "no-store")
	}
	if answer.Location != "" {
		header.Set(echo.HeaderLocation, answer.Location)
	}
	if answer.Replayed {
		header.Set("Idempotent-Replayed", "true")
	}
	switch {
	case len(answer.Body) == 0:
		return c.NoContent(answer.Status)
	case answer.Status >= http.StatusBadRequest:
		return c.Blob(answer.Status, "application/problem+json", answer.Body)
	default:
		return c.Blob(answer.Status, echo.MIMEApplicationJSON, answer.Body)
	}
}

func (r reply) send(c echo.Context) error {
	answer, err := r()
	if err != nil {
		return err
	}
	return send(c, answer)
}

func sendOK(c echo.Context, body any) error { return replyWith(http.StatusOK, body).send(c) }

// write runs a change in a transaction, and answers once it is on disk.
// The body is the decoded request: with an Idempotency-Key, it tells a repeat from a misuse.
func (s *Server) write(c echo.Context, body any, change func(*models.Tx) (reply, error)) error {
	if keys := c.Request().Header.Values("Idempotency-Key"); len(keys) > 0 && c.Request().Method == http.MethodPost {
		return s.writeOnce(c, keys[0], body, change)
	}
	var result reply
	err := s.store.WriteGame(c.Request().Context(), c.Param("id"), func(tx *models.Tx) (err error) {
		result, err = change(tx)
		return err
	})
	if err != nil {
		return err
	}
	return result.send(c)
}

func (s *Server) writeOnce(c echo.Context, key string, body any, change func(*models.Tx) (reply, error)) error {
	attempt, err := newAttempt(c, key, body)
	if err != nil {
		return err
	}
	var answer models.Answer
	err = s.store.WriteGame(c.Request().Context(), c.Param("id"), func(tx *models.Tx) (err error) {
		answer, err = tx.Once(attempt, func() (models.Answer, error) {
			result, err := change(tx)
			if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.RetryAfter == 0 {
				return problem(c, refused)
			}
			if err != nil {
				return models.Answer{}, err
			}
			return result()
		})
		return err
	})
	if err != nil {
		return err
	}
	return send(c, answer)
}

func newAttempt(c echo.Context, key string, body any) (models.Attempt, error) {
	if len(key) >= 2 && strings.HasPrefix(key, `"`) && strings.HasSuffix(key, `"`) {
		key = key[1 : len(key)-1]
	}
	caller := callerOf(c)
	switch {
	case key == "" || len(key) > maxKeyLength:
		return models.Attempt{}, refusal.New(refusal.MalformedRequest, "an Idempotency-Key has 1 to %d characters; a random UUID will do", maxKeyLength)
	case caller == nil && len(key) < minGuestKeyLength:
		return models.Attempt{}, refusal.New(refusal.MalformedRequest,
			"without a token the Idempotency-Key is your only secret, so it needs %d characters or more; a random UUID will do", minGuestKeyLength)
	}
	canonical, err := json.Marshal(body)
	return models.Attempt{Caller: caller, Key: key, Request: c.Request().URL.Path + " " + string(canonical)}, err
}
