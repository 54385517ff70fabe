package models

import (
	"context"
	"time"
)

// Wait returns the game once it is ready, or as it stands when the context ends. It reads the game again only when that
// has changed. It fails once the caller, who may be nil, is banned or their token is revoked.
func (s *Store) Wait(ctx context.Context, id string, caller *Caller, ready func(*Game) bool) (*Game, error) {
	watcher := s.db.Watch(id)
	defer watcher.Close()
	var accessChanged chan struct{}
	if caller != nil {
		access := s.db.Watch(tokensTopic(caller.PlayerID))
		defer access.Close()
		accessChanged = access.Woken
		access.Wake() // for a ban that came between admission and now
	}
	reading := context.WithoutCancel(ctx)
	game, err := s.Game(reading, id)
	for err == nil && !ready(game) {
		select {
		case <-watcher.Woken:
			// A ban forfeits the game too, and select may have passed over its earlier signal.
			if game, err = s.Game(reading, id); err == nil && len(accessChanged) > 0 {
				_, err = s.Authenticate(reading, caller.token)
			}
		case <-accessChanged:
			_, err = s.Authenticate(reading, caller.token)
		case <-ctx.Done():
			return game, nil
		}
	}
	return game, err
}

// followBatch bounds what a follower holds in memory while it catches up.
const followBatch = 100

// Follow hands over the log's events as they come, and none after each spell of quiet. It goes on until the context
// ends, the caller's token is revoked, the game is deleted or deliver fails, and returns that cause.
func (l *EventLog) Follow(ctx context.Context, quiet time.Duration, deliver func([]Event) error) error {
	watcher := l.store.db.Watch(l.topics...)
	defer watcher.Close()
	idle := time.NewTimer(quiet)
	defer idle.Stop()
	for keepAlive := false; ; {
		page, err := l.Read(ctx, Page{Limit: followBatch})
		if err == nil {
			// Checking after the read keeps from a revoked token whatever happened later.
			err = l.checkAccess(ctx, keepAlive)
		}
		if err == nil && (keepAlive || len(page.Items) > 0) {
			err = deliver(page.Items)
			idle.Reset(quiet)
		}
		if err != nil {
			return err
		}
		if keepAlive = false; page.Next != "" {
			continue
		}
		select {
		case <-watcher.Woken:
		case <-idle.C:
			keepAlive = true
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (l *EventLog) checkAccess(ctx context.Context, checkGame bool) (err error) {
	if l.caller != nil {
		_, err = l.store.Authenticate(ctx, l.caller.token)
	}
	if err == nil && checkGame && l.gameID != "" {
		_, err = l.store.Game(ctx, l.gameID)
	}
	return err
}
