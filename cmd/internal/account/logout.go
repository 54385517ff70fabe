package account

import (
	"context"
	"fmt"

	"github.com/tigergoat/tigergoat/cmd/internal/session"
)

// Logout is `tigergoat logout`.
type Logout struct {
	session.Flags
	Force bool `env:"-" help:"Forget the token even if it is the only way back to its player, or the server can't be asked."`
}

// Help is shown by --help.
func (*Logout) Help() string {
	return `A token that came from a device link is revoked too. Any other may be in use elsewhere, and is only forgotten.

Example:

  tigergoat logout --url https://games.example.org`
}

// Run forgets the stored token.
func (c *Logout) Run(ctx context.Context) error {
	s, err := c.Open(session.Options{StoredOnly: true})
	if err != nil {
		return err
	}
	defer warnIfOverridden()
	if s.Token == "" {
		_, err := fmt.Printf("No token is stored for %s.\n", s.URL)
		return err
	}
	stored, err := inspectStored(ctx, s, c.Force)
	if err == nil && !c.Force {
		err = stored.checkDispensable(ctx)
	}
	if err != nil {
		return err
	}
	if err := s.Forget(); err != nil {
		return err
	}
	fate := "forgotten here, but not revoked"
	if stored.retire(ctx) {
		fate = "revoked"
	}
	_, err = fmt.Printf("Signed out of %s. The token is %s.\n", s.URL, fate)
	return err
}
