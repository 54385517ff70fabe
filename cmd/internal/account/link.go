package account

import (
	"context"
	"fmt"

	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// Link is `tigergoat link`.
type Link struct {
	session.Flags
}

// Help is shown by --help.
func (*Link) Help() string {
	return `Open the link in a browser, or give it to "tigergoat login" on another machine. It works once.

Example:

  tigergoat link --url https://games.example.org`
}

// Run prints a device link.
func (c *Link) Run(ctx context.Context) error {
	s, err := signedIn(c.Flags)
	if err != nil {
		return err
	}
	secret, err := createToken(ctx, s.Client, linkLabel)
	if err != nil {
		return err
	}
	warn("Whoever opens this link plays as you, so show it to nobody else.")
	_, err = fmt.Println(s.URL + "/device#" + terminal.Clean(secret))
	return err
}
