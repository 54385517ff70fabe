package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// CreateTournament opens a tournament for joining.
func (s *Server) CreateTournament(c echo.Context, _ api.CreateTournamentParams) error {
	body, err := decode[api.CreateTournamentRequest](c)
	if err != nil {
		return err
	}
	var f form
	settings := parseTournamentSettings(&f, api.UpdateTournamentRequest{
		Name: &body.Name, Listed: body.Listed, StartsAt: body.StartsAt, MaxPlayers: body.MaxPlayers, Rounds: body.Rounds, GroupSize: body.GroupSize,
	})
	name := field(&f, "/organiser_name", body.OrganiserName, allowedName)
	terms, err := parseTournamentTerms(&f, body)
	if err != nil {
		return err
	}
	caller, err := callerOrGuest(c, name)
	if err != nil {
		return err
	}
	return s.writeAs(c, caller, body, func(tx *models.Tx) (reply, error) {
		t, err := tx.CreateTournament(caller, terms, settings)
		return s.viewer(c, caller).tournamentReply(http.StatusCreated, t), err
	})
}

// GetTournament shows a tournament.
func (s *Server) GetTournament(c echo.Context, id api.TournamentID) error {
	t, err := s.store.Tournament(c.Request().Context(), callerOf(c), id)
	if err != nil {
		return err
	}
	return s.viewer(c, callerOf(c)).tournamentReply(http.StatusOK, t).send(c)
}

// UpdateTournament changes a tournament's settings.
func (s *Server) UpdateTournament(c echo.Context, id api.TournamentID, _ api.UpdateTournamentParams) error {
	body, err := decode[api.UpdateTournamentRequest](c)
	if err != nil {
		return err
	}
	var f form
	settings := parseTournamentSettings(&f, body)
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		t, err := tx.UpdateTournament(callerOf(c), id, settings)
		return s.viewer(c, callerOf(c)).tournamentReply(http.StatusOK, t), err
	})
}

// JoinTournament enters the caller.
func (s *Server) JoinTournament(c echo.Context, id api.TournamentID, _ api.JoinTournamentParams) error {
	body, err := decode[api.JoinTournamentRequest](c)
	if err != nil {
		return err
	}
	caller, err := callerOrGuest(c, body.Name)
	if err != nil {
		return err
	}
	return s.writeAs(c, caller, body, func(tx *models.Tx) (reply, error) {
		t, err := tx.JoinTournament(caller, id, parseInvite(body.Invite))
		return s.viewer(c, caller).tournamentReply(http.StatusOK, t), err
	})
}
