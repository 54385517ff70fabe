// Package play is `tigergoat play` and `tigergoat puzzle`: a game or a puzzle in a terminal, or from a pipe.
package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/options"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// Command is `tigergoat play`.
type Command struct {
	Game string `arg:"" optional:"" name:"link" help:"An invite link, a game's link or id, or a tournament's link."`
	session.Flags
	Terms   terms         `embed:"" group:"Terms of a new game:"`
	Options options.Flags `embed:"" group:"Rules of a new game, which imply --variant puli-meka:"`
	Name    string        `env:"-" placeholder:"NAME" help:"What others call you, if you are new to the server."`

	target session.Link
	// wanted is nil unless the flags make a new game.
	wanted *newGame
}

// terms are the flags that make a new game.
type terms struct {
	Variant  string `env:"-" placeholder:"VARIANT" suggest:"bagh-chal,puli-meka" help:"bagh-chal (the default) or puli-meka."`
	Side     string `env:"-" placeholder:"SIDE" suggest:"goats,tigers,random" help:"goats, tigers or random (the default)."`
	TurnTime string `env:"-" placeholder:"TIME" help:"The time for each move, such as 60s, 12h or 3d (default: off)."`
	Computer string `env:"-" placeholder:"LEVEL" suggest:"easy,medium,hard,perfect" xor:"rival" help:"Play the computer: easy, medium, hard, or perfect where the server can."`
	Opponent string `env:"-" placeholder:"PLAYER" xor:"rival" help:"Challenge a player, by @handle or id."`
}

// newGame is the request for a game.
type newGame struct {
	client.Rulebook
	Side     string `json:"side,omitempty"`
	TurnTime string `json:"turn_time,omitempty"`
	Computer string `json:"computer,omitempty"`
	Opponent string `json:"opponent,omitempty"`
}

var sides = map[string]string{"": "", "random": "random", "goats": "goats", "goat": "goats", "tigers": "tigers", "tiger": "tigers"}

// Help gives examples.
func (c *Command) Help() string {
	return `With a link or an id, opens that game. With any of the terms or rules, makes a new one. With neither, goes through the games that await you. Type help in a game for what you can do there.

Examples:

  tigergoat play 'https://example.org/g/ID#INVITE' --name Stripes
  tigergoat play --computer easy --side goats
  tigergoat play --variant puli-meka --turn-time 3d
  tigergoat play --setup-tigers c0,b1 --setup-goats 10 --captures-to-win 4
  echo c3 | tigergoat play ID`
}

// Validate refuses what needs no server to be found wrong.
func (c *Command) Validate() (err error) {
	if c.target, err = session.ParseLink(c.Game); err != nil {
		return err
	}
	if c.Terms == (terms{}) && c.Options == (options.Flags{}) {
		return nil
	}
	side, knownSide := sides[strings.ToLower(c.Terms.Side)]
	level := strings.ToLower(strings.TrimSpace(c.Terms.Computer))
	switch {
	case c.Game != "" && c.Options.SetupTigers != nil:
		return errors.New("--setup-tigers takes points with commas between them, as in c0,b1, and makes a new game, so it doesn't go with a link or an id")
	case c.Game != "":
		return errors.New("terms and rules, such as --variant and --side, make a new game, so they don't go with a link or an id")
	case !knownSide:
		return errors.New("--side must be goats, tigers or random")
	case !slices.Contains([]string{"", "easy", "medium", "hard", "perfect"}, level):
		return fmt.Errorf("--computer must be easy, medium, hard or perfect, not %q", level)
	}
	c.wanted = &newGame{Side: side, TurnTime: c.Terms.TurnTime, Computer: level, Opponent: c.Terms.Opponent}
	c.wanted.Rulebook, err = c.Options.Rulebook(c.Terms.Variant)
	return err
}

// Run plays until the input ends or the player leaves.
func (c *Command) Run(ctx context.Context) error {
	server, err := c.Open(session.Options{Server: c.target.Server})
	if err != nil {
		return err
	}
	return converse(ctx, func(ctx context.Context, d *dialogue) error {
		s := &sitting{dialogue: d, server: server, name: strings.TrimSpace(c.Name), passed: map[string]int{}}
		defer s.farewell()
		return s.run(ctx, c.target, c.wanted)
	})
}

func (s *sitting) run(ctx context.Context, target session.Link, wanted *newGame) error {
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
	case wanted != nil:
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

func (s *sitting) create(ctx context.Context, wanted *newGame) (id string, err error) {
	if err := s.ensurePlayer(ctx); err != nil {
		return "", err
	}
	var game client.Game
	err = s.server.Post(ctx, "/v1/games", wanted, &game)
	return game.ID, err
}

// useInvite takes the seat, or under unusual rules leaves that to the player. The server lets a seated player join again,
// so a link can be opened twice.
func (s *sitting) useInvite(ctx context.Context, target session.Link) error {
	// The check comes first, so that a spent link makes no guest.
	err := s.server.Post(ctx, client.GamePath(target.ID)+"/check-invite", map[string]string{"invite": target.Invite}, nil)
	if err == nil {
		s.invite = target
		err = s.takeSeat(ctx)
	}
	if client.HasCode(err, "game-full") {
		s.refuse(terminal.Explain(err))
		return nil
	}
	return err
}

func (s *sitting) takeSeat(ctx context.Context) error {
	seen, err := s.fetch(ctx, s.invite.ID)
	if err != nil || seen.joinable() && seen.Differences() != "" {
		return err
	}
	if err := s.ensurePlayer(ctx); err != nil {
		return err
	}
	body := map[string]any{"invite": s.invite.Invite}
	if seen.joinable() {
		body["version"] = seen.Version // the rules may yet be changed
	}
	joined, err := s.server.Act(ctx, seen.ID, "join", body)
	if err == nil && len(joined.Players) == 1 {
		s.console.Say(terminal.Notice, "That is your own invite link: it is for your opponent to open.")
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
