package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// signIn finds or makes the bot's player, and marks it as a bot.
func (c *Command) signIn(ctx context.Context, s *session.Session, name string) (me client.Player, err error) {
	if err := s.EnsurePlayer(ctx, name); err != nil {
		return me, err
	}
	if err := s.Get(ctx, "/v1/me", &me); err != nil {
		return me, err
	}
	change := map[string]any{}
	if !me.Bot {
		change["bot"] = true
	}
	if c.Name != "" && name != me.Name {
		change["name"] = name
	}
	if handle := strings.TrimPrefix(c.Handle, "@"); handle != "" && !strings.EqualFold(handle, me.Handle) {
		change["handle"] = handle
	}
	if len(change) > 0 {
		err = s.Do(ctx, http.MethodPatch, "/v1/me", change, &me)
	}
	if err == nil && c.Rated && me.Handle == "" {
		err = errors.New("rated games need a handle: add --handle")
	}
	return me, err
}

func displayName(player client.Player) string {
	if player.Handle == "" {
		return player.Name
	}
	return fmt.Sprintf("%s (@%s)", player.Name, player.Handle)
}

// reworded is an error in other words.
type reworded struct {
	error
	words string
}

func (r reworded) Error() string { return r.words }
func (r reworded) Unwrap() error { return r.error }

// explainShutOut replaces the advice for a person, since `login` and `logout` don't touch a bot's token.
func explainShutOut(err error, s *session.Session) error {
	switch {
	case client.HasCode(err, "banned"):
		return reworded{err, "this bot is banned from " + s.URL}
	case !client.HasCode(err, "unauthenticated"):
		return err
	}
	if _, statErr := os.Stat(s.Path()); statErr != nil || os.Getenv(session.TokenVariable) != "" {
		return reworded{err, "the token in " + session.TokenVariable + " was revoked, or is not from " + s.URL}
	}
	return reworded{err, "the bot's token was revoked, or its player is gone; to start as a new player, remove " + s.Path()}
}

// joinTournament is harmless to repeat. The tournament's games then come like any others.
func joinTournament(ctx context.Context, api *client.Client, log *log, link session.Link) error {
	if link.ID == "" {
		return nil
	}
	body := map[string]string{}
	if link.Invite != "" {
		body["invite"] = link.Invite
	}
	var joined client.Tournament
	err := api.Post(ctx, "/v1/tournaments/"+url.PathEscape(link.ID)+"/join", body, &joined)
	switch {
	case err == nil:
		log.say("Joined the tournament %s", joined.Name)
	case client.HasCode(err, "already-started", "game-over"):
		// A service that restarts with the same flags must still play its other games.
		log.warn("The tournament can no longer be joined: %s", terminal.Explain(err))
	default:
		return fmt.Errorf("--tournament: %w", err)
	}
	return nil
}
