package operator

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
)

type stats struct {
	Players, Handles, Banned int
	Games                    map[string]int
	OpenReports              int `json:"open_reports"`
}

type statsCommand struct{}

func (*statsCommand) Help() string { return example("stats --json") }

func (*statsCommand) Run(ctx context.Context, admin *Command) error {
	return call(ctx, admin, "stats", nil, func(s stats) error {
		rows := [][]string{
			{"Players", strconv.Itoa(s.Players)}, {"Handles", strconv.Itoa(s.Handles)},
			{"Banned", strconv.Itoa(s.Banned)}, {"Open reports", strconv.Itoa(s.OpenReports)},
		}
		for _, status := range slices.Sorted(maps.Keys(s.Games)) {
			rows = append(rows, []string{"Games " + status, strconv.Itoa(s.Games[status])})
		}
		return listing.Table(rows...)
	})
}

type logEntry struct {
	Action, Detail, Note string
	Player               *client.Player
	GameID               string `json:"game_id"`
	ReportID             string `json:"report_id"`
	At                   time.Time
}

type logCommand struct {
	Player string `env:"-" placeholder:"PLAYER" help:"Only what concerns this id or @handle."`
	listing.Limit
}

func (*logCommand) Help() string { return example("log --player @stripes") }

func (c *logCommand) Run(ctx context.Context, admin *Command) error {
	return list(ctx, admin, "log", url.Values{"player": {c.Player}}, c.Limit, func(entries []logEntry) error {
		rows := [][]string{{"AT", "ACTION", "PLAYER", "REPORT OR GAME", "DETAIL", "NOTE"}}
		for _, e := range entries {
			rows = append(rows, []string{listing.Time(e.At), e.Action, identify(e.Player), cmp.Or(e.ReportID, e.GameID), e.Detail, e.Note})
		}
		return listing.Table(rows...)
	})
}
