// Package operator is `tigergoat admin`: a subcommand for each of the operator's routes.
package operator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
)

const (
	tokenVariable = "TIGERGOAT_ADMIN_TOKEN"
	routes        = "/v1/admin/"
	retryFor      = 2 * time.Second
)

// Command holds what the subcommands share. The parser hands it to their Run.
type Command struct {
	// The server last played on may be anybody's, so it is not the default here.
	URL  string `default:"http://localhost:8080" placeholder:"URL" help:"The server (default: ${default})."`
	JSON bool   `env:"-" help:"Print the API's answer, or for a list an array of its items."`

	Stats    statsCommand    `cmd:"" help:"Count players, games and reports."`
	Reports  reportsCommand  `cmd:"" help:"List reports, newest first, with the messages of the open ones."`
	Close    closeCommand    `cmd:"" help:"Close a report. The reporter reads the note."`
	Log      logCommand      `cmd:"" help:"List what operators did, newest first."`
	Players  playersCommand  `cmd:"" help:"Find players, guests and banned ones too."`
	Player   playerCommand   `cmd:"" help:"Show a player."`
	Games    gamesCommand    `cmd:"" help:"List a player's games, newest first."`
	Accuracy accuracyCommand `cmd:"" help:"Judge a player's latest games by the solver's tables."`
	Ban      banCommand      `cmd:"" help:"Ban a player, who forfeits their running games."`
	Unban    unbanCommand    `cmd:"" help:"Lift a ban. Forfeited games stay lost."`
	Rename   renameCommand   `cmd:"" help:"Replace a player's name, handle or both."`
	Recovery recoveryCommand `cmd:"" help:"Make a link that signs in as a player once."`
	Ruling   rulingCommand   `cmd:"" help:"Set the result of a game. Both players read the note."`
}

// Help is shown by --help.
func (*Command) Help() string {
	return "The server's admin token is read from " + tokenVariable + ".\n\n" + example("--url https://games.example.org stats")
}

// Validate is called by the flag parser.
func (c *Command) Validate() error { return session.Flags{URL: c.URL}.Validate() }

func example(arguments string) string { return "Example:\n\n  tigergoat admin " + arguments }

// noted is embedded in each command that changes something.
type noted struct {
	Note string `required:"" env:"-" placeholder:"TEXT" json:"note" help:"Why, for the log."`
}

func (c *Command) client() (*client.Client, error) {
	server, err := session.Origin(c.URL)
	if err != nil {
		return nil, err
	}
	token := strings.TrimSpace(os.Getenv(tokenVariable))
	if token == "" {
		return nil, &client.Problem{Status: http.StatusUnauthorized, Cause: "admin-token-missing", Detail: "there is no admin token"}
	}
	return &client.Client{URL: server, Token: token, RetryFor: retryFor}, session.CheckToken(tokenVariable, token)
}

// call reads a route, or posts the body if there is one, and prints the answer.
func call[T any](ctx context.Context, admin *Command, route string, body any, show func(T) error) error {
	server, err := admin.client()
	if err != nil {
		return err
	}
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	var answer json.RawMessage
	if err := server.Do(ctx, method, routes+route, body, &answer); err != nil {
		return explain(server, err)
	}
	return present(admin, answer, show)
}

// list prints a list. Empty filters are left out.
func list[T any](ctx context.Context, admin *Command, route string, filters url.Values, limit listing.Limit, show func([]T) error) error {
	server, err := admin.client()
	if err != nil {
		return err
	}
	maps.DeleteFunc(filters, func(_ string, values []string) bool { return values[0] == "" })
	items, err := listing.Take(limit, client.List[json.RawMessage](ctx, server, routes+route, filters))
	if err != nil {
		return explain(server, err)
	}
	if len(items) == 0 && !admin.JSON {
		_, err := fmt.Println("Nothing to list.")
		return err
	}
	answer, err := json.Marshal(items)
	if err != nil {
		return err
	}
	return present(admin, answer, show)
}

func present[T any](admin *Command, answer json.RawMessage, show func(T) error) error {
	if admin.JSON {
		return listing.JSON(answer)
	}
	var value T
	if err := json.Unmarshal(answer, &value); err != nil {
		return err
	}
	return show(value)
}

func explain(server *client.Client, err error) error {
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Cause == "no-such-route" {
		return fmt.Errorf("%s has no such operator's route; was it started with %s?", server.URL, tokenVariable)
	}
	return err
}
