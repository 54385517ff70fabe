package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/engine"
)

// Puzzle is `tigergoat puzzle`.
type Puzzle struct {
	Link string `arg:"" optional:"" help:"A puzzle's link or id (default: today's puzzle)."`
	session.Flags
	Variant string `env:"-" placeholder:"VARIANT" suggest:"bagh-chal,puli-meka" help:"bagh-chal or puli-meka (default: they take turns by the day)."`
	WinIn   *int   `env:"-" placeholder:"N" suggest:"1,2,3,4,5,6,7" help:"Begin with the first puzzle that is won in this many moves."`

	target session.PuzzleLink
}

// Help gives examples.
func (*Puzzle) Help() string {
	return `Find the forced win. It needs no account. Type a move, or hint, solution, next or help.

Examples:

  tigergoat puzzle
  tigergoat puzzle --variant puli-meka --win-in 3
  echo solution | tigergoat puzzle https://example.org/puzzles/ID`
}

// Validate refuses what needs no server to be found wrong.
func (c *Puzzle) Validate() (err error) {
	if c.target, err = session.ParsePuzzleLink(c.Link); err != nil {
		return err
	}
	switch {
	case c.target.ID != "" && (c.Variant != "" || c.WinIn != nil):
		return errors.New("--variant and --win-in choose a puzzle, so they don't go with the link or the id of one")
	case c.WinIn != nil && *c.WinIn < 1:
		return errors.New("--win-in must be 1 or more")
	}
	if name := cmp.Or(c.Variant, c.target.Variant); name != "" {
		variant, err := engine.LookupVariant(name)
		if err != nil {
			return fmt.Errorf("--variant: %w", err)
		}
		c.target.Variant = variant.ID()
	}
	return nil
}

// Run sets puzzles until the input ends or the player leaves.
func (c *Puzzle) Run(ctx context.Context) error {
	server, err := c.Visit(c.target.Server)
	if err != nil {
		return err
	}
	first, err := c.find(ctx, server)
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Cause == "no-such-route" {
		return fmt.Errorf("%s has no puzzles, as it runs an older release", server.URL)
	} else if err != nil {
		return err
	}
	return converse(ctx, func(ctx context.Context, d *dialogue) error {
		return (&solving{dialogue: d, server: server}).run(ctx, first)
	})
}

func (c *Puzzle) find(ctx context.Context, server *client.Client) (*client.Puzzle, error) {
	if c.target.ID != "" {
		return server.Puzzle(ctx, c.target.ID)
	}
	query := url.Values{}
	if c.target.Variant != "" {
		query.Set("variant", c.target.Variant)
	}
	if c.WinIn == nil {
		daily := new(client.Puzzle)
		return daily, server.Get(ctx, "/v1/puzzles/daily?"+query.Encode(), daily)
	}
	query.Set("win_in", strconv.Itoa(*c.WinIn))
	query.Set("limit", "1")
	for puzzle, err := range client.List[*client.Puzzle](ctx, server, "/v1/puzzles", query) {
		return puzzle, err
	}
	return nil, fmt.Errorf("there is no puzzle with a win in %d", *c.WinIn)
}
