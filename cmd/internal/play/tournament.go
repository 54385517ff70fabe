package play

import (
	"context"
	"fmt"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// tournamentPoll is how often a tournament is read between games, since its end is no event in the player's log.
const tournamentPoll = 10 * time.Second

type tournament struct {
	client.Rulebook
	Name, Format, Status string
	Organiser            client.Player
	TurnTime             string           `json:"turn_time"`
	TimeBank             *client.TimeBank `json:"time_bank"`
	PlayerCount          int              `json:"player_count"`
	YourStatus           string           `json:"your_status"`
	Listed               bool
}

func (t *tournament) over() bool { return t.Status == "finished" || t.Status == "cancelled" }

// playTournament joins by an invite, then plays the tournament's games as they come to await the player.
func (s *sitting) playTournament(ctx context.Context, target session.Link) error {
	path := "/v1/tournaments/" + target.ID
	var t tournament
	if err := s.server.Get(ctx, path, &t); err != nil {
		return err
	}
	s.persevere()
	s.console.Say(terminal.Strong, fmt.Sprintf("%s: a %s tournament of %s, %s, organised by %s",
		t.Name, t.Format, variantName(t.Variant), clockText(t.TurnTime, t.TimeBank), t.Organiser.Name))
	s.showRules(t.Rulebook)
	s.console.Say(terminal.Plain, "Standings: "+s.server.URL+"/t/"+target.ID)
	if t.YourStatus != "playing" && !t.over() {
		if err := s.enter(ctx, path, target.Invite, &t); err != nil {
			return err
		}
	}
	s.touring, s.tournament = true, target.ID
	for {
		id, err := s.awaitRound(ctx, path)
		if err != nil {
			return err
		}
		if err := s.playFrom(ctx, id); err != nil {
			return err
		}
	}
}

// enter joins at once by an invite. It asks first where there is none or the rules are unusual, and asks the organiser, who need not play.
func (s *sitting) enter(ctx context.Context, path, invite string, t *tournament) error {
	body := map[string]string{}
	if invite != "" {
		body["invite"] = invite
	}
	if invite == "" || t.Organiser.ID == s.me.ID || t.YourStatus != "" || t.Differences() != "" {
		admitted := invite != "" || t.Listed || t.Organiser.ID == s.me.ID
		if started := t.Status != "open" && t.Format != "ladder"; started || !admitted {
			s.console.Say(terminal.Plain, "You aren't playing in it. Joining needs the whole invite link, before the start.")
			return errLeave
		}
		s.console.Say(terminal.Notice, "You aren't playing in it. Type join to play, or quit.")
		if err := s.awaitConsent(ctx); err != nil {
			return err
		}
	}
	if err := s.ensurePlayer(ctx); err != nil {
		return err
	}
	if err := s.server.Post(ctx, path+"/join", body, t); err != nil {
		return err
	}
	s.console.Say(terminal.Plain, fmt.Sprintf("You have joined. Players so far: %d.", t.PlayerCount))
	return nil
}

func (s *sitting) awaitConsent(ctx context.Context) error {
	s.console.Prompt("> ")
	for {
		select {
		case line, open := <-s.input():
			r := parseRequest(line, gameVocabulary)
			switch {
			case line.Err != nil:
				return line.Err
			case !open || r.word == "quit" || r.word == "decline" || r.word == "no":
				return errLeave
			case r.word == "accept" || r.word == "yes":
				return nil
			case r.Text != "":
				_ = s.settle(r, refusal("Type join to play, or quit."))
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// awaitRound returns the next game of the tournament that awaits the player.
func (s *sitting) awaitRound(ctx context.Context, path string) (id string, err error) {
	s.current = nil
	clear(s.passed)
	var updates <-chan news[tournament]
	if s.server.Token != "" {
		after, err := s.server.LastEvent(ctx, "/v1/me")
		if err != nil {
			return "", err
		}
		var stop func()
		updates, stop = watch[tournament](ctx, *s.server.Client, "/v1/me", after, path)
		defer stop()
	}
	for first := true; ; first = false {
		if id, err = s.nextRound(ctx, path); id != "" || err != nil {
			return id, err
		}
		if first {
			s.console.Say(terminal.Plain, "Waiting until one of its games needs you. You stay in it if you quit.")
			s.console.Prompt("> ")
		}
		select {
		case line, open := <-s.input():
			err = s.takeBetweenGames(line, open)
		case n := <-updates:
			err = n.err
		case <-time.After(tournamentPoll):
		case <-ctx.Done():
			err = ctx.Err()
		}
		if err != nil {
			return "", err
		}
	}
}

// nextRound returns a game that awaits the player now, or errLeave if none will.
func (s *sitting) nextRound(ctx context.Context, path string) (string, error) {
	if id, err := s.nextAwaiting(ctx); id != "" || err != nil {
		return id, err
	}
	var t tournament
	if err := s.server.Get(ctx, path, &t); err != nil {
		return "", err
	}
	s.answered()
	switch {
	case t.over():
		s.console.Say(terminal.Strong, "The tournament is "+t.Status+".")
	case t.YourStatus != "playing":
		s.console.Say(terminal.Strong, "You are out of the tournament: "+t.YourStatus+".")
	default:
		return "", nil
	}
	if s.held != nil {
		_ = s.settle(*s.held, refusal("There is no game left to play it in."))
	}
	return "", errLeave
}

func (s *sitting) takeBetweenGames(line terminal.Line, open bool) error {
	r := parseRequest(line, gameVocabulary)
	switch {
	case line.Err != nil:
		return line.Err
	case !open || r.word == "quit":
		return errLeave
	case r.Text == "":
	case r.word == "move" && !s.console.Interactive():
		s.held = &r
	default:
		return s.settle(r, refusal("No game needs you yet. Wait, or type quit."))
	}
	return nil
}
