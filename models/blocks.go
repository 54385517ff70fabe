package models

import (
	"cmp"
	"context"
	"math"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// MaxBlocks is how many players one may block.
const MaxBlocks = 1000

// blocksSQL is true if the first player has blocked the second.
const blocksSQL = "EXISTS (SELECT 1 FROM blocks WHERE player_id = ? AND blocked_id = ?)"

// Blocks reports whether a player has blocked another.
func (s *Store) Blocks(ctx context.Context, playerID, otherID string) (bool, error) {
	return read(ctx, s, func(q *gorm.DB) (bool, error) { return blocks(q, playerID, otherID) })
}

func blocks(q *gorm.DB, playerID, otherID string) (bool, error) {
	return db.ScanRow(q.Raw("SELECT 1 WHERE "+blocksSQL, playerID, otherID), new(int))
}

// Blocked lists those whom a player has blocked, the latest first.
func (s *Store) Blocked(ctx context.Context, playerID string, page Page) (List[Player], error) {
	type row struct {
		Seq    int64
		Player playerRecord `gorm:"embedded"`
	}
	return read(ctx, s, func(q *gorm.DB) (List[Player], error) {
		after, err := page.after("blocks", place{seq: math.MaxInt64})
		if err != nil {
			return List[Player]{}, err
		}
		var rows []row
		if err := q.Raw(`SELECT seq, id, name, handle, bot FROM blocks JOIN players ON id = blocked_id
			WHERE player_id = ? AND seq < ? ORDER BY seq DESC LIMIT ?`, playerID, after.seq, page.Limit+1).Scan(&rows).Error; err != nil {
			return List[Player]{}, err
		}
		return paged(page, "blocks", rows,
			func(r *row) place { return place{seq: r.Seq} },
			func(r *row) (Player, error) { return r.Player.player(), nil })
	})
}

// Block keeps a player, named by id or @handle, away from the caller.
//
// Whatever it forbids requires its absence at the commit. So a racing challenge is either refused,
// or is there for the fan-out to find.
func (tx *Tx) Block(caller *Caller, ref string) error {
	id, err := tx.resolvePlayer(ref)
	switch {
	case err != nil:
		return err
	case id == caller.PlayerID:
		return cause.SelfBlock.New("you can't block yourself; give another player's id or @handle")
	case match.IsComputer(id):
		return cause.ComputerBlock.New("the computer can't be blocked; it plays only those who ask it to")
	}
	tx.db.Lock(caller.PlayerID)
	for _, player := range []string{caller.PlayerID, id} { // so that no block outlives a racing deletion
		if _, err := tx.player(player); err != nil {
			return err
		}
	}
	if isNew, err := tx.db.Holds("NOT "+blocksSQL, caller.PlayerID, id); !isNew {
		return cmp.Or(err, tx.finishFanOut(caller.PlayerID, blocked))
	}
	if room, err := tx.db.Holds("(SELECT count(*) FROM blocks WHERE player_id = ?) < ?", caller.PlayerID, MaxBlocks); !room {
		return cmp.Or[error](err, cause.TooManyBlocks(MaxBlocks).New(
			"you have blocked %d players, which is the limit; unblock one, or narrow who may challenge you", MaxBlocks))
	}
	tx.db.Exec("INSERT INTO blocks (player_id, blocked_id, created_at) VALUES (?, ?, ?)", caller.PlayerID, id, db.Millis(tx.Now()))
	return tx.startFanOut(caller.PlayerID, blocked)
}

// Unblock lifts the caller's block of a player, if there is one.
func (tx *Tx) Unblock(caller *Caller, ref string) error {
	id, err := tx.resolvePlayer(ref)
	if err != nil {
		return err
	}
	if present, err := blocks(tx.db.Reader(), caller.PlayerID, id); !present {
		if err == nil {
			_, err = findPlayer(tx.db.Reader(), id) // a mistyped id must not pass for a lifted block
		}
		return err
	}
	tx.db.Exec("DELETE FROM blocks WHERE player_id = ? AND blocked_id = ?", caller.PlayerID, id)
	return nil
}

// pendingWithBlocked selects the rooms that @player shares with those whom they have blocked, and the games with unread messages from them.
const pendingWithBlocked = `SELECT id FROM games WHERE creator_id = @player
	AND joiner_id IN (SELECT blocked_id FROM blocks WHERE player_id = @player) AND (status = 'waiting' OR creator_unread > 0)
	UNION ALL SELECT id FROM games WHERE joiner_id = @player
	AND creator_id IN (SELECT blocked_id FROM blocks WHERE player_id = @player) AND (status = 'waiting' OR joiner_unread > 0)`

// partFromBlocked ends what is pending in a game between a player and one whom they have blocked.
// To the other it looks like any leaving. An open room of theirs stays open, or joining and blocking could close any.
func (tx *Tx) partFromBlocked(g *Game, playerID string) error {
	seat, seated := g.SeatOf(playerID)
	if !seated {
		return nil
	}
	if still, err := tx.db.Holds(blocksSQL, playerID, g.Players[seat.Other()]); !still {
		return err
	}
	if err := tx.apply(g, match.MarkRead{Player: playerID}); err != nil || g.Status != match.Waiting {
		return err
	}
	return tx.apply(g, match.Leave{Actor: match.Actor{Player: playerID}})
}
