package models

import (
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// notAccepted is the one answer for a block and for the challenges setting, so a refused challenge doesn't tell which applies.
func notAccepted() error {
	return cause.NotAccepted.New("that player doesn't accept this; you can look for another opponent in the lobby")
}

// checkBlocks refuses an approach from one player to another if either has blocked the other.
func checkBlocks(q *gorm.DB, fromID, toID string) error {
	var own, theirs bool
	_, err := db.ScanRow(q.Raw("SELECT "+blocksSQL+", "+blocksSQL, fromID, toID, toID, fromID), &own, &theirs)
	switch {
	case own:
		return cause.BlockedByYou.New("you have blocked that player; unblock them first")
	case theirs:
		return notAccepted()
	}
	return err
}

// requireNoBlock is checkBlocks for a write, which then commits only if there is still none.
func (tx *Tx) requireNoBlock(fromID, toID string) error {
	if err := checkBlocks(tx.db.Reader(), fromID, toID); err != nil {
		return err
	}
	tx.db.Require("NOT "+blocksSQL+" AND NOT "+blocksSQL, fromID, toID, toID, fromID)
	return nil
}

// playedSQL asks for a game with a result or a move by each. Taking a seat in somebody's room is not yet playing them.
const playedSQL = "EXISTS (SELECT 1 FROM games WHERE creator_id = ? AND joiner_id = ? AND (ply >= 2 OR status = 'finished'))"

// requireOpenToChallenge refuses a challenge or a rematch offer that its receiver doesn't want.
func (tx *Tx) requireOpenToChallenge(fromID string, to Player) error {
	err := tx.requireNoBlock(fromID, to.ID)
	if err != nil || to.Challenges == FromAnyone {
		return err
	}
	if to.Challenges == FromKnown {
		if known, err := tx.db.Holds("("+playedSQL+" OR "+playedSQL+")", to.ID, fromID, fromID, to.ID); known || err != nil {
			return err
		}
	}
	return notAccepted()
}
