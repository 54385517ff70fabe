package play

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// errLeave ends the command in good order.
var errLeave = errors.New("the player has left")

// dialogue is the console of a game or a puzzle.
type dialogue struct {
	console *terminal.Console
	// refusals counts what was refused to a script.
	refusals int
}

// converse holds the console while talk runs, and returns the command's error.
func converse(ctx context.Context, talk func(context.Context, *dialogue) error) error {
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	console, err := terminal.OpenConsole(interrupt)
	if err != nil {
		return err
	}
	defer console.Close()

	d := &dialogue{console: console}
	switch err := talk(ctx, d); {
	case ctx.Err() != nil:
		return terminal.ErrInterrupted
	case err != nil && !errors.Is(err, errLeave):
		return err
	case d.refusals == 1:
		return errors.New("1 request was refused")
	case d.refusals > 1:
		return fmt.Errorf("%d requests were refused", d.refusals)
	}
	return nil
}

// refusal is a request that isn't carried out, with the reason as a sentence.
type refusal string

func (r refusal) Error() string { return string(r) }

const errNoSuchWord = refusal("That is neither a move nor a command. Type help for both.")

// settle reports a refused line, after which play goes on. It returns any other error.
func (d *dialogue) settle(r request, err error) error {
	problem, isProblem := errors.AsType[*client.Problem](err)
	_, isRefusal := errors.AsType[refusal](err)
	if !isRefusal && (!isProblem || client.Transient(err) || problem.Status == http.StatusUnauthorized) {
		return err
	}
	if d.console.Interactive() {
		d.refuse(terminal.Explain(err))
	} else {
		d.refuse(fmt.Sprintf("line %d (%.40s): %s", r.Number, r.Text, terminal.Explain(err)))
	}
	return nil
}

func (d *dialogue) refuse(reason string) {
	d.console.Complain(reason)
	if !d.console.Interactive() {
		d.refusals++
	}
}

func (d *dialogue) help(words []entry) {
	line := func(usage, meaning string) { d.console.Say(terminal.Plain, fmt.Sprintf("  %-9s %s", usage, meaning)) }
	line("c3", "place a piece on column c, row 3")
	line("a1-b2", "move a piece along a line; a1b2 and a1 b2 work too")
	line("a1xc3", "jump a goat: name where the tiger starts and where it lands")
	for _, e := range words {
		line(e.usage, e.meaning)
	}
}

// showRules names the rules unless they are the default ones.
func (d *dialogue) showRules(book client.Rulebook) {
	label := "Rules: "
	if len(book.Setup.Tigers) > 0 {
		label = "House rules: "
	}
	if differences := book.Differences(); differences != "" {
		d.console.Say(terminal.Strong, label+differences)
	}
}
