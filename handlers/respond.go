package handlers

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/models"
)

// reply renders a response. It is a function so that the work can wait until after the commit.
type reply func() (models.Response, error)

func replyWith(status int, body any) reply {
	return func() (models.Response, error) { return encode(status, body) }
}

func noContent() (models.Response, error) { return models.Response{Status: http.StatusNoContent}, nil }

func encode(status int, body any) (models.Response, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, 1536))
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(body)
	return models.Response{Status: status, Body: buffer.Bytes()}, err
}

func setHeaders(c echo.Context, response models.Response) {
	header := c.Response().Header()
	if header.Get(echo.HeaderCacheControl) == "" {
		header.Set(echo.HeaderCacheControl, "no-store")
	}
	if response.Location != "" {
		header.Set(echo.HeaderLocation, response.Location)
	}
	if response.Replayed {
		header.Set("Idempotent-Replayed", "true")
	}
}

func send(c echo.Context, response models.Response) error {
	setHeaders(c, response)
	switch {
	case len(response.Body) == 0:
		return c.NoContent(response.Status)
	case response.Status >= http.StatusBadRequest:
		return c.Blob(response.Status, "application/problem+json", response.Body)
	default:
		return c.Blob(response.Status, echo.MIMEApplicationJSON, response.Body)
	}
}

func (r reply) send(c echo.Context) error {
	response, err := r()
	if err != nil {
		return err
	}
	return send(c, response)
}

func sendOK(c echo.Context, body any) error { return replyWith(http.StatusOK, body).send(c) }
