package models

import (
	"context"
	"errors"
	"math"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	fanOutConcurrency = 16
	// fanOutTimeout is the age at which a fan-out is taken to have been cut short. Resuming skips the games that it reached.
	fanOutTimeout = 10 * time.Second
)

// The changes to a player that their games must follow.
const (
	renamed         = "rename"
	blocked         = "block"
	vacationChanged = "vacation"
	deleted         = "deletion"
	erased          = "erasure" // a deletion that takes the player's messages with it
	banned          = "ban"
	withdrewFrom    = "withdrawal from " // followed by the tournament's id
)

// fanOut carries a change from a player to each of their games, in a write for each, so that moves get in between.
// It is stored with the change and deleted when done, so a crash only delays it.
type fanOut struct {
	ID        string
	PlayerID  string
	Kind      string
	CreatedAt int64 `gorm:"autoCreateTime:false"`

	resumed bool
}

func (tx *Tx) startFanOut(playerID, kind string) error {
	tx.fanOut = &fanOut{ID: newID(), PlayerID: playerID, Kind: kind, CreatedAt: db.Millis(tx.Now())}
	return tx.db.Create(tx.fanOut)
}

// finishFanOut has a repeated request complete what its first left undone, before it is answered.
func (tx *Tx) finishFanOut(playerID, kind string) error {
	var unfinished []*fanOut
	err := tx.db.Reader().Where("player_id = ? AND kind = ?", playerID, kind).Order("created_at DESC").Limit(1).Find(&unfinished).Error
	if len(unfinished) > 0 {
		tx.fanOut = unfinished[0]
		tx.fanOut.resumed = true
	}
	return err
}

// FurtherWrites returns how many games the write will go on to change, for which its sender should pay.
// A deletion is free, as it happens once. So is a block, or a pest could make it too dear, and so is a withdrawal.
func (tx *Tx) FurtherWrites() (int, error) {
	if tx.fanOut == nil || tx.fanOut.isDeletion() || tx.fanOut.Kind == blocked || tx.fanOut.tournamentID() != "" {
		return 0, nil
	}
	ids, err := tx.fanOut.games(tx.db.Reader())
	return len(ids), err
}

func (f *fanOut) isDeletion() bool { return f.Kind == deleted || f.Kind == erased }

// tournamentID names the tournament of a withdrawal, and is otherwise "".
func (f *fanOut) tournamentID() string {
	if id, withdrew := strings.CutPrefix(f.Kind, withdrewFrom); withdrew {
		return id
	}
	return ""
}

func (f *fanOut) games(q *gorm.DB) (ids []string, err error) {
	query := "SELECT id FROM games WHERE " + unfinishedOf
	if f.Kind == blocked {
		query = pendingWithBlocked
	} else if f.tournamentID() != "" { // a player who is back on a ladder keeps the games that they have begun since
		query = "SELECT id FROM games WHERE (" + unfinishedOf + `) AND tournament_id = @tournament AND (created_at <= @at
			OR NOT EXISTS (SELECT 1 FROM entrants WHERE tournament_id = @tournament AND player_id = @player AND entrants.status = 'playing'))`
	}
	err = q.Raw(query, named{"player": f.PlayerID, "tournament": f.tournamentID(), "at": f.CreatedAt}).Scan(&ids).Error
	return ids, err
}

// ResumeFanOuts finishes the renames, vacations, blocks, bans, withdrawals and deletions that a crash or an outage cut short.
func (s *Store) ResumeFanOuts(ctx context.Context) error {
	unfinished, err := read(ctx, s, func(q *gorm.DB) (found []*fanOut, err error) {
		err = q.Where("created_at <= ?", db.Millis(s.Now().Add(-fanOutTimeout))).Order("created_at").Find(&found).Error
		return found, err
	})
	for _, f := range unfinished {
		f.resumed = true
		err = errors.Join(err, s.runFanOut(ctx, f))
	}
	return err
}

// runFanOut leaves a fan-out to be resumed only if the database fails. A damaged game would fail it for ever.
func (s *Store) runFanOut(ctx context.Context, f *fanOut) error {
	var damagedTournament error
	if f.isDeletion() || f.Kind == banned { // first, or the end of their games could see them paired again
		damagedTournament = s.leaveTournaments(ctx, f.PlayerID)
		if refusal.CodeOf(damagedTournament) == refusal.Unavailable {
			return damagedTournament
		}
	}
	ids, err := read(ctx, s, f.games)
	if err != nil {
		return err
	}
	writes, running := errgroup.WithContext(ctx)
	writes.SetLimit(fanOutConcurrency)
	damage := make([]error, len(ids))
	for i, id := range ids {
		writes.Go(func() error {
			err := s.Write(running, func(tx *Tx) error { return f.reach(tx, id) })
			switch code := refusal.CodeOf(err); {
			case code == refusal.Unavailable || running.Err() != nil:
				return err
			case code == "": // a refusal, as from a game whose time has just run out, is no failure
				damage[i] = err
			}
			return nil
		})
	}
	if err = writes.Wait(); err == nil && f.isDeletion() {
		err = s.finishDeletion(ctx, f)
	}
	if err != nil {
		return err
	}
	return errors.Join(append(damage, damagedTournament, s.db.Write(ctx, func(tx *db.Tx) error {
		tx.Exec("DELETE FROM fan_outs WHERE id = ?", f.ID)
		return nil
	}))...)
}

func (f *fanOut) reach(tx *Tx, gameID string) error {
	g, err := tx.Game(gameID)
	if err != nil {
		return err
	}
	if f.tournamentID() != "" {
		return tx.apply(g, match.Forfeit{Player: f.PlayerID})
	}
	switch f.Kind {
	case deleted, erased:
		return tx.apply(g, match.Leave{Actor: match.Actor{Player: f.PlayerID}})
	case banned:
		return tx.forfeitIfBanned(g, f.PlayerID)
	case vacationChanged:
		return tx.followVacation(g, f.PlayerID)
	case blocked:
		return tx.partFromBlocked(g, f.PlayerID)
	default:
		if f.resumed && db.Millis(g.UpdatedAt) >= f.CreatedAt {
			return nil // it has had a new version since
		}
		return tx.apply(g, match.Touch{})
	}
}

// touchPastGames gives a new version to the games that are over, as they show a deleted player's name.
func (s *Store) touchPastGames(ctx context.Context, playerID string) error {
	for _, seat := range []string{"creator_id", "joiner_id"} {
		for _, status := range []match.Status{match.Finished, match.Cancelled} {
			chunk := "SELECT seq FROM games WHERE " + seat + " = ? AND status = ? AND seq < ? ORDER BY seq DESC LIMIT ?"
			for before := int64(math.MaxInt64); before > 0; {
				var lowest int64
				if err := s.Write(ctx, func(tx *Tx) error {
					args := []any{playerID, status, before, cleanUpChunk}
					_, err := db.ScanRow(tx.db.Reader().Raw("SELECT coalesce(min(seq), 0) FROM ("+chunk+") AS chunk", args...), &lowest)
					if lowest > 0 {
						tx.db.Exec("UPDATE games SET version = version + 1, revision = revision + 1, updated_at = ? WHERE seq IN ("+chunk+")",
							append([]any{db.Millis(tx.Now())}, args...)...)
					}
					return err
				}); err != nil {
					return err
				}
				before = lowest
			}
		}
	}
	return nil
}
