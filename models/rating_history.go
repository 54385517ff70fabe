package models

import (
	"context"
	"math"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/rating"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// SideRating is a player's present rating on one side of one variant.
type SideRating struct {
	Variant, Side string
	rating.Rating
	Games int
}

func ratingsOf(q *gorm.DB, playerID string, now time.Time) ([]SideRating, error) {
	records, err := findRatings(q, "WHERE player_id = ? AND games > 0 ORDER BY variant, side", playerID)
	ratings := make([]SideRating, len(records))
	for i, r := range records {
		ratings[i] = SideRating{Variant: r.variant, Side: r.side, Rating: r.At(now), Games: r.Games}
	}
	return ratings, err
}

// Ratings returns a player's ratings, whether or not they have a profile.
func (s *Store) Ratings(ctx context.Context, playerID string) ([]SideRating, error) {
	return read(ctx, s, func(q *gorm.DB) ([]SideRating, error) { return ratingsOf(q, playerID, s.Now()) })
}

// RatingChange is what a game, or a ruling on it, did to a rating.
type RatingChange struct {
	Variant, Side, GameID     string
	Rating, Deviation, Change float64
	Correction                bool
	At                        time.Time `gorm:"-"`
}

// RatingFilter narrows a rating history. The zero value lets all through.
type RatingFilter struct{ Variant, Side string }

// RatingHistory lists the changes to the ratings of a player who has a profile, newest first.
func (s *Store) RatingHistory(ctx context.Context, ref string, filter RatingFilter, page Page) (List[RatingChange], error) {
	return read(ctx, s, func(q *gorm.DB) (List[RatingChange], error) {
		player, err := findListed(q, ref)
		if err != nil {
			return List[RatingChange]{}, err
		}
		return findRatingChanges(q, player.ID, filter, page)
	})
}

// RatingChanges is the whole history of a player, whether or not they have a profile.
func (s *Store) RatingChanges(ctx context.Context, playerID string, page Page) (List[RatingChange], error) {
	return read(ctx, s, func(q *gorm.DB) (List[RatingChange], error) {
		return findRatingChanges(q, playerID, RatingFilter{}, page)
	})
}

func findRatingChanges(q *gorm.DB, playerID string, filter RatingFilter, page Page) (List[RatingChange], error) {
	after, err := page.after("ratings", place{seq: math.MaxInt64})
	if err != nil {
		return List[RatingChange]{}, err
	}
	// One index range for each rating, so that a long history costs nothing.
	var ranges []string
	var args []any
	for _, variant := range engine.Variants() {
		for _, side := range []string{engine.Goats.String(), engine.Tigers.String()} {
			if (filter.Variant == "" || filter.Variant == variant.ID()) && (filter.Side == "" || filter.Side == side) {
				ranges = append(ranges, `SELECT * FROM (SELECT seq, variant, side, game_id, rating, deviation, change, correction, at AS millis
					FROM rating_changes `+ratingByKey+" AND seq < ? ORDER BY seq DESC LIMIT ?) AS newest")
				args = append(args, playerID, variant.ID(), side, after.seq, page.Limit+1)
			}
		}
	}
	type row struct {
		Seq, Millis int64
		RatingChange
	}
	var rows []row
	if err := q.Raw(strings.Join(ranges, " UNION ALL ")+" ORDER BY seq DESC LIMIT ?", append(args, page.Limit+1)...).Scan(&rows).Error; err != nil {
		return List[RatingChange]{}, err
	}
	return paged(page, "ratings", rows, func(r *row) place { return place{seq: r.Seq} }, func(r *row) (RatingChange, error) {
		r.At = db.FromMillis(r.Millis)
		return r.RatingChange, nil
	})
}
