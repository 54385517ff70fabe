package play

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// staleAttempts bounds how often a request is sent again because of a change that makes no difference to it.
const staleAttempts = 3

const errOvertaken = refusal("The game changed before that was sent, so nothing was done. Look again, then decide.")

// take handles a line of input.
func (t *table) take(ctx context.Context, line terminal.Line) error {
	if line.Err != nil {
		return line.Err
	}
	r := parseRequest(line, gameVocabulary)
	if t.confirming {
		t.confirming = false
		if r.word != "yes" {
			t.console.Say(terminal.Plain, "You have not resigned.")
			return nil
		}
		r.word = "confirmed"
	}
	if r.Text == "" {
		return nil
	}
	if t.console.Interactive() {
		return t.settle(r, t.perform(ctx, r))
	}
	return t.settle(r, t.takePiped(ctx, r))
}

// takePiped holds a move for the player's turn, and performs anything else at once.
func (t *table) takePiped(ctx context.Context, r request) error {
	if r.word != "move" {
		// A script can be quicker than the news of what it answers.
		if err := t.refresh(ctx); err != nil {
			return err
		}
		return t.perform(ctx, r)
	}
	if t.current.joinable() && !t.touring {
		// A script that names a game and moves in it means to play it.
		if err := t.join(ctx); err != nil {
			return err
		}
	}
	t.held = &r
	return nil
}

func (t *table) perform(ctx context.Context, r request) error {
	switch r.word {
	case "":
		return errNoSuchWord
	case "yes", "no":
		return refusal("To answer an offer, type accept or decline.")
	case "quit":
		return errLeave
	case "help":
		t.help(gameVocabulary)
		return nil
	case "board":
		t.show()
		return nil
	case "moves":
		t.console.Say(terminal.Plain, movesText(t.current.LegalMoves))
		return nil
	}
	seenFrom := t.changed
	if r.word == "say" || r.word == "next" {
		seenFrom = t.opened
	}
	if t.console.Interactive() && r.Begun.Before(seenFrom) {
		return refusal("The game changed while you typed, so that was not sent. Look again, then decide.")
	}
	if !t.current.mine() && r.word != "next" && !t.current.joinable() {
		return refusal("You are only watching this game. If it is yours, sign in with `tigergoat login`.")
	}
	defer t.answered()
	return t.change(ctx, r)
}

// change carries out a request that goes to the server.
func (t *table) change(ctx context.Context, r request) error {
	if t.current.joinable() && !slices.Contains([]string{"accept", "decline", "cancel", "next", "say"}, r.word) {
		return refusal("You haven't taken the seat yet. Type accept to play.")
	}
	switch r.word {
	case "move":
		return t.move(ctx, r.Text)
	case "say":
		return t.say(ctx, r.detail)
	case "draw", "takeback":
		return t.offer(ctx, r.word)
	case "accept", "decline":
		return t.answer(ctx, r.word, r.detail)
	case "resign":
		if t.console.Interactive() && t.current.Allows("resign") {
			t.confirming = true
			return nil
		}
		return t.act(ctx, "resign", nil)
	case "confirmed":
		return t.act(ctx, "resign", nil)
	case "cancel":
		// The route would resign a game that has started.
		if t.current.Status != "waiting" {
			return refusal("The game has already started, so it can't be cancelled. You can abort or resign while it runs.")
		}
		return t.act(ctx, "leave", nil)
	case "rematch":
		return t.rematch(ctx)
	case "next":
		return t.skip(ctx)
	default: // start, abort and claim are the names of their routes
		return t.act(ctx, r.word, nil)
	}
}

// act posts to a route of the game, on condition that the game is as the player saw it.
func (t *table) act(ctx context.Context, route string, fields map[string]any) error {
	for range staleAttempts {
		seen := t.current
		body := map[string]any{"version": seen.Version}
		maps.Copy(body, fields)
		sent, err := t.server.Act(ctx, seen.ID, route, body)
		if err == nil {
			t.answered()
			t.update(sent)
			return nil
		}
		if !client.HasCode(err, "stale-version", "stale-ply") {
			return err
		}
		if err := t.refresh(ctx); err != nil {
			return err
		}
		if t.overtaken(seen, route) {
			break
		}
	}
	return errOvertaken
}

