// Command tigergoat serves the hunt games Bagh-Chal and Puli Meka for play by correspondence.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Serve   serveCommand   `cmd:"" help:"Run the server."`
	Backup  backupCommand  `cmd:"" help:"Copy the database to a file, even while the server runs."`
	Check   checkCommand   `cmd:"" help:"Verify the database and replay every game, even while the server runs."`
	Solve   solveCommand   `cmd:"" help:"Solve a game for every position, so that analysis is exact and the computer can be perfect."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// databaseFlag is shared by the commands that work on a database.
type databaseFlag struct {
	DB string `default:"tigergoat.db" placeholder:"FILE|URL" help:"A SQLite file, or a postgres:// URL (default: ${default})."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	command := kong.Parse(&commands{},
		kong.Name("tigergoat"),
		kong.Description("A server for playing Bagh-Chal and Puli Meka by correspondence."),
		kong.DefaultEnvars("TIGERGOAT"),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "tigergoat:", err)
		os.Exit(1)
	}
}
