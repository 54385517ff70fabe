package models

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/tigergoat/tigergoat/engine/match"
)

// vacationRecord keeps its times in uptime, as the games do, so an outage uses up none of the allowance.
type vacationRecord struct {
	PlayerID  string `gorm:"primaryKey"`
	Year      int
	Used      int64
	AwaySince int64
	AwayUntil int64
}

func (vacationRecord) TableName() string { return "vacations" }

// Vacation returns a player's account of time away.
func (s *Store) Vacation(ctx context.Context, playerID string) (match.Vacation, error) {
	return read(ctx, s, func(db *gorm.DB) (match.Vacation, error) { return findVacation(db, playerID) })
}

func findVacation(db *gorm.DB, playerID string) (match.Vacation, error) {
	var r vacationRecord
	var beat heartbeat
	row := db.Raw("SELECT year, used, away_since, away_until, (SELECT credit FROM heartbeat) FROM vacations WHERE player_id = ?", playerID)
	_, err := scanRow(row, &r.Year, &r.Used, &r.AwaySince, &r.AwayUntil, &beat.Credit)
	return match.Vacation{Year: r.Year, Used: duration(r.Used), Since: beat.wall(r.AwaySince), Until: beat.wall(r.AwayUntil)}, err
}

// GoAway pauses the caller's clocks in their slow games.
func (tx *Tx) GoAway(caller *Caller) (match.Vacation, error) {
	return tx.changeVacation(caller.PlayerID, match.Vacation.Begin)
}

// ComeBack lets the caller's clocks run again.
func (tx *Tx) ComeBack(caller *Caller) (match.Vacation, error) {
	return tx.changeVacation(caller.PlayerID, func(v match.Vacation, now time.Time) (match.Vacation, error) { return v.Return(now), nil })
}

func (tx *Tx) changeVacation(playerID string, change func(match.Vacation, time.Time) (match.Vacation, error)) (match.Vacation, error) {
	before, err := findVacation(tx.db, playerID)
	if err != nil {
		return before, err
	}
	v, err := change(before, tx.now)
	if err != nil || v.Until.Equal(before.Until) {
		return v, err
	}
	record := vacationRecord{
		PlayerID: playerID, Year: v.Year, Used: v.Used.Milliseconds(),
		AwaySince: tx.beat.uptime(v.Since), AwayUntil: tx.beat.uptime(v.Until),
	}
	if err := tx.db.Clauses(clause.OnConflict{UpdateAll: true}).Create(&record).Error; err != nil {
		return v, err
	}
	return v, tx.actOnUnfinished(playerID, match.SetAway{Player: playerID, Until: v.Until})
}
