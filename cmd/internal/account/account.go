// Package account has the commands about whom a terminal plays as: login, logout, link and games.
package account

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

const (
	// linkLabel marks the token in a device link, here as on the page.
	linkLabel = "Device link"
	// oldLinkLabel is what version 0.1.0 called such a token, whether or not it was used.
	oldLinkLabel = "Another device"
	// terminalLabel marks a token that was made for one terminal, and that nothing else holds.
	terminalLabel = "Terminal"
)

type token struct {
	ID, Label, Scope string
	Current          bool
}

// heldElsewhere reports whether another device is known to have been given full access by this token.
func (t token) heldElsewhere() bool {
	return !t.Current && t.Scope == "full" && t.Label != linkLabel && t.Label != oldLinkLabel
}

// access is what one token gives.
type access struct {
	client *client.Client
	player client.Player
	// current and tokens are empty if the token may only play, as it cannot list them.
	current token
	tokens  []token
}

func inspect(ctx context.Context, c *client.Client) (*access, error) {
	a := &access{client: c}
	if err := c.Get(ctx, "/v1/me", &a.player); err != nil {
		return nil, err
	}
	for t, err := range client.List[token](ctx, c, "/v1/me/tokens", nil) {
		if client.HasCode(err, "insufficient-scope") {
			break
		} else if err != nil {
			return nil, err
		}
		if a.tokens = append(a.tokens, t); t.Current {
			a.current = t
		}
	}
	return a, nil
}

// inspectStored returns nil if there is no token or a dead one, or if force waives an answer.
func inspectStored(ctx context.Context, s *session.Session, force bool) (*access, error) {
	if s.Token == "" {
		return nil, nil
	}
	stored, err := inspect(ctx, withToken(s, s.Token))
	if err == nil || ctx.Err() == nil && (force || client.HasCode(err, "unauthenticated")) {
		return stored, nil
	}
	return nil, fmt.Errorf("the stored token may still be needed, so it stays unless you pass --force: %w", err)
}

func (a *access) full() bool { return a.current.Scope == "full" }

// checkDispensable refuses to give up the only way back to a player who has something to lose.
func (a *access) checkDispensable(ctx context.Context) error {
	if a == nil || !a.full() || slices.ContainsFunc(a.tokens, token.heldElsewhere) {
		return nil
	}
	var mail struct {
		Confirmed bool
		Replaces  string
	}
	if err := a.client.Get(ctx, "/v1/me/email", &mail); err != nil && !client.HasCode(err, "not-found") {
		return err
	}
	if mail.Confirmed || mail.Replaces != "" {
		return nil
	}
	stake, err := a.stake(ctx)
	if err != nil || stake == "" {
		return err
	}
	return fmt.Errorf("%s has %s, and no other device is known to be signed in; first open the link from `tigergoat link --url %s` in a browser, or pass --force to give this player up",
		listing.Name(&a.player), stake, a.client.URL)
}

// stake names something that would be lost with the player, if there is anything.
func (a *access) stake(ctx context.Context) (string, error) {
	for _, list := range []string{"games", "tournaments"} {
		for _, err := range client.List[struct{}](ctx, a.client, "/v1/me/"+list, url.Values{"limit": {"1"}}) {
			return list, err
		}
	}
	if a.player.Handle != "" {
		return "a handle", nil
	}
	return "", nil
}

// retire revokes a token that was made for this terminal. Any other may be in use elsewhere too.
func (a *access) retire(ctx context.Context) (revoked bool) {
	if a == nil || a.current.Label != terminalLabel {
		return false
	}
	// If the first answer is lost, the repeat finds the token dead.
	err := revoke(ctx, a.client, a.current.ID)
	return err == nil || client.HasCode(err, "unauthenticated")
}

func revoke(ctx context.Context, c *client.Client, id string) error {
	return c.Do(ctx, http.MethodDelete, "/v1/me/tokens/"+url.PathEscape(id), nil, nil)
}

func createToken(ctx context.Context, c *client.Client, label string) (string, error) {
	var made struct{ Token string }
	err := c.Post(ctx, "/v1/me/tokens", map[string]string{"label": label, "scope": "full"}, &made)
	return made.Token, err
}

func withToken(s *session.Session, token string) *client.Client {
	c := *s.Client
	c.Token = token
	return &c
}

// signedIn opens a session that has a token, or refuses as the server would.
func signedIn(flags session.Flags) (*session.Session, error) {
	s, err := flags.Open(session.Options{})
	if err == nil && s.Token == "" {
		err = fmt.Errorf("%s: %w", s.URL, &client.Problem{Status: http.StatusUnauthorized, Cause: "token-missing", Detail: "there is no token"})
	}
	return s, err
}

func warn(format string, args ...any) {
	fmt.Fprintln(os.Stderr, terminal.Clean(fmt.Sprintf(format, args...)))
}

func warnIfOverridden() {
	if os.Getenv(session.TokenVariable) != "" {
		warn("%s is set, and the other commands use it before a stored token.", session.TokenVariable)
	}
}
