// Package play is `tigergoat play`: a game in a terminal, or from a pipe.
package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// Command is `tigergoat play`.
type Command struct {
	Game string `arg:"" optional:"" name:"link" help:"An invite link, a game's link or id, or a tournament's link."`
	session.Flags
	Terms terms  `embed:"" group:"Terms of a new game:"`
	Name  string `env:"-" placeholder:"NAME" help:"What others call you, if you are new to the server."`
}

// terms are the flags that make a new game, and the body of that request.
type terms struct {
	Variant  string `json:"variant"             env:"-" placeholder:"VARIANT" suggest:"bagh-chal,puli-meka" help:"bagh-chal (the default) or puli-meka."`
	Side     string `json:"side,omitempty"      env:"-" placeholder:"SIDE" suggest:"goats,tigers,random" help:"goats, tigers or random (the default)."`
	TurnTime string `json:"turn_time,omitempty" env:"-" placeholder:"TIME" help:"The time for each move, such as 60s, 12h or 3d (default: off)."`
	Computer string `json:"computer,omitempty"  env:"-" placeholder:"LEVEL" suggest:"easy,medium,hard,perfect" xor:"rival" help:"Play the computer: easy, medium, hard, or perfect where the server can."`
	Opponent string `json:"opponent,omitempty"  env:"-" placeholder:"PLAYER" xor:"rival" help:"Challenge a player, by @handle or id."`
}

var sides = map[string]string{"": "", "random": "random", "goats": "goats", "goat": "goats", "tigers": "tigers", "tiger": "tigers"}

// Help gives examples.
func (c *Command) Help() string {
	return `With a link or an id, opens that game. With any of the terms, makes a new one. With neither, goes through the games that await you. Type help in a game for what you can do there.

Examples:

  tigergoat play 'https://example.org/g/ID#INVITE' --name Stripes
  tigergoat play --computer easy --side goats
  tigergoat play --variant puli-meka --turn-time 3d
  echo c3 | tigergoat play ID`
}

// Validate refuses what needs no server to be found wrong.
func (c *Command) Validate() error {
	if c.Game != "" && c.Terms != (terms{}) {
		return errors.New("--variant, --side, --turn-time, --computer and --opponent make a new game, so they don't go with a link or an id")
	}
	if c.Terms.Variant != "" {
		if _, err := referee.ParseVariant(c.Terms.Variant); err != nil {
			return fmt.Errorf("--variant: %w", err)
		}
	}
	side, known := sides[strings.ToLower(c.Terms.Side)]
	if !known {
		return errors.New("--side must be goats, tigers or random")
	}
	c.Terms.Side = side
	return nil
}

// Run plays until the input ends or the player leaves.
func (c *Command) Run(ctx context.Context) error {
	target, err := session.ParseLink(c.Game)
	if err != nil {
		return err
	}
	server, err := c.Open(session.Options{Server: target.Server})
	if err != nil {
		return err
	}
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	console, err := terminal.OpenConsole(interrupt)
	if err != nil {
		return err
	}
	defer console.Close()

	s := &sitting{server: server, console: console, name: strings.TrimSpace(c.Name), passed: map[string]int{}}
	err = s.run(ctx, target, c.Terms)
	s.farewell()
	switch {
	case ctx.Err() != nil:
		return terminal.ErrInterrupted
	case err != nil && !errors.Is(err, errLeave):
		return err
	case s.refusals == 1:
		return errors.New("1 request was refused")
	case s.refusals > 1:
		return fmt.Errorf("%d requests were refused", s.refusals)
	}
	return nil
}

func (s *sitting) run(ctx context.Context, target session.Link, wanted terms) error {
	if err := s.identify(ctx); err != nil {
		return err
	}
	id := target.ID
	var err error
	switch {
	case target.Tournament:
		return s.playTournament(ctx, target)
	case target.Invite != "":
		err = s.useInvite(ctx, target)
	case wanted != terms{}:
		id, err = s.create(ctx, wanted)
	case id == "":
		s.touring = true
		if id, err = s.nextAwaiting(ctx); err == nil && id == "" {
			return s.nothingAwaits()
		}
	}
	if err != nil {
		return err
	}
	return s.playFrom(ctx, id)
}

func (s *sitting) create(ctx context.Context, wanted terms) (id string, err error) {
	if err := s.ensurePlayer(ctx); err != nil {
		return "", err
	}
	wanted.Variant = cmp.Or(wanted.Variant, "bagh-chal")
	wanted.Computer = strings.ToLower(wanted.Computer)
	var game client.Game
	err = s.server.Post(ctx, "/v1/games", wanted, &game)
	return game.ID, err
}

// useInvite takes the seat. The server lets a seated player repeat that, so a link can be opened twice.
func (s *sitting) useInvite(ctx context.Context, target session.Link) error {
	body := map[string]string{"invite": target.Invite}
	// The check comes first, so that a spent link makes no guest.
	err := s.server.Post(ctx, client.GamePath(target.ID)+"/check-invite", body, nil)
	if err == nil {
		err = s.ensurePlayer(ctx)
	}
	var game *client.Game
	if err == nil {
		game, err = s.server.Act(ctx, target.ID, "join", body)
	}
	if err == nil && len(game.Players) == 1 {
		s.console.Say(terminal.Notice, "That is your own invite link: it is for your opponent to open.")
	}
	if client.HasCode(err, "game-full") {
		s.refuse(terminal.Explain(err))
		return nil
	}
	return err
}

func (s *sitting) nothingAwaits() error {
	s.console.Say(terminal.Plain, "No game awaits you on "+s.server.URL+".")
	s.console.Say(terminal.Plain, "Play the computer:  tigergoat play --computer easy")
	s.console.Say(terminal.Plain, "Invite a friend:    tigergoat play --variant bagh-chal")
	if s.server.Token == "" {
		s.console.Say(terminal.Plain, "Bring your games from a browser:  tigergoat login")
	}
	return nil
}
