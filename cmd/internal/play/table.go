package play

import (
	"context"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// table is a visit to one game.
type table struct {
	*sitting
	// opened is when the game took the place of another on the screen, and changed when it last surprised.
	// A line begun before them was meant for something else.
	opened, changed time.Time
	// confirming is set between `resign` and its answer.
	confirming bool
	// heard has the ids of the messages that have been shown.
	heard map[string]bool
	// next is the game to go on to.
	next string
}

// visit shows a game and plays it. It returns the game to go on to, if any.
func (s *sitting) visit(ctx context.Context, id string) (next string, err error) {
	log := client.GamePath(id)
	if s.touring {
		log = "/v1/me"
	}
	after, err := s.server.LastEvent(ctx, log)
	if err != nil {
		return "", err
	}
	s.persevere()
	g, err := s.fetch(ctx, id)
	if err != nil {
		return "", err
	}
	t := &table{sitting: s, heard: map[string]bool{}}
	t.opened = time.Now()
	t.changed = t.opened
	s.current = g
	t.show()
	if err := t.showUnread(ctx); err != nil {
		return "", err
	}
	updates, stop := watch[client.Game](ctx, *s.server.Client, log, after, client.GamePath(id))
	defer stop()
	err = t.play(ctx, updates)
	s.passed[id] = s.current.Version
	return t.next, err
}

func (t *table) play(ctx context.Context, updates <-chan news[client.Game]) error {
	clock := time.NewTicker(time.Second)
	defer clock.Stop()
	for stirred := true; ; {
		if stirred {
			if done, err := t.advance(ctx); done || err != nil {
				return err
			}
		}
		t.console.Prompt(t.prompt())
		var err error
		stirred = true
		select {
		case line, open := <-t.input():
			if !open {
				return errLeave
			}
			err = t.take(ctx, line)
		case n := <-updates:
			err = t.hear(ctx, n)
		case <-clock.C:
			stirred = false
		case <-ctx.Done():
			return ctx.Err()
		}
		if err != nil || t.next != "" {
			return err
		}
	}
}

// advance does what needs no input: it plays a held move whose turn has come, and leaves a game that has no more to offer.
func (t *table) advance(ctx context.Context) (done bool, err error) {
	if r := t.held; r != nil {
		if t.current.turnWillCome() {
			return false, nil
		}
		t.held = nil
		if err := t.settle(*r, t.perform(ctx, *r)); err != nil {
			return true, err
		}
	}
	g := t.current
	if t.touring && !g.awaitsMe() && !t.confirming {
		if t.next, err = t.nextAwaiting(ctx); t.next != "" || err != nil {
			return true, err
		}
	}
	if t.tournament != "" {
		return g.Over(), nil
	}
	// A player stays for a rematch or a last word, and a script to hear that its further lines are refused.
	return g.Over() && len(g.YourActions) == 0 && t.console.Interactive(), nil
}

func (t *table) hear(ctx context.Context, n news[client.Game]) error {
	switch {
	case n.err != nil:
		return n.err
	case n.message != nil:
		if n.message.GameID != t.current.ID {
			return nil
		}
		return t.showMessages(ctx, *n.message)
	}
	t.answered()
	// The answer to the player's own request may have overtaken this one.
	if n.state.Version > t.current.Version {
		t.update(n.state)
	}
	return nil
}

// update takes a new state of the game, and shows what has changed.
func (t *table) update(sent *client.Game) {
	earlier, g := t.current, t.view(sent)
	t.current = g
	if g.surprises(earlier) {
		t.changed = time.Now()
	}
	if g.redrawn(earlier) {
		t.show()
		if g.Ply < earlier.Ply {
			t.console.Say(terminal.Notice, "The takeback was granted.")
		}
		return
	}
	for _, change := range g.changesSince(earlier) {
		t.console.Say(terminal.Notice, change)
	}
}

func (t *table) refresh(ctx context.Context) error {
	sent, err := t.server.Game(ctx, t.current.ID)
	if err == nil {
		t.update(sent)
	}
	return err
}

func (t *table) prompt() string {
	g := t.current
	switch {
	case t.confirming:
		return "resign? (yes/no) > "
	case !t.console.Live() || g.Deadline.IsZero():
		return "> "
	}
	return g.Turn + " " + timeText(time.Until(g.Deadline)) + " > "
}

// show draws the whole game, within 80 columns and 24 lines.
func (t *table) show() {
	g, console := t.current, t.console
	console.Gap()
	console.Say(terminal.Strong, g.title())
	t.showRules(g.Rulebook)
	for i := range g.Players {
		console.Say(terminal.Plain, g.seatText(i))
	}
	console.Board(g.Rulebook, g.Position, g.LastMove)
	console.Say(terminal.Strong, g.standing())
	if g.InviteURL != "" && g.Status == "waiting" && g.Opponent == nil && len(g.Players) == 1 {
		console.Say(terminal.Plain, "Send your opponent this invite link, for a browser or for tigergoat play:")
		console.Say(terminal.Plain, g.InviteURL)
	}
	if g.YourTurn {
		console.Say(terminal.Plain, movesText(g.LegalMoves))
	}
	if !g.Over() || len(g.YourActions) > 0 {
		console.Say(terminal.Faint, t.wordsText())
	}
	for _, notice := range g.notices() {
		console.Say(terminal.Notice, notice)
	}
}
