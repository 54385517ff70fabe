// Command tigergoat serves the hunt games Bagh-Chal and Puli Meka for play by correspondence.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/tigergoat/tigergoat/cmd/internal/account"
	"github.com/tigergoat/tigergoat/cmd/internal/bot"
	"github.com/tigergoat/tigergoat/cmd/internal/operator"
	"github.com/tigergoat/tigergoat/cmd/internal/play"
	"github.com/tigergoat/tigergoat/models"
)

type commands struct {
	Play   play.Command     `cmd:"" help:"Play in this terminal: by a link, a new game, or the games that await you."`
	Puzzle play.Puzzle      `cmd:"" help:"Solve today's puzzle, or another."`
	Bot    bot.Command      `cmd:"" help:"Put an engine or the built-in computer on a server, as a player."`
	Games  account.Games    `cmd:"" help:"List your games."`
	Login  account.Login    `cmd:"" help:"Play as the same player as in a browser, by a device link or a token."`
	Link   account.Link     `cmd:"" help:"Make a device link, to go on as this player in a browser or on another machine."`
	Logout account.Logout   `cmd:"" help:"Forget the token for a server."`
	Admin  operator.Command `cmd:"" help:"Moderate a server as its operator."`

	Serve  serveCommand  `cmd:"" group:"local" help:"Run the server."`
	Backup backupCommand `cmd:"" group:"local" help:"Copy a SQLite database to a file, even while the server runs."`
	Check  checkCommand  `cmd:"" group:"local" help:"Verify the database and replay every game, even while the server runs."`
	Copy   copyCommand   `cmd:"" group:"local" help:"Move a SQLite database into an empty PostgreSQL one, and verify it. Stop the server first."`
	Solve  solveCommand  `cmd:"" group:"local" help:"Solve a game for every position, so that analysis is exact and the computer can be perfect."`
	Mine   mineCommand   `cmd:"" group:"local" hidden:"" help:"Mine the puzzles that a build embeds, from the tables."`

	Completion    completionCommand    `cmd:"" help:"Print a script that completes commands in bash, zsh or fish."`
	CompleteWords completeWordsCommand `cmd:"" hidden:""`
	Version       versionCommand       `cmd:"" help:"Print the version."`
	ShowHelp      helpCommand          `cmd:"" name:"help" help:"Show the help for a command."`

	ShowVersion kong.VersionFlag `name:"version" env:"-" help:"Print the version."`
}

func (*commands) Help() string {
	return `Example:

  tigergoat serve

Your token is kept in your config folder, by server. TIGERGOAT_TOKEN overrides it.

Exit codes: 0 done, 1 refused or failed, 3 server unreachable, 4 not signed in or token refused, 80 bad usage, 130 interrupted.`
}

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"The command to explain."`
}

func (*helpCommand) Help() string {
	return `Example:

  tigergoat help admin ban`
}

func (c *helpCommand) Run(parser *kong.Kong) error {
	// The flag prints the help and exits, so this returns only for an unknown command.
	_, err := parser.Parse(append(c.Command, "--help"))
	return usageError{err}
}

// databaseFlag is shared by the commands that work on a database.
type databaseFlag struct {
	DB string `default:"tigergoat.db" placeholder:"FILE|URL" help:"A SQLite file, or a postgres:// URL (default: ${default})."`
}

// usageError hides passwords from the parser's complaints, which quote a misplaced argument.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func (e usageError) Error() string {
	message := e.error.Error()
	for _, arg := range os.Args[1:] {
		message = strings.ReplaceAll(message, arg, models.Describe(arg))
	}
	return message
}

func newParser(ctx context.Context) *kong.Kong {
	return kong.Must(&commands{},
		kong.Name("tigergoat"),
		kong.Description("A server for playing Bagh-Chal and Puli Meka by correspondence, and its terminal client."),
		kong.Vars{"version": versionText()},
		kong.Groups{localGroup: "Running a server:"},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.DefaultEnvars("TIGERGOAT"),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	parser := newParser(ctx)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		parser.FatalIfErrorf(usageError{err})
	}
	if err = command.Run(parser); err == nil {
		return
	}
	if _, badUsage := errors.AsType[usageError](err); badUsage {
		parser.FatalIfErrorf(err)
	}
	if group := command.Selected().Group; group != nil && group.Key == localGroup {
		fmt.Fprintln(os.Stderr, "tigergoat:", err)
		os.Exit(exitFailed)
	}
	os.Exit(report(ctx, err))
}
