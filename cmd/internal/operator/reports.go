package operator

import (
	"context"
	"fmt"
	"net/url"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
)

type report struct {
	ID, Text, Status, Note string
	Reporter, Player       client.Player
	GameID                 string    `json:"game_id"`
	CreatedAt              time.Time `json:"created_at"`
	Accuracy               *accuracy
	Messages               []struct {
		PlayerID string `json:"player_id"`
		Text     string
	}
}

// identify puts the id first, as names are not unique and may imitate anything.
func identify(p *client.Player) string {
	if p == nil {
		return ""
	}
	return p.ID + " " + listing.Name(p)
}

func showReport(r report) error {
	rows := [][]string{
		{"Report", r.ID + ", " + r.Status + ", made " + listing.Time(r.CreatedAt)},
		{"About", identify(&r.Player)}, {"From", identify(&r.Reporter)}, {"Game", r.GameID}, {"Text", r.Text},
	}
	if r.Accuracy != nil {
		rows = append(rows, []string{"Accuracy", r.Accuracy.String()})
	}
	authors := map[string]string{r.Player.ID: "Player wrote", r.Reporter.ID: "Reporter wrote"}
	for _, message := range r.Messages {
		rows = append(rows, []string{authors[message.PlayerID], message.Text})
	}
	if r.Note != "" {
		rows = append(rows, []string{"Note", r.Note})
	}
	return listing.Table(rows...)
}

type reportsCommand struct {
	Status string `enum:"open,closed," default:"" env:"-" placeholder:"open|closed" help:"Only the open or the closed ones."`
	Player string `env:"-" placeholder:"PLAYER" help:"Only those about this id or @handle."`
	listing.Limit
}

func (*reportsCommand) Help() string { return example("reports --status open") }

func (c *reportsCommand) Run(ctx context.Context, admin *Command) error {
	return list(ctx, admin, "reports", url.Values{"status": {c.Status}, "player": {c.Player}}, c.Limit, func(reports []report) error {
		for i, r := range reports {
			if i > 0 {
				fmt.Println()
			}
			if err := showReport(r); err != nil {
				return err
			}
		}
		return nil
	})
}

type closeCommand struct {
	Report string `arg:"" help:"The report's id."`
	noted
}

func (*closeCommand) Help() string {
	return example(`close c4mw8tq2xh6n9d --note "The player is banned."`)
}

func (c *closeCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, "reports/"+url.PathEscape(c.Report)+"/close", c.noted, showReport)
}
