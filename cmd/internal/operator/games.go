package operator

import (
	"context"
	"net/url"
	"strconv"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
)

func showGames(games []client.Game) error {
	rows := [][]string{{"ID", "VARIANT", "PLIES", "CHANGED", "STATE", "PLAYERS"}}
	for _, game := range games {
		var seats string
		for i, seat := range game.Players {
			if i > 0 {
				seats += ", "
			}
			if seats += listing.Name(&seat); seat.Side != "" {
				seats += " as " + seat.Side
			}
		}
		rows = append(rows, []string{game.ID, game.Variant, strconv.Itoa(game.Ply), listing.Time(game.UpdatedAt), listing.Outcome(&game), seats})
	}
	return listing.Table(rows...)
}

type gamesCommand struct {
	playerArgument
	listing.Limit
}

func (*gamesCommand) Help() string { return example("games @stripes --limit 10") }

func (c *gamesCommand) Run(ctx context.Context, admin *Command) error {
	return list(ctx, admin, c.route()+"/games", nil, c.Limit, showGames)
}

type rulingCommand struct {
	Game   string `arg:"" json:"-" help:"The game's id."`
	Result string `arg:"" enum:"goats,tigers,draw,void" json:"result" help:"goats, tigers, draw or void."`
	noted
}

func (*rulingCommand) Help() string {
	return example(`ruling w5hd2c8rj4nq7b void --note "One player had both seats."`)
}

func (c *rulingCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, "games/"+url.PathEscape(c.Game)+"/ruling", c, func(game client.Game) error {
		return showGames([]client.Game{game})
	})
}