// overtaken reports whether a change since the game was seen voids a request. A script saw no board when it was written,
// so its move is void only on another position, an offer or an answer when the offers differ, and its resignation never.
func (t *table) overtaken(seen *game, route string) bool {
	switch {
	case t.console.Interactive():
	case route == "moves":
		return t.current.redrawn(seen)
	case route == "resign":
		return false
	case route == "draw" || route == "takeback" || route == "abort":
		return !slices.Equal(t.current.offers(), seen.offers())
	}
	return t.current.surprises(seen)
}

func (t *table) move(ctx context.Context, move string) error {
	return t.act(ctx, "moves", map[string]any{"move": move, "ply": t.current.Ply})
}

func (t *table) offer(ctx context.Context, kind string) error {
	// The server takes crossing requests for consent, but this one is for another move than the opponent's.
	if kind == "takeback" && t.current.Allows("accept-takeback") {
		return refusal(t.current.rival() + " has asked for a takeback first. Type accept or decline.")
	}
	return t.act(ctx, kind, map[string]any{"action": "offer"})
}

// answer accepts or declines whatever is on offer. Kind may be empty if there is only one thing.
func (t *table) answer(ctx context.Context, action, kind string) error {
	g := t.current
	offers := g.offers()
	switch {
	case kind == "draw" || kind == "takeback":
	case g.joinable() && action == "accept":
		return t.join(ctx)
	case g.Allows("join"):
		return t.act(ctx, "leave", nil)
	case g.joinable():
		return errLeave
	case g.RematchID != "" && action == "accept":
		return t.rematch(ctx)
	case g.RematchID != "":
		return t.declineRematch(ctx)
	case len(offers) == 0 || kind == "rematch":
		return refusal("There is nothing to " + action + ".")
	case len(offers) > 1:
		return refusal(fmt.Sprintf("There are two offers. Type %[1]s draw, or %[1]s takeback.", action))
	default:
		kind = offers[0]
	}
	err := t.act(ctx, kind, map[string]any{"action": action})
	if err == nil && action == "decline" {
		t.console.Say(terminal.Plain, "You have declined the "+kind+".")
	}
	return err
}

// join takes the seat, and opens the game anew, since the player may be new and has private events from now on.
func (t *table) join(ctx context.Context) error {
	if err := t.ensurePlayer(ctx); err != nil {
		return err
	}
	body := map[string]any{"version": t.current.Version}
	if t.current.invite != "" {
		body["invite"] = t.current.invite
	}
	sent, err := t.server.Act(ctx, t.current.ID, "join", body)
	if err == nil {
		t.next = sent.ID
	}
	return err
}

func (t *table) rematch(ctx context.Context) error {
	sent, err := t.server.Act(ctx, t.current.ID, "rematch", nil)
	if err == nil {
		t.next = sent.ID
	}
	return err
}

func (t *table) declineRematch(ctx context.Context) error {
	rematch, err := t.fetch(ctx, t.current.RematchID)
	if err != nil {
		return err
	}
	if rematch.Status != "waiting" {
		return refusal("The rematch has already started. Type rematch to go to it.")
	}
	if _, err := t.server.Act(ctx, rematch.ID, "leave", map[string]any{"version": rematch.Version}); err != nil {
		return err
	}
	return t.refresh(ctx)
}

func (t *table) skip(ctx context.Context) (err error) {
	if t.next, err = t.nextAwaiting(ctx); err != nil || t.next != "" {
		return err
	}
	if t.console.Interactive() && len(t.passed) > 0 {
		// Round again, to those that were skipped before.
		clear(t.passed)
		return t.skip(ctx)
	}
	t.console.Say(terminal.Plain, "No other game awaits you.")
	if !t.console.Interactive() {
		// The script's next line isn't meant for this game.
		return errLeave
	}
	return nil
}
