package bot

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

const (
	myLog = "/v1/me"
	// reviewInterval is how often the bridge looks for work that no event told of, as after a restore from a backup.
	reviewInterval = time.Minute
	spareMovers    = 8
)

// bridge plays all the games of one player. Each has a goroutine, its table, which the player's events wake.
// All that matters is on the server, so a restart of either side loses nothing.
type bridge struct {
	*Command
	api *client.Client
	log *log
	me  client.Player

	movers  *pool
	retries *pool // for games in which the engine has just failed, so that they hold up no others

	skew  atomic.Int64 // how far the server's clock is ahead of this machine's
	stop  context.CancelCauseFunc
	tasks sync.WaitGroup

	// changes, in a match, gets each game as it starts and ends.
	changes chan *client.Game

	mu      sync.Mutex
	tables  map[string]*table
	running map[string]bool
}

func newBridge(c *Command, api *client.Client, log *log, me client.Player, newMover func() mover) *bridge {
	return &bridge{
		Command: c, api: api, log: log, me: me, tables: map[string]*table{}, running: map[string]bool{},
		movers:  &pool{size: c.Jobs, spares: spareMovers, newMover: newMover},
		retries: &pool{size: 1, spares: spareMovers, newMover: newMover},
	}
}

// run plays until the context ends, the server shuts the bot out, or the match is over.
func (b *bridge) run(ctx context.Context) error {
	ctx, b.stop = context.WithCancelCause(ctx)
	defer func() {
		b.stop(nil)
		b.tasks.Wait()
		b.movers.close()
		b.retries.close()
	}()
	if b.Challenge != "" {
		b.changes = make(chan *client.Game)
	}
	// The place in the log is taken before the games are read, so nothing falls between the two.
	after, err := b.api.LastEvent(ctx, myLog)
	if err != nil {
		return err
	}
	if err := b.review(ctx, url.Values{"status": {"active"}}, url.Values{"status": {"waiting"}}); err != nil {
		return err
	}
	b.tasks.Go(func() { b.stop(b.api.Follow(ctx, myLog, after, func(e client.Event) { b.hear(ctx, e) })) })
	b.tasks.Go(func() {
		for sleep(ctx, reviewInterval) {
			if err := b.review(ctx, url.Values{"needs": {"me"}}); err != nil {
				b.stop(err)
			}
		}
	})
	if b.Challenge != "" {
		b.stop(playMatch(ctx, b))
	}
	<-ctx.Done()
	if err := context.Cause(ctx); !errors.Is(err, errMatchOver) {
		return err
	}
	return nil
}

// review sets the clock, and wakes the tables of the games in some lists.
func (b *bridge) review(ctx context.Context, lists ...url.Values) error {
	if skew, err := b.api.ClockSkew(ctx); err == nil {
		b.skew.Store(int64(skew))
	}
	for _, query := range lists {
		query.Set("limit", "200")
		for game, err := range client.List[*client.Game](ctx, b.api, "/v1/me/games", query) {
			if err != nil {
				return err
			}
			if game.Status == "active" {
				b.setRunning(game.ID, true) // before any challenge is weighed against --max-games
			}
			b.wake(ctx, game.ID)
		}
	}
	return nil
}

func (b *bridge) hear(ctx context.Context, event client.Event) {
	switch event.Type {
	case "move.played", "message.sent", "draw.declined", "takeback.declined", "rematch.cancelled":
		// These ask for nothing. A turn has an event of its own.
	case "rematch.offered":
		b.wake(ctx, event.RematchID)
	case "game.finished", "game.cancelled":
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.running, event.GameID) // at once, since a challenge may come next
		if t := b.tables[event.GameID]; t != nil {
			signal(t.woken)
			signal(t.ended)
		}
	default:
		b.wake(ctx, event.GameID)
	}
}

// wake makes a game's table read the game again, and sets one up if there is none.
func (b *bridge) wake(ctx context.Context, id string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if t := b.tables[id]; t != nil {
		signal(t.woken)
		return
	}
	t := &table{bridge: b, id: id, woken: make(chan struct{}, 1), ended: make(chan struct{}, 1)}
	b.tables[id] = t
	b.tasks.Go(func() {
		t.play(ctx)
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.tables, id)
		delete(b.running, id)
	})
}

func (b *bridge) setRunning(id string, running bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if running {
		b.running[id] = true
	} else {
		delete(b.running, id)
	}
}

// reserve counts a challenge as running, unless that would pass --max-games.
func (b *bridge) reserve(id string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.MaxGames > 0 && len(b.running) >= b.MaxGames {
		return false
	}
	b.running[id] = true
	return true
}

// until is the time left to a moment on the server's clock. The zero time never comes.
func (b *bridge) until(moment time.Time) time.Duration {
	if moment.IsZero() {
		return forever
	}
	return time.Until(moment) - time.Duration(b.skew.Load())
}

// shutOut reports whether no request with this token can work.
func shutOut(err error) bool {
	problem, ok := errors.AsType[*client.Problem](err)
	return ok && problem.Status == http.StatusUnauthorized || client.HasCode(err, "banned", "insufficient-scope")
}

// sleep reports whether the whole pause passed.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
