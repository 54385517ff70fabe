package handlers

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// ListMessages lists what the two players have written.
func (s *Server) ListMessages(c echo.Context, id api.GameID, params api.ListMessagesParams) error {
	list, err := s.store.Messages(c.Request().Context(), id, callerOf(c).PlayerID, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.MessageList{Next: optional(list.Next), Items: mapped(list.Items, messageView)})
}

// SendMessage writes to the other player.
func (s *Server) SendMessage(c echo.Context, id api.GameID, _ api.SendMessageParams) error {
	body, err := decode[api.SendMessageRequest](c)
	if err != nil {
		return err
	}
	var f form
	text := field(&f, "/text", &body.Text, input.Message)
	if err := f.err(); err != nil {
		return err
	}
	response, err := s.commit(c, body, func(tx *models.Tx) (reply, error) {
		sent, err := tx.Say(id, match.Say{Actor: actor(c, body.Version), Text: *text})
		return func() (models.Response, error) {
			return models.Response{Status: http.StatusCreated, Message: sent}, nil
		}, err
	})
	if err == nil && response.Message != nil {
		response.Body, err = s.messageBody(c, response.Message)
	}
	if err != nil {
		return err
	}
	return send(c, response)
}

// MarkMessagesRead lowers the caller's count of unread messages.
func (s *Server) MarkMessagesRead(c echo.Context, id api.GameID, _ api.MarkMessagesReadParams) error {
	body, err := decode[api.MarkReadRequest](c)
	if err != nil {
		return err
	}
	var f form
	through := valueOr(field(&f, "/through", body.Through, parseMessageID), 0)
	if err := f.err(); err != nil {
		return err
	}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) { return tx.MarkRead(id, callerOf(c).PlayerID, through) })
}

func parseMessageID(text string) (int64, error) {
	id, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || id < 1 {
		return 0, cause.BadField.New("it is not a message's id; pass one unchanged, or leave the field out")
	}
	return id, nil
}

func (s *Server) messageBody(c echo.Context, sent *models.MessageRef) ([]byte, error) {
	message, err := s.store.Message(c.Request().Context(), sent)
	if err != nil {
		return nil, err
	}
	response, err := encode(http.StatusCreated, messageView(message))
	return response.Body, err
}

func messageView(m models.Message) api.Message {
	erased := m.Text == "" // nobody can send an empty one
	return api.Message{ID: m.ID, PlayerID: m.PlayerID, Text: m.Text, Erased: optional(erased), At: api.Time(m.At)}
}
