package play

import (
	"context"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

// news is one thing that a watch has to tell: a fresh state, a message, or why it has stopped.
type news[T any] struct {
	state   *T
	message *client.Event
	err     error
}

// watch follows an event log from after an event, and reads the state at path whenever that may have changed.
// It works in the background, so that the keyboard is heard while the server is away. Call stop when done.
func watch[T any](ctx context.Context, server client.Client, log, after, path string) (updates <-chan news[T], stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	out := make(chan news[T])
	tell := func(n news[T]) {
		select {
		case out <- n:
		case <-ctx.Done():
		}
	}
	stale := make(chan struct{}, 1)
	poke := func() {
		select {
		case stale <- struct{}{}:
		default:
		}
	}
	var workers sync.WaitGroup
	workers.Go(func() {
		follower := server
		// An outage moves a deadline without an event.
		follower.OnRetry = func(error, time.Duration) { poke() }
		tell(news[T]{err: follower.Follow(ctx, log, after, func(event client.Event) {
			if event.Type == "message.sent" {
				tell(news[T]{message: &event})
			} else {
				poke()
			}
		})})
	})
	workers.Go(func() {
		for {
			select {
			case <-stale:
				state := new(T)
				tell(news[T]{state: state, err: server.Get(ctx, path, state)})
			case <-ctx.Done():
				return
			}
		}
	})
	return out, func() {
		cancel()
		workers.Wait()
	}
}
