// Package bot is the bridge that puts an engine, or the built-in computer, on a server as a player.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	ossignal "os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/options"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/engine/search"
)

const (
	// maxParallel is the server's limit on unanswered challenges from one player to another.
	maxParallel = 20
	maxJobs     = 64
)

// Command is `tigergoat bot`.
type Command struct {
	session.Flags

	Level      string   `env:"-" xor:"mover" placeholder:"LEVEL" suggest:"easy,medium,hard" help:"Play as the built-in computer: easy, medium or hard."`
	Engine     string   `env:"-" xor:"mover" placeholder:"CMD" help:"Run this command, which reads a game as a line of JSON and writes a move as a line."`
	Name       string   `env:"-" help:"The bot's name. Each name is a player of its own (default: from the level or the engine's file)."`
	Handle     string   `env:"-" help:"Take this handle, for a profile and rated games."`
	MoveTime   duration `env:"-" placeholder:"TIME" help:"The longest for a move, after which an engine counts as hung (default: 10s, or 1s with --level)."`
	Jobs       int      `env:"-" default:"1" placeholder:"N" help:"How many engines think at once (default: ${default})."`
	NoShow     duration `env:"-" placeholder:"TIME" help:"Abort a game whose opponent makes no first move in this time (default: half the clock, at most a day)."`
	Draws      bool     `env:"-" help:"Accept offers of a draw."`
	Takebacks  bool     `env:"-" help:"Grant takebacks."`
	Tournament string   `env:"-" xor:"event" placeholder:"LINK" help:"Join this tournament, by its invite link or its id."`

	Accept  `group:"Challenges to accept:"`
	Match   `group:"A match:"`
	Options options.Flags `embed:"" group:"Rules of a match, which imply --variant puli-meka:"`
}

// Match has the flags of a match.
type Match struct {
	Challenge string `env:"-" xor:"event" placeholder:"PLAYER" help:"Play a match against this id or @handle, print the score and exit."`
	Games     int    `env:"-" default:"2" placeholder:"N" help:"How many games, with sides alternating (default: ${default})."`
	TurnTime  string `env:"-" default:"2m" placeholder:"TIME" help:"The time for each move, or off (default: ${default})."`
	Parallel  int    `env:"-" default:"2" placeholder:"N" help:"How many of the games run at once (default: ${default})."`
	Anew      bool   `env:"-" help:"Start again, instead of resuming an interrupted match."`
}

// Help is shown by --help.
func (*Command) Help() string {
	return `It accepts every challenge and plays until it is stopped. Its games stand meanwhile, and it resumes them.

Examples:

  tigergoat bot --level medium --handle my-bot
  tigergoat bot --engine "python3 engine.py" --variant bagh-chal --min-time 10s
  tigergoat bot --level easy --challenge @my-bot --games 10
  tigergoat bot --level hard --challenge @my-bot --setup-goats 12 --multi-jump`
}

// Validate refuses flags that make no sense, before anything is started.
func (c *Command) Validate() error {
	c.Level, c.Challenge = strings.ToLower(c.Level), strings.TrimSpace(c.Challenge)
	switch level := search.Level(c.Level); {
	case c.Engine == "" && level == "":
		return errors.New("say who plays: --level easy, medium or hard, or --engine CMD")
	case c.Engine == "" && level != search.Easy && level != search.Medium && level != search.Hard:
		return fmt.Errorf("--level must be easy, medium or hard, not %q", c.Level)
	case c.Jobs < 1 || c.Jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case c.Games < 1:
		return errors.New("--games must be 1 or more")
	case c.Parallel < 1 || c.Parallel > maxParallel:
		return fmt.Errorf("--parallel must be from 1 to %d", maxParallel)
	case c.Challenge == "" && c.Match != Match{Games: 2, TurnTime: "2m", Parallel: 2}:
		return errors.New("--games, --turn-time, --parallel and --anew are for a match: add --challenge PLAYER")
	case c.Challenge == "" && c.Options != options.Flags{}:
		return errors.New("rules such as --multi-jump are for a match: add --challenge PLAYER")
	case c.Challenge != "" && len(c.Variant) > 1:
		return errors.New("a match has one --variant")
	}
	_, _, badEngine := c.movers(nil)
	_, badCup := c.cup()
	badFilter := c.normalise()
	_, badRules := c.rulebook()
	return cmp.Or(badEngine, badCup, badFilter, badRules)
}

// rulebook is what a match plays.
func (c *Command) rulebook() (client.Rulebook, error) {
	return c.Options.Rulebook(cmp.Or(c.Variant...))
}

func (c *Command) cup() (session.Link, error) {
	cup, err := session.ParseLink(c.Tournament)
	if err != nil || cup.Server != "" && !cup.Tournament {
		return cup, errors.New("--tournament takes an id, or a link like https://games.example.org/t/ID#INVITE")
	}
	return cup, nil
}

// Run plays until the context ends, or to the end of a match.
func (c *Command) Run(ctx context.Context) error {
	// An engine has a process group of its own, which a terminal that closes would leave running.
	if !ossignal.Ignored(syscall.SIGHUP) {
		var stop context.CancelFunc
		ctx, stop = ossignal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
	log := &log{stdout: os.Stdout, stderr: os.Stderr}
	newMover, name, err := c.movers(log)
	if err != nil {
		return err
	}
	name = cmp.Or(strings.TrimSpace(c.Name), name)
	cup, err := c.cup()
	if err != nil {
		return err
	}
	s, err := c.Open(session.Options{Server: cup.Server, Identity: name})
	if err != nil {
		return err
	}
	// A stored token shows that the address is right, so the server may only be starting too.
	if _, err := os.Stat(s.Path()); err == nil {
		s.RetryFor, s.OnRetry = client.Forever, log.retrying
	}
	me, err := c.signIn(ctx, s, name)
	if err != nil {
		return explainShutOut(err, s)
	}
	log.say("%s is a bot on %s, with the id %s", displayName(me), s.URL, me.ID)
	s.RetryFor, s.OnRetry = client.Forever, log.retrying
	if err := joinTournament(ctx, s.Client, log, cup); err != nil {
		return err
	}
	err = newBridge(c, s.Client, log, me, newMover).run(ctx)
	return cmp.Or(ctx.Err(), explainShutOut(err, s))
}

// movers returns the maker of what chooses the moves, and its name.
func (c *Command) movers(log *log) (newMover func() mover, name string, err error) {
	if c.Engine == "" {
		return func() mover { return newBuiltIn(search.Level(c.Level)) }, c.Level + " bot", nil
	}
	line, err := parseCommandLine(c.Engine)
	if err != nil {
		return nil, "", fmt.Errorf("--engine: %w", err)
	}
	program := newProgram(line, log)
	return func() mover { return &runner{program: program} }, fmt.Sprintf("%.36s bot", line.name()), nil
}

func (c *Command) moveTime() time.Duration {
	if c.Engine == "" {
		return cmp.Or(c.MoveTime.Duration, time.Second)
	}
	return cmp.Or(c.MoveTime.Duration, 10*time.Second)
}
