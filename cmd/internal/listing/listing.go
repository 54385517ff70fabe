// Package listing prints what a server answered, as a table or as JSON, with nothing in either that steers a terminal.
package listing

import (
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// Limit is the flag of a command that prints a list.
type Limit struct {
	Limit uint `default:"50" env:"-" placeholder:"N" help:"The most to list, or 0 for all (default: ${default})."`
}

// Take collects items up to the limit, and says on standard error if there are more.
func Take[T any](limit Limit, items iter.Seq2[T, error]) ([]T, error) {
	taken := []T{}
	for item, err := range items {
		if err != nil {
			return nil, err
		}
		if limit.Limit > 0 && uint(len(taken)) == limit.Limit {
			fmt.Fprintf(os.Stderr, "There are more than %d; --limit 0 lists all.\n", limit.Limit)
			break
		}
		taken = append(taken, item)
	}
	return taken, nil
}

// JSON prints a value. It escapes the control characters that JSON itself allows in a string.
func JSON(value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	var safe strings.Builder
	for _, r := range string(text) {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	_, err = fmt.Println(safe.String())
	return err
}

// Table prints rows in columns. An empty cell shows as a dash.
func Table(rows ...[]string) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = terminal.Clean(cell); cells[i] == "" {
				cells[i] = "-"
			}
		}
		fmt.Fprintln(out, strings.Join(cells, "\t"))
	}
	return out.Flush()
}

// Time words a moment in the local zone. It is empty for no moment.
func Time(moment time.Time) string {
	if moment.IsZero() {
		return ""
	}
	return moment.Local().Format("2006-01-02 15:04")
}

// Name words a player, who may be nil.
func Name(player *client.Player) string {
	switch {
	case player == nil:
		return ""
	case player.Handle == "":
		return terminal.Clean(player.Name)
	}
	return terminal.Clean(player.Name + " (@" + player.Handle + ")")
}

// Outcome words a game's status, with its result if it has one.
func Outcome(game *client.Game) string {
	switch {
	case game.CancelReason != "":
		return game.Status + " (" + game.CancelReason + ")"
	case game.Result == nil:
		return game.Status
	case game.Result.Winner == "":
		return "draw (" + game.Result.Reason + ")"
	}
	return game.Result.Winner + " won (" + game.Result.Reason + ")"
}
