package handlers

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/handlers/internal/plain"
	"github.com/tigergoat/tigergoat/models"
)

// sendGame is send for a response that may hold a game, which the request may want as text.
// The text is made from the JSON, so that a response stored for an Idempotency-Key can be replayed in either form.
func (s *Server) sendGame(c echo.Context, response models.Response) error {
	if !middleware.WantsText(c) {
		return send(c, response)
	}
	text, err := s.asText(response)
	if err != nil {
		return err
	}
	setHeaders(c, response)
	return c.String(response.Status, text)
}

func (s *Server) asText(response models.Response) (string, error) {
	if response.Status >= http.StatusBadRequest {
		var problem api.Problem
		err := json.Unmarshal(response.Body, &problem)
		return plain.Problem(problem), err
	}
	var game api.Game
	if err := json.Unmarshal(response.Body, &game); err != nil {
		return "", err
	}
	return plain.Game(game, s.store.Now())
}
