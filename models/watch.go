package models

import (
	"context"
	"sync"
)

// watchers wakes those who wait on a topic, which is a game's or a player's id.
// It carries no data: whoever wakes reads the database.
type watchers struct {
	mu     sync.Mutex
	topics map[string]*topic
}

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
	for _, name := range names {
		if t := w.topics[name]; t != nil {
			close(t.woken)
			delete(w.topics, name)
		}
	}
}

func (w *watchers) wakeAll() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, t := range w.topics {
		close(t.woken)
	}
	w.topics = nil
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
