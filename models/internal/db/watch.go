package db

import (
	"context"
	"sync"
)

// Watcher is told when a write wakes one of its topics. It carries no data: whoever wakes reads the database.
type Watcher struct {
	Woken  chan struct{}
	topics []string
	all    *watchers
}

type watchers struct {
	mu      sync.Mutex
	byTopic map[string]map[*Watcher]struct{}
}

// Watch starts watching. Call it before the first read, so that no change can fall in between.
func (d *DB) Watch(topics ...string) *Watcher {
	all := &d.watchers
	w := &Watcher{Woken: make(chan struct{}, 1), topics: topics, all: all}
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byTopic == nil {
		all.byTopic = map[string]map[*Watcher]struct{}{}
	}
	for _, topic := range topics {
		if all.byTopic[topic] == nil {
			all.byTopic[topic] = map[*Watcher]struct{}{}
		}
		all.byTopic[topic][w] = struct{}{}
	}
	return w
}

// Close stops watching.
func (w *Watcher) Close() {
	w.all.mu.Lock()
	defer w.all.mu.Unlock()
	for _, topic := range w.topics {
		if delete(w.all.byTopic[topic], w); len(w.all.byTopic[topic]) == 0 {
			delete(w.all.byTopic, topic)
		}
	}
}

func (all *watchers) wake(topics []string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, topic := range topics {
		signal(all.byTopic[topic])
	}
}

func (all *watchers) wakeAll() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, watchers := range all.byTopic {
		signal(watchers)
	}
}

func signal(watchers map[*Watcher]struct{}) {
	for w := range watchers {
		w.Wake()
	}
}

// Wake tells the watcher to look.
func (w *Watcher) Wake() {
	select {
	case w.Woken <- struct{}{}:
	default: // it has yet to look at the last signal
	}
}

// Listen wakes this server's watchers for other servers' writes, until the context ends or the connection fails.
// It calls listening once it does, and returns at once if the database is not shared.
func (d *DB) Listen(ctx context.Context, listening func()) error {
	return d.driver.Listen(ctx, d.watchers.wake, func() {
		d.watchers.wakeAll() // for whatever happened while nobody listened
		listening()
	})
}
