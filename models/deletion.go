package models

import (
	"context"
	"encoding/json"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

const deletedName = "Deleted player"

// DeletePlayer erases what is the caller's alone, revokes their tokens and leaves their unfinished games.
// The finished games stay, as they are the opponents' too, and so do the totals and ratings that follow from them.
func (tx *Tx) DeletePlayer(caller *Caller) error { return tx.deletePlayer(caller.PlayerID, deleted) }

// DeletePlayerAndMessages also erases the text of all that the caller wrote to others.
func (tx *Tx) DeletePlayerAndMessages(caller *Caller) error {
	return tx.deletePlayer(caller.PlayerID, erased)
}

func (tx *Tx) deletePlayer(id, fanOutKind string) error {
	player, err := tx.changePlayer(id)
	if refusal.CodeOf(err) == refusal.NotFound { // this request crossed with another
		if fanOutKind == erased { // which may not have asked for as much
			return tx.startFanOut(id, erased)
		}
		return nil
	} else if err != nil {
		return err
	}
	tx.db.Exec("UPDATE players SET name = ?, handle = '', language = '', deleted = true, online_until = 0 WHERE id = ?", deletedName, id)
	tx.restHandle(player.Handle, "")
	tx.db.Exec("UPDATE resting_handles SET player_id = NULL WHERE player_id = ?", id)
	tx.deleteChannels("player_id = ?", id)
	for _, table := range []string{"vacations", "emails", "tokens", "recovery_codes", "player_search", "blocks", "inbox", "leaders"} {
		tx.db.Exec("DELETE FROM "+table+" WHERE player_id = ?", id)
	}
	tx.db.Exec("DELETE FROM blocks WHERE blocked_id = ?", id)
	tx.db.Exec("UPDATE admin_log SET detail = '' WHERE player_id = ? AND action = 'rename'", id) // their earlier names
	tx.eraseClosedReports("reporter_id = ? OR player_id = ?", id, id)
	tx.revoked(id)
	return tx.startFanOut(id, fanOutKind)
}

// eraseClosedReports erases the text of the closed reports that meet a condition, if they are by or about a deleted player.
func (tx *Tx) eraseClosedReports(condition string, args ...any) {
	tx.db.Exec(`UPDATE reports SET text = '' WHERE (`+condition+`) AND closed_at <> 0
		AND EXISTS (SELECT 1 FROM players WHERE players.id IN (reporter_id, player_id) AND deleted)`, args...)
}

// finishDeletion does the part of a deletion that grows with the player's past.
func (s *Store) finishDeletion(ctx context.Context, f *fanOut) error {
	if f.Kind == erased {
		if err := s.eraseMessages(ctx, f.PlayerID); err != nil {
			return err
		}
	}
	return s.touchPastGames(ctx, f.PlayerID)
}

// eraseMessages goes through a player's log, which also has what they wrote in rooms that they left.
// The events stay without their text, as clients hold their ids.
func (s *Store) eraseMessages(ctx context.Context, playerID string) error {
	for after := int64(0); ; {
		events, err := read(ctx, s, func(q *gorm.DB) ([]Event, error) { return findPlayerEvents(q, playerID, after, cleanUpChunk) })
		if err != nil || len(events) == 0 {
			return err
		}
		if err := s.Write(ctx, func(tx *Tx) error {
			for _, e := range events {
				if e.Type != match.MessageSent || e.Player != playerID || e.Text == "" {
					continue
				}
				e.Text = ""
				details, err := json.Marshal(e.Event)
				if err != nil {
					return err
				}
				tx.db.Exec("UPDATE events SET details = ? WHERE seq = ?", string(details), e.seq)
			}
			return nil
		}); err != nil {
			return err
		}
		after = events[len(events)-1].seq
	}
}
