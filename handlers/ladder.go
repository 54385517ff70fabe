package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ChallengeOnLadder starts a match for a place on a ladder.
func (s *Server) ChallengeOnLadder(c echo.Context, id api.TournamentID, _ api.ChallengeOnLadderParams) error {
	body, err := decode[api.LadderChallengeRequest](c)
	if err != nil {
		return err
	}
	var f form
	opponent := field(&f, "/opponent", &body.Opponent, parsePlayerID)
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		m, err := tx.ChallengeOnLadder(callerOf(c), id, *opponent)
		return replyWith(http.StatusCreated, matchView(m)), err
	})
}
