package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// accuracyGames is how many of a player's latest games are judged.
const accuracyGames = 20

// GetAccuracy tells the operator how often a player's moves kept the value.
func (s *Server) GetAccuracy(c echo.Context, player api.PlayerRef) error {
	d, err := s.store.Dossier(c.Request().Context(), player)
	if err != nil {
		return err
	}
	latest, err := s.store.GamesOf(c.Request().Context(), d.ID, models.FinishedAgainstPeople, models.Page{Limit: accuracyGames})
	if err != nil {
		return err
	}
	view, err := s.accuracy(c, d.ID, latest.Items...)
	if err != nil {
		return err
	}
	return sendOK(c, view)
}

// reportedAccuracy returns nil unless the report is open, and names a game that can be judged.
func (s *Server) reportedAccuracy(c echo.Context, r models.Report) (*api.Accuracy, error) {
	if r.Status != models.OpenReport || r.GameID == "" {
		return nil, nil
	}
	var view api.Accuracy
	g, err := s.store.Game(c.Request().Context(), r.GameID)
	if err == nil {
		view, err = s.accuracy(c, r.Player.ID, g)
	}
	if refusal.CodeOf(err) == refusal.NotFound { // a report outlasts a cancelled game
		return nil, nil
	}
	return optional(view), err
}

// accuracy judges a player's moves in those of the games that the tables cover.
func (s *Server) accuracy(c echo.Context, playerID string, games ...*models.Game) (api.Accuracy, error) {
	var played []study.Performance
	for _, g := range games {
		seat, seated := g.SeatOf(playerID)
		if !seated || !g.Started() || !s.options.Study.Solved(g.Game.RuleSet()) {
			continue
		}
		_, moves, err := s.store.GameWithMoves(c.Request().Context(), g.ID)
		if err != nil {
			return api.Accuracy{}, err
		}
		side, _ := g.SideOf(seat)
		played = append(played, study.Performance{Start: g.Game.RuleSet().NewGame(g.Start), Moves: moves, Side: side})
	}
	if len(played) == 0 {
		return api.Accuracy{}, nil
	}
	total, err := s.options.Study.Accuracy(c.Request().Context(), clientOf(c), played...)
	return api.Accuracy{Games: total.Games, Positions: total.Positions, Kept: total.Kept}, err
}
