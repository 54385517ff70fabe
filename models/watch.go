package models

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

// watchers wakes those who wait on a topic, which is a game's or a player's id.
// It carries no data: whoever wakes reads the database.
type watchers struct {
	mu     sync.Mutex
	topics map[string]*topic
}

// everyTopic wakes all who wait.
const everyTopic = "*"

type topic struct {
	woken   chan struct{}
	waiters int
}

// watch returns a channel that closes at the topic's next change, and a function to call when done with it.
func (w *watchers) watch(name string) (<-chan struct{}, func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	t := w.topics[name]
	if t == nil {
		if w.topics == nil {
			w.topics = map[string]*topic{}
		}
		t = &topic{woken: make(chan struct{})}
		w.topics[name] = t
	}
	t.waiters++
	return t.woken, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if t.waiters--; t.waiters == 0 && w.topics[name] == t {
			delete(w.topics, name)
		}
	}
}

func (w *watchers) wake(names []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if slices.Contains(names, everyTopic) {
		names = slices.Collect(maps.Keys(w.topics))
	}
	for _, name := range names {
		if t := w.topics[name]; t != nil {
			close(t.woken)
			delete(w.topics, name)
		}
	}
}

// HearPeers wakes this server's waiters for what other servers change, until the context ends or the connection fails.
// It calls listening once it does, and returns at once if the database can have no other servers.
func (s *Store) HearPeers(ctx context.Context, listening func()) error {
	if s.peers == nil {
		return nil
	}
	return s.peers.listen(ctx, s.watchers.wake, func() {
		s.watchers.wake([]string{everyTopic}) // for whatever happened while nobody listened
		listening()
	})
}

// Wait returns the game once it is ready, or as it stands when the context ends.
// It reads the game again only when that has changed.
func (s *Store) Wait(ctx context.Context, id string, ready func(*Game) bool) (*Game, error) {
	for {
		// Watching before reading leaves no gap for a change to fall into.
		changed, release := s.watchers.watch(id)
		game, err := s.Game(context.WithoutCancel(ctx), id)
		if err != nil || ready(game) {
			release()
			return game, err
		}
		select {
		case <-changed:
			release()
		case <-ctx.Done():
			release()
			return game, nil
		}
	}
}

// followBatch bounds what a follower holds in memory while it catches up.
const followBatch = 100

// Follow hands over the log's events as they come, and none after each spell of quiet.
// It goes on until the context ends, the caller's token is revoked or deliver fails, and returns that cause.
func (l *EventLog) Follow(ctx context.Context, quiet time.Duration, deliver func([]Event) error) error {
	idle := time.NewTimer(quiet)
	defer idle.Stop()
	send := func(events []Event) error {
		// Checking after the read keeps from a revoked token whatever happened later.
		if err := l.checkToken(ctx); err != nil {
			return err
		}
		defer idle.Reset(quiet)
		return deliver(events)
	}
	for {
		grown, release := l.store.watchers.watch(l.topic)
		page, err := l.Read(ctx, Page{Limit: followBatch})
		if err == nil && len(page.Items) > 0 {
			err = send(page.Items)
		}
		if err == nil && page.Next == "" {
			err = l.await(ctx, grown, idle.C, func() error { return send(nil) })
		}
		release()
		if err != nil {
			return err
		}
	}
}

// await returns nil once the log has grown.
func (l *EventLog) await(ctx context.Context, grown <-chan struct{}, idle <-chan time.Time, onIdle func() error) error {
	for {
		revoked, release := l.watchToken()
		err := l.checkToken(ctx)
		if err == nil {
			select {
			case <-grown:
				release()
				return nil
			case <-revoked: // perhaps: the next round finds out
			case <-idle:
				err = onIdle()
			case <-ctx.Done():
				err = ctx.Err()
			}
		}
		release()
		if err != nil {
			return err
		}
	}
}

// watchToken watches the caller's own topic, which a revocation wakes.
func (l *EventLog) watchToken() (<-chan struct{}, func()) {
	if l.caller == nil {
		return nil, func() {}
	}
	return l.store.watchers.watch(l.caller.PlayerID)
}

func (l *EventLog) checkToken(ctx context.Context) error {
	if l.caller == nil {
		return nil
	}
	_, err := l.store.Authenticate(ctx, l.caller.token)
	return err
}
