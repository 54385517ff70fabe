package operator

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

type player struct {
	client.Player
	Banned, Deleted bool
	CreatedAt       time.Time `json:"created_at"`
	OpenReports     int       `json:"open_reports"`
	Record          []struct {
		Variant, Side       string
		Wins, Draws, Losses int
	}
}

func (p player) state() string {
	switch {
	case p.Deleted:
		return "deleted"
	case p.Banned:
		return "banned"
	case p.Bot:
		return "bot"
	}
	return "active"
}

func showPlayers(players []player) error {
	rows := [][]string{{"ID", "STATE", "CREATED", "REPORTS", "NAME"}}
	for _, p := range players {
		rows = append(rows, []string{p.ID, p.state(), listing.Time(p.CreatedAt), strconv.Itoa(p.OpenReports), listing.Name(&p.Player)})
	}
	return listing.Table(rows...)
}

func showPlayer(p player) error {
	rows := [][]string{
		{"ID", p.ID}, {"Name", listing.Name(&p.Player)}, {"State", p.state()},
		{"Created", listing.Time(p.CreatedAt)}, {"Open reports", strconv.Itoa(p.OpenReports)},
	}
	for _, r := range p.Record {
		rows = append(rows, []string{r.Variant + " as " + r.Side, fmt.Sprintf("%d won, %d drawn, %d lost", r.Wins, r.Draws, r.Losses)})
	}
	return listing.Table(rows...)
}

type accuracy struct{ Games, Positions, Kept int }

func (a accuracy) String() string {
	return fmt.Sprintf("kept the result at %d of %d positions; games judged: %d", a.Kept, a.Positions, a.Games)
}

type playerArgument struct {
	Player string `arg:"" help:"An id or a @handle."`
}

func (a playerArgument) route() string { return "players/" + url.PathEscape(a.Player) }

type playersCommand struct {
	Query string `arg:"" optional:"" help:"An id, or a part of a name or handle."`
	listing.Limit
}

func (*playersCommand) Help() string { return example("players stripes") }

func (c *playersCommand) Run(ctx context.Context, admin *Command) error {
	return list(ctx, admin, "players", url.Values{"q": {c.Query}}, c.Limit, showPlayers)
}

type playerCommand struct{ playerArgument }

func (*playerCommand) Help() string { return example("player @stripes") }

func (c *playerCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, c.route(), nil, showPlayer)
}

type accuracyCommand struct{ playerArgument }

func (*accuracyCommand) Help() string { return example("accuracy @stripes") }

func (c *accuracyCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, c.route()+"/accuracy", nil, func(a accuracy) error {
		if a.Games == 0 {
			_, err := fmt.Println("No game could be judged. That takes a finished game against a person, and a server with --tables.")
			return err
		}
		_, err := fmt.Printf("The player %s.\n", a)
		return err
	})
}

type banCommand struct {
	playerArgument
	noted
}

func (*banCommand) Help() string { return example(`ban @stripes --note "Insults in three games."`) }

func (c *banCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, c.route()+"/ban", c.noted, showPlayer)
}

type unbanCommand struct {
	playerArgument
	noted
}

func (*unbanCommand) Help() string { return example(`unban @stripes --note "A week has passed."`) }

func (c *unbanCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, c.route()+"/unban", c.noted, showPlayer)
}

type renameCommand struct {
	playerArgument `json:"-"`
	Name           *string `env:"-" placeholder:"NAME" json:"name,omitempty" help:"The new name."`
	Handle         *string `env:"-" placeholder:"HANDLE" json:"handle,omitempty" help:"The new handle. An empty one removes it."`
	noted
}

func (*renameCommand) Help() string {
	return example(`rename @stripes --name Guest --handle "" --note "An offensive name."`)
}

// Validate is called by the flag parser.
func (c *renameCommand) Validate() error {
	if c.Name == nil && c.Handle == nil {
		return errors.New("give --name, --handle or both")
	}
	return nil
}

func (c *renameCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, c.route()+"/rename", c, showPlayer)
}

type recoveryCommand struct {
	playerArgument
	noted
}

func (*recoveryCommand) Help() string {
	return example(`recovery @stripes --note "Lost a phone; known to the club."`)
}

type recovery struct {
	URL       string
	ExpiresAt time.Time `json:"expires_at"`
}

func (c *recoveryCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, c.route()+"/recovery", c.noted, func(link recovery) error {
		_, err := fmt.Printf("This link works once, until %s:\n%s\n", listing.Time(link.ExpiresAt), terminal.Clean(link.URL))
		return err
	})
}
