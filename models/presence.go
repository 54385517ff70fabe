package models

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	presenceRenewal  = time.Minute
	presenceLifetime = 150 * time.Second // outlasts one failed renewal, and is how long a crashed server's bots stay listed
)

// presenceTopic is woken when one of a bot's streams ends, so that any other, on any server, puts it back on the list.
func presenceTopic(playerID string) string { return "presence/" + playerID }

// StayOnline lists the caller among the online bots until leave is called. It does nothing for a person, or for a
// token that can't play. A failure is only logged, since the bot can play without being listed.
func (s *Store) StayOnline(ctx context.Context, caller *Caller) (leave func()) {
	if caller.ReadOnly {
		return func() {}
	}
	id, watcher := caller.PlayerID, s.db.Watch(presenceTopic(caller.PlayerID))
	if !s.renewPresence(ctx, id) {
		watcher.Close()
		return func() {}
	}
	ctx, stop := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer watcher.Close()
		for {
			select {
			case <-time.After(presenceRenewal):
			case <-watcher.Woken:
			case <-ctx.Done():
				return
			}
			s.renewPresence(ctx, id)
		}
	}()
	return func() {
		stop()
		<-stopped
		s.endPresence(context.WithoutCancel(ctx), id)
	}
}

// renewPresence returns false if the player is known not to be a bot.
func (s *Store) renewPresence(ctx context.Context, id string) (bot bool) {
	var stored int64
	bot, err := read(ctx, s, func(q *gorm.DB) (bool, error) {
		return db.ScanRow(q.Raw("SELECT online_until FROM players WHERE id = ? AND bot", id), &stored)
	})
	// A bot's streams share their renewals, so that many of them cost no more writes than two.
	if until := s.Now().Add(presenceLifetime); bot && stored < db.Millis(until.Add(-presenceRenewal/2)) {
		err = s.Write(ctx, func(tx *Tx) error {
			tx.db.Exec("UPDATE players SET online_until = ? WHERE id = ? AND bot AND NOT deleted", db.Millis(until), id)
			return nil
		})
	}
	if err != nil && ctx.Err() == nil {
		s.log.Warn("cannot list a bot as online", "player", id, "error", err)
	}
	return bot || err != nil
}

func (s *Store) endPresence(ctx context.Context, id string) {
	if err := s.Write(ctx, func(tx *Tx) error {
		tx.goOffline(id)
		tx.db.Wake(presenceTopic(id))
		return nil
	}); err != nil {
		s.log.Warn("cannot list a bot as offline", "player", id, "error", err)
	}
}

func (tx *Tx) goOffline(id string) {
	tx.db.Exec("UPDATE players SET online_until = 0 WHERE id = ?", id)
}

const onlineBots = `place, p.handle FROM (
		SELECT *, CAST(CASE handle WHEN '' THEN 1 ELSE 0 END AS BIGINT) AS place FROM players WHERE online_until <> 0 AND online_until > @now
	) AS p
	WHERE p.bot AND p.challenges = 'anyone' AND NOT p.banned AND (place, p.handle, p.id) > (@place, @handle, @id)
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = @viewer AND blocked_id = p.id)
	ORDER BY place, p.handle, p.id LIMIT @limit`

// OnlineBots lists the bots that are online and that anyone may challenge, those with a handle first. The viewer may be "".
// It keeps those who have blocked the viewer, or it would tell of the block.
func (s *Store) OnlineBots(ctx context.Context, viewerID string, page Page) (List[Player], error) {
	after, err := page.afterPlayer("bots", playerPlace{})
	if err != nil {
		return List[Player]{}, err
	}
	return read(ctx, s, func(q *gorm.DB) (List[Player], error) {
		rows, err := findPlaced(q, onlineBots, named{
			"now": db.Millis(s.Now()), "viewer": viewerID, "place": after.Rank, "handle": after.Text, "id": after.ID, "limit": page.Limit + 1,
		})
		if err != nil {
			return List[Player]{}, err
		}
		return pagedPlayers(page, "bots", rows)
	})
}
