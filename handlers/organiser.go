package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// StartTournament answers once the first round's games have begun, or have been announced.
func (s *Server) StartTournament(c echo.Context, id api.TournamentID, _ api.StartTournamentParams) error {
	viewer := s.viewer(c, callerOf(c))
	response, err := s.commit(c, nil, func(tx *models.Tx) (reply, error) {
		t, err := tx.StartTournament(callerOf(c), id)
		return viewer.tournamentReply(http.StatusOK, t), err
	})
	if err == nil && response.Status == http.StatusOK {
		err = s.store.Direct(c.Request().Context(), id)
	}
	if err != nil {
		return err
	}
	return send(c, response)
}

// CancelTournament ends a tournament early.
func (s *Server) CancelTournament(c echo.Context, id api.TournamentID, _ api.CancelTournamentParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.CancelTournament(callerOf(c), id) })
}

// LeaveTournament withdraws the caller.
func (s *Server) LeaveTournament(c echo.Context, id api.TournamentID, _ api.LeaveTournamentParams) error {
	viewer := s.viewer(c, callerOf(c))
	return s.write(c, nil, func(tx *models.Tx) (reply, error) {
		t, err := tx.LeaveTournament(callerOf(c), id)
		return viewer.tournamentReply(http.StatusOK, t), err
	})
}

// RemoveFromTournament withdraws a player for the organiser.
func (s *Server) RemoveFromTournament(c echo.Context, id api.TournamentID, _ api.RemoveFromTournamentParams) error {
	body, err := decode[api.RemovePlayerRequest](c)
	if err != nil {
		return err
	}
	var f form
	player := field(&f, "/player", &body.Player, parsePlayerID)
	if err := f.err(); err != nil {
		return err
	}
	viewer := s.viewer(c, callerOf(c))
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		t, err := tx.RemoveFromTournament(callerOf(c), id, *player)
		return viewer.tournamentReply(http.StatusOK, t), err
	})
}

// RuleInTournament sets a game's result for the organiser.
func (s *Server) RuleInTournament(c echo.Context, id api.TournamentID, _ api.RuleInTournamentParams) error {
	body, err := decode[api.TournamentRulingRequest](c)
	if err != nil {
		return err
	}
	var f form
	gameID := field(&f, "/game_id", &body.GameID, parsePlayerID)
	result := field(&f, "/result", &body.Result, oneOf(match.GoatsWin, match.TigersWin, match.Drawn, match.Void))
	note := field(&f, "/note", &body.Note, input.Note)
	if err := f.err(); err != nil {
		return err
	}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) {
		return tx.RuleInTournament(callerOf(c), id, *gameID, match.Rule{Result: *result, Note: *note})
	})
}
