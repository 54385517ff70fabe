package models

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/tigergoat/tigergoat/engine/match"
)

// seatComputer stores the player who is the game's computer, if this is its first game.
func (tx *Tx) seatComputer(g *Game) error {
	record := playerRecord{ID: g.Players[match.Joiner], Name: "Computer (" + g.Computer() + ")", CreatedAt: millis(tx.now)}
	return tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&record).Error
}

// AwaitingComputer returns the ids of games in which the computer is to move or to answer, the longest waiting first.
func (s *Store) AwaitingComputer(ctx context.Context, limit int) ([]string, error) {
	return read(ctx, s, func(db *gorm.DB) (ids []string, err error) {
		err = db.Raw("SELECT id FROM games WHERE computer_due_at IS NOT NULL ORDER BY computer_due_at LIMIT ?", limit).Scan(&ids).Error
		return ids, err
	})
}
