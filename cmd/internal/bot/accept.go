package bot

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/engine"
)

// firstRating stands in for a player who has none.
const firstRating = 1500

// Accept narrows the challenges that a bot takes. The zero value takes all.
type Accept struct {
	Variant      []string `env:"-" placeholder:"NAME" suggest:"bagh-chal,puli-meka" help:"Only these variants. With --challenge, the one to play (default: bagh-chal)."`
	DefaultRules bool     `env:"-" help:"Only games by the default rules, and so no options and no house rules."`
	MinTime      duration `env:"-" placeholder:"TIME" help:"Only clocks with at least this much for a move. A time bank counts as its increment plus a 40th."`
	MaxTime      duration `env:"-" placeholder:"TIME" help:"Only clocks with at most this much for a move, and so no game without one."`
	MinRating    int      `env:"-" placeholder:"N" help:"Only challengers rated at least this. No rating counts as 1500."`
	MaxRating    int      `env:"-" placeholder:"N" help:"Only challengers rated at most this."`
	Rated        bool     `env:"-" xor:"rated" help:"Only rated games, which need --handle. With --challenge, play rated."`
	Casual       bool     `env:"-" xor:"rated" help:"Only games that are not rated."`
	NoBots       bool     `env:"-" help:"Only people."`
	MaxGames     int      `env:"-" placeholder:"N" help:"Only while fewer games than this are running."`
}

// normalise checks the flags, and replaces the variants' aliases with their ids.
func (a *Accept) normalise() error {
	for i, name := range a.Variant {
		variant, err := engine.LookupVariant(name)
		if err != nil {
			return fmt.Errorf("--variant: %w", err)
		}
		a.Variant[i] = variant.ID()
	}
	switch {
	case min(a.MinRating, a.MaxRating, a.MaxGames) < 0:
		return errors.New("--min-rating, --max-rating and --max-games can't be negative")
	case a.MaxRating > 0 && a.MinRating > a.MaxRating:
		return errors.New("--min-rating is above --max-rating, so no challenge would do")
	case a.MaxTime.Duration > 0 && a.MinTime.Duration > a.MaxTime.Duration:
		return errors.New("--min-time is above --max-time, so no challenge would do")
	}
	return nil
}

// objection is the API's reason for declining a challenge, or "" if there is none.
func (a *Accept) objection(ctx context.Context, api *client.Client, game *client.Game) (string, error) {
	challenger, perMove := game.Players[0], timePerMove(game)
	switch {
	case len(a.Variant) > 0 && !slices.Contains(a.Variant, game.Variant), a.DefaultRules && game.Differences() != "":
		return "rules", nil
	case perMove < a.MinTime.Duration, a.MaxTime.Duration > 0 && perMove > a.MaxTime.Duration:
		return "clock", nil
	case a.NoBots && challenger.Bot:
		return "no-bots", nil
	case a.Rated && !game.Rated, a.Casual && game.Rated:
		return "rated", nil
	case a.MinRating == 0 && a.MaxRating == 0:
		return "", nil
	}
	rating, err := ratingOf(ctx, api, challenger, game.Variant)
	if err == nil && (rating < float64(a.MinRating) || a.MaxRating > 0 && rating > float64(a.MaxRating)) {
		return "rated", nil
	}
	return "", err
}

// ratingOf is a player's rating on the side that they will play, or the mean of both while that is open.
func ratingOf(ctx context.Context, api *client.Client, player client.Player, variant string) (float64, error) {
	var profile struct {
		Ratings []struct {
			Variant string  `json:"variant"`
			Side    string  `json:"side"`
			Rating  float64 `json:"rating"`
		} `json:"ratings"`
	}
	// A player without a handle has no profile.
	if err := api.Get(ctx, "/v1/players/"+url.PathEscape(player.ID), &profile); err != nil && !client.HasCode(err, "not-found") {
		return 0, err
	}
	bySide := map[string]float64{"goats": firstRating, "tigers": firstRating}
	for _, r := range profile.Ratings {
		if r.Variant == variant {
			bySide[r.Side] = r.Rating
		}
	}
	if player.Side != "" {
		return bySide[player.Side], nil
	}
	return (bySide["goats"] + bySide["tigers"]) / 2, nil
}
