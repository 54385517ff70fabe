package account

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/url"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
)

// Games is `tigergoat games`.
type Games struct {
	session.Flags
	Status   []string `enum:"active,waiting,finished,cancelled" env:"-" placeholder:"STATUS" xor:"filter" help:"Only games that are active, waiting, finished or cancelled. Repeatable."`
	Awaiting bool     `env:"-" xor:"filter" help:"Only games that await a move or an answer from you, nearest deadline first."`
	JSON     bool     `env:"-" help:"Print an array of games as the API gives them."`
	listing.Limit
}

// Help is shown by --help.
func (*Games) Help() string {
	return `Unfinished games come first.

Examples:

  tigergoat games
  tigergoat games --awaiting --json`
}

// Run lists the games.
func (c *Games) Run(ctx context.Context) error {
	s, err := signedIn(c.Flags)
	if err != nil {
		return err
	}
	games, err := listing.Take(c.Limit, c.games(ctx, s.Client))
	if err != nil {
		return err
	}
	if c.JSON {
		texts := make([]json.RawMessage, len(games))
		for i, game := range games {
			texts[i] = game.JSON
		}
		return listing.JSON(texts)
	}
	if len(games) == 0 {
		_, err := fmt.Printf("No games to list on %s.\n", s.URL)
		return err
	}
	var me client.Player
	if err := s.Get(ctx, "/v1/me", &me); err != nil {
		return err
	}
	return listing.Table(rows(games, me.ID)...)
}

// rows leaves out the last column if every game has the default rules.
func rows(games []client.Game, me string) [][]string {
	rows := [][]string{{"ID", "VARIANT", "SIDE", "OPPONENT", "STATE", "DEADLINE", "RULES"}}
	for _, game := range games {
		rows = append(rows, []string{
			game.ID, game.Variant, game.YourSide, listing.Name(opponent(&game, me)), state(&game), listing.Time(game.Deadline), game.Differences(),
		})
	}
	if !slices.ContainsFunc(games, func(game client.Game) bool { return game.Differences() != "" }) {
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
	return rows
}

// games asks for one status after another, so that an old game in progress is not buried under finished ones.
func (c *Games) games(ctx context.Context, server *client.Client) iter.Seq2[client.Game, error] {
	if c.Awaiting {
		return client.List[client.Game](ctx, server, "/v1/me/games", url.Values{"needs": {"me"}})
	}
	statuses := c.Status
	if len(statuses) == 0 {
		statuses = []string{"active", "waiting", "finished", "cancelled"}
	}
	return func(yield func(client.Game, error) bool) {
		// A game may end between two requests.
		seen := map[string]bool{}
		for _, status := range statuses {
			for game, err := range client.List[client.Game](ctx, server, "/v1/me/games", url.Values{"status": {status}}) {
				if err == nil && seen[game.ID] {
					continue
				}
				seen[game.ID] = true
				if !yield(game, err) {
					return
				}
			}
		}
	}
}

// opponent is the other player in a seat, or else the one who is challenged.
func opponent(game *client.Game, me string) *client.Player {
	for _, seat := range game.Players {
		if seat.ID != me {
			return &seat
		}
	}
	return game.Opponent
}

func state(game *client.Game) string {
	if game.Status == "waiting" && game.Allows("join") {
		return "challenges you"
	}
	if game.Status == "waiting" && game.Allows("start") {
		return "yours to start"
	}
	if game.Status != "active" {
		return listing.Outcome(game)
	}
	text := "their move"
	if game.YourTurn {
		text = "your move"
	}
	if game.Allows("accept-draw") {
		text += ", draw offered"
	}
	if game.Allows("accept-takeback") {
		text += ", takeback asked"
	}
	return text
}
