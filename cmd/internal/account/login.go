package account

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/listing"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// Login is `tigergoat login`.
type Login struct {
	session.Flags
	Secret string `arg:"" optional:"" name:"link-or-token" help:"A device link, a sign-in link or a token. If left out, it is asked for or read from standard input, which keeps it out of the shell's history."`
	Force  bool   `env:"-" help:"Replace the stored token even if it is the only way back to its player."`
}

// Help is shown by --help.
func (*Login) Help() string {
	return `Make a device link under Settings on the page, and paste it here. A link names its server; a token needs --url.

Examples:

  tigergoat login
  tigergoat login --url https://games.example.org < token.txt`
}

// Run stores a token for the player.
func (c *Login) Run(ctx context.Context) error {
	offered, err := readCredential(ctx, c.Secret)
	if err != nil {
		return err
	}
	s, err := c.Open(session.Options{Server: offered.server, StoredOnly: true})
	if err != nil {
		return err
	}
	if offered.server == "" && c.URL == "" && !session.IsLoopback(s.URL) {
		return fmt.Errorf("a token goes only to the server that issued it, so name that server, as in --url %s", s.URL)
	}
	stored, err := inspectStored(ctx, s, c.Force)
	if err != nil {
		return err
	}
	signIn := c.takeToken
	if offered.isCode {
		signIn = c.redeem
	}
	player, err := signIn(ctx, s, stored, offered.secret)
	if err != nil {
		return err
	}
	if stored != nil && stored.client.Token != s.Token {
		stored.retire(ctx)
		if stored.player.ID != player.ID {
			warn("This terminal no longer plays as %s.", listing.Name(&stored.player))
		}
	}
	warnIfOverridden()
	_, err = fmt.Printf("Signed in to %s as %s.\n", s.URL, listing.Name(player))
	return err
}

// redeem uses the code of a sign-in link. It works once, so all that can refuse comes first.
func (c *Login) redeem(ctx context.Context, s *session.Session, stored *access, code string) (*client.Player, error) {
	if !c.Force {
		if err := stored.checkDispensable(ctx); err != nil {
			return nil, err
		}
	}
	var redeemed struct {
		client.Player
		Token string
	}
	if err := withToken(s, "").Post(ctx, "/v1/sign-ins/redeem", map[string]string{"code": code}, &redeemed); err != nil {
		return nil, err
	}
	return &redeemed.Player, s.Keep(redeemed.Token)
}

func (c *Login) takeToken(ctx context.Context, s *session.Session, stored *access, secret string) (*client.Player, error) {
	offered, err := inspect(ctx, withToken(s, secret))
	if client.HasCode(err, "unauthenticated") {
		detail := s.URL + " doesn’t know that link or token: it has been used or revoked, or was cut short"
		return nil, &client.Problem{Status: http.StatusUnauthorized, Detail: detail}
	} else if err != nil {
		return nil, err
	}
	isLink := offered.current.Label == linkLabel
	same := stored != nil && stored.player.ID == offered.player.ID
	if same && isLink && stored.full() {
		// The link adds nothing here, and stays good for the device that it was meant for.
		return &offered.player, nil
	}
	if losesAccess := !same || !offered.full(); losesAccess && !c.Force {
		if err := stored.checkDispensable(ctx); err != nil {
			return nil, err
		}
	}
	if isLink {
		return &offered.player, exchange(ctx, s, offered)
	}
	return &offered.player, s.Keep(secret)
}

// exchange swaps a link's token for one of this terminal's own, so that any link still listed is unused.
func exchange(ctx context.Context, s *session.Session, link *access) error {
	own, err := createToken(ctx, link.client, terminalLabel)
	if client.HasCode(err, "limit-reached") {
		warn("The player can have no more tokens, so this terminal keeps the link's own, and the link goes on working.")
		return s.Keep(link.client.Token)
	} else if err != nil {
		return err
	}
	if err := s.Keep(own); err != nil {
		// Left in the list, a token that nobody holds would pass for a way back in.
		unkept, inspectErr := inspect(ctx, withToken(s, own))
		unkept.retire(ctx)
		return errors.Join(err, inspectErr)
	}
	if err := revoke(ctx, s.Client, link.current.ID); err != nil && !client.HasCode(err, "not-found") {
		warn("The link still works; remove it under Settings on the page. %s", terminal.Explain(err))
	}
	return nil
}
