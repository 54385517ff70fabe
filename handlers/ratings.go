package handlers

import (
	"cmp"
	"math"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ListRatingChanges lists the rating history on a profile.
func (s *Server) ListRatingChanges(c echo.Context, player api.PlayerRef, params api.ListRatingChangesParams) error {
	variant, badVariant := queryValue("variant", params.Variant, parseVariantID)
	side, badSide := queryChoice("side", params.Side, engine.Goats.String(), engine.Tigers.String())
	if err := cmp.Or(badVariant, badSide); err != nil {
		return err
	}
	list, err := s.store.RatingHistory(c.Request().Context(), player, models.RatingFilter{Variant: variant, Side: side}, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.RatingChangeList{Next: optional(list.Next), Items: mapped(list.Items, ratingChangeView)})
}

// GetLeaderboard lists the best people or bots of a variant.
func (s *Server) GetLeaderboard(c echo.Context, id api.VariantID, params api.GetLeaderboardParams) error {
	variant, err := engine.LookupVariant(id)
	if err != nil {
		return cause.NoSuchRoute.New("%s", err)
	}
	list, err := s.store.Leaderboard(c.Request().Context(), variant.ID(), valueOr(params.Bot, false), page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.Leaderboard{Next: optional(list.Next), Items: mapped(list.Items, leaderView)})
}

// hundredths rounds rating points for show. Adding 0 turns a negative zero into a plain one.
func hundredths(points float64) float64 { return math.Round(points*100)/100 + 0 }

func leaderView(l models.Leader) api.LeaderboardEntry {
	return api.LeaderboardEntry{
		Rank: l.Rank, Player: summaryView(l.Player), Rating: l.Rating, Goats: hundredths(l.Goats), Tigers: hundredths(l.Tigers), Games: l.Games,
	}
}

func ratingView(r models.SideRating) api.Rating {
	return api.Rating{
		Variant: r.Variant, Side: api.Side(r.Side), Rating: hundredths(r.Value), Deviation: hundredths(r.Deviation),
		Games: r.Games, Provisional: r.Provisional(),
	}
}

func ratingChangeView(r models.RatingChange) api.RatingChange {
	return api.RatingChange{
		Variant: r.Variant, Side: api.Side(r.Side), Rating: hundredths(r.Rating), Deviation: hundredths(r.Deviation),
		Change: hundredths(r.Change), GameID: r.GameID, Correction: optional(r.Correction), At: api.Time(r.At),
	}
}

// addRating adds what a rated game shows of the rating of the player in a seat.
func addRating(view *api.GamePlayer, g *models.Game, seat match.Seat) {
	shown, change, known := g.RatingOf(seat)
	if known {
		view.Rating, view.Provisional = new(hundredths(shown.Value)), new(shown.Provisional())
	}
	if change != nil {
		view.RatingChange = new(hundredths(*change))
	}
}
