package bot

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

const (
	firstBackoff = 100 * time.Millisecond
	// failuresBeforeAbort is how often the engine may fail at its first move before the opponent is let go.
	failuresBeforeAbort = 5
)

// table plays one game, from the challenge to the end.
type table struct {
	*bridge
	id    string
	woken chan struct{}
	ended chan struct{} // gets a signal when the log tells of the end

	game         *client.Game
	started      bool
	positions    []string  // by ply; "" where the bridge didn't see it
	waitingSince time.Time // when the game reached its present ply, on the server's clock
	failures     int       // of the engine, in a row
}

// signal never waits, since one signal that is pending does for many.
func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func (t *table) play(ctx context.Context) {
	for refusals := 0; ctx.Err() == nil; {
		pause, err := t.attend(ctx)
		problem, _ := errors.AsType[*client.Problem](err)
		switch {
		case ctx.Err() != nil:
		case shutOut(err):
			t.stop(err)
		case client.HasCode(err, "not-found"), err == nil && t.game.Over():
			return
		case err != nil:
			// A conflict only means that the game has changed.
			if refusals++; refusals > 3 || problem == nil || problem.Status != http.StatusConflict {
				t.log.warn("Game %s: %s", t.id, terminal.Explain(err))
			}
			sleep(ctx, t.inTime(backoff(firstBackoff/4, refusals)))
		default:
			refusals = 0
			select {
			case <-t.woken:
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
	}
}

// inTime shortens a pause so that there are some more attempts before the deadline.
func (t *table) inTime(pause time.Duration) time.Duration {
	if t.game == nil {
		return pause
	}
	return min(pause, max(t.until(t.game.Deadline).Abs()/4, firstBackoff))
}

// attend reads the game and does all that it asks for. It returns how long the game can then be left alone.
func (t *table) attend(ctx context.Context) (time.Duration, error) {
	game, err := t.api.Game(ctx, t.id)
	for err == nil && game != nil {
		t.see(ctx, game)
		game, err = t.act(ctx)
	}
	switch {
	case err != nil:
		return 0, err
	case t.game.YourTurn: // the engine failed. Only the end cuts this pause short, or the opponent could keep it restarting
		select {
		case <-time.After(t.inTime(backoff(firstBackoff, t.failures))):
		case <-t.ended:
		case <-ctx.Done():
		}
		return 0, nil
	}
	return max(min(t.until(t.abortAt()), t.until(t.game.ClaimableAt)), firstBackoff), nil
}

// see takes in the game's latest state.
func (t *table) see(ctx context.Context, game *client.Game) {
	known, starts := t.game != nil, game.Status == "active" && !t.started
	if starts || known && game.Ply != t.game.Ply {
		t.waitingSince = game.UpdatedAt
	}
	t.game, t.started = game, t.started || starts
	for len(t.positions) < game.Ply {
		t.positions = append(t.positions, "")
	}
	t.positions = append(t.positions[:game.Ply], game.Position)
	t.setRunning(t.id, game.Status == "active")
	switch {
	case starts:
		t.log.say("Game %s: playing %s as %s against %s, %s", t.id, rulesText(game.Rulebook), game.YourSide, t.opponent().Name, game.URL)
	case !game.Over():
		return
	case known:
		t.log.say("Game %s: %s against %s", t.id, ending(game), t.opponent().Name)
	}
	if t.changes != nil {
		select {
		case t.changes <- game:
		case <-ctx.Done():
		}
	}
}

func rulesText(book client.Rulebook) string {
	if differences := book.Differences(); differences != "" {
		return book.Variant + " (" + differences + ")"
	}
	return book.Variant
}

func (t *table) opponent() client.Player {
	for _, player := range t.game.Players {
		if player.ID != t.me.ID {
			return player
		}
	}
	return *cmp.Or(t.game.Opponent, &client.Player{Name: "nobody"})
}

// act does the next thing that the game asks for, and returns the game after it, or nil if it did nothing.
func (t *table) act(ctx context.Context) (*client.Game, error) {
	switch game := t.game; {
	case game.Allows("join"):
		return t.answerChallenge(ctx)
	case game.Allows("start"):
		return t.post(ctx, "start", "", "")
	case game.Allows("accept-draw") && t.Draws:
		return t.post(ctx, "draw", "action", "accept")
	case game.Allows("accept-takeback") && t.Takebacks:
		return t.post(ctx, "takeback", "action", "accept")
	case game.YourTurn: // before any declining, or a stream of offers could run down the clock
		return t.move(ctx)
	case game.Allows("decline-draw"):
		return t.post(ctx, "draw", "action", "decline")
	case game.Allows("decline-takeback"):
		return t.post(ctx, "takeback", "action", "decline")
	case t.until(t.abortAt()) <= 0:
		return t.post(ctx, "abort", "", "")
	case game.Allows("claim"):
		return t.post(ctx, "claim", "", "")
	}
	return nil, nil
}

// post acts on the game as it was last seen, with one more field unless that is "".
func (t *table) post(ctx context.Context, route, field, value string) (*client.Game, error) {
	body := map[string]any{"version": t.game.Version}
	if field != "" {
		body[field] = value
	}
	return t.api.Act(ctx, t.id, route, body)
}

// abortAt is when an opponent who has yet to move counts as a no-show, or zero.
func (t *table) abortAt() time.Time {
	if !t.game.Allows("abort") || t.game.YourTurn {
		return time.Time{}
	}
	return t.waitingSince.Add(cmp.Or(t.NoShow.Duration, noShowAfter(t.game)))
}

func (t *table) answerChallenge(ctx context.Context) (*client.Game, error) {
	reason, err := t.objection(ctx, t.api, t.game)
	if err != nil {
		return nil, err
	}
	if _, _, err := t.game.Board(); err != nil && t.Engine == "" {
		reason = "rules"
	}
	// A match ends the bridge, which would strand any game begun meanwhile.
	if reason == "" && t.Challenge == "" && t.reserve(t.id) {
		game, err := t.post(ctx, "join", "", "")
		if err == nil {
			return game, nil
		}
		t.setRunning(t.id, false)
		if !client.HasCode(err, "limit-reached", "not-accepted", "invalid-request") {
			return nil, err
		}
		t.log.warn("Game %s: %s", t.id, terminal.Explain(err))
	}
	return t.post(ctx, "leave", "reason", cmp.Or(reason, "later"))
}

func (t *table) move(ctx context.Context) (*client.Game, error) {
	move, err := t.think(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		t.failures++
		t.log.warn("Game %s: the engine failed at ply %d, and is restarted: %v", t.id, t.game.Ply, err)
		if t.failures >= failuresBeforeAbort && t.game.Allows("abort") {
			return t.post(ctx, "abort", "", "")
		}
		return nil, nil
	}
	t.failures = 0
	// Without the version, which any offer would make stale. The ply is enough, as no takeback happens without this table.
	return t.api.Act(ctx, t.id, "moves", map[string]any{"move": move, "ply": t.game.Ply})
}

func (t *table) think(ctx context.Context) (string, error) {
	game, movers := t.game, t.movers
	if t.failures > 0 {
		movers = t.retries
	}
	m, giveBack, err := movers.borrow(ctx, game.Deadline, fairShare(game, t.until(game.Deadline))/4)
	if err != nil {
		return "", err
	}
	defer giveBack()
	left := t.until(game.Deadline)
	return m.choose(ctx, turn{
		game: game, earlier: t.positions[:game.Ply], share: fairShare(game, left), limit: answerLimit(t.moveTime(), left),
	})
}
