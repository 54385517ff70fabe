package admin

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

const checkBatch = 500

// Damage is one thing that is wrong with a database.
type Damage struct {
	GameID string // "" if it is not one game's
	Cause  string
}

// CheckObserver hears from a check as it goes, so that nothing piles up in memory.
type CheckObserver struct {
	Damage   func(Damage)
	Progress func(games, total int64) // first called when the storage has been verified
}

// CheckSummary counts what a check saw.
type CheckSummary struct {
	Games, Moves int64
	DamagedGames int64
	OtherFaults  int64
}

// Sound reports whether the check found nothing wrong.
func (s CheckSummary) Sound() bool { return s.DamagedGames == 0 && s.OtherFaults == 0 }

// Check verifies the storage, then in one snapshot holds the tables against each other and replays every game.
// Damage goes to the observer; an error means that there is no verdict.
func (in *Inspector) Check(ctx context.Context, observer CheckObserver) (CheckSummary, error) {
	if in.schema < in.knownSchema {
		return CheckSummary{}, fmt.Errorf("an older tigergoat wrote %s (schema version %d, and this one checks %d); check it with that one, or let tigergoat serve upgrade it",
			in.name, in.schema, in.knownSchema)
	}
	c := &checker{observer: observer}
	faults, err := in.verifyStorage(in.pool.WithContext(ctx))
	if ctx.Err() != nil {
		return c.CheckSummary, ctx.Err()
	}
	if err != nil {
		faults = append(faults, err.Error())
	}
	for _, fault := range faults {
		c.report(Damage{Cause: fault})
	}

	// The snapshot goes without the context, which would cost the driver a goroutine a row.
	snapshot := in.pool.Begin(&sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if snapshot.Error != nil {
		return c.CheckSummary, snapshot.Error
	}
	defer snapshot.Rollback()
	c.pool = snapshot
	if err := c.pool.Raw("SELECT credit FROM heartbeat").Row().Scan(new(int64)); err != nil {
		c.report(Damage{Cause: "no game can be read without the heartbeat: " + err.Error()})
		return c.CheckSummary, cmp.Or(ctx.Err(), c.brokenOff)
	}
	c.checkTables()
	c.checkRatings(ctx)
	if err := c.checkGames(ctx); err != nil && ctx.Err() == nil {
		c.report(Damage{Cause: fmt.Sprintf("the games after the first %d cannot be read: %v", c.Games, err)})
	}
	return c.CheckSummary, cmp.Or(ctx.Err(), c.brokenOff)
}

// checker is a check under way.
type checker struct {
	CheckSummary
	pool      *gorm.DB
	observer  CheckObserver
	brokenOff error // why the snapshot can be read no further
}

func (c *checker) report(damage Damage) {
	// With the connection lost or the transaction aborted, every game would look damaged.
	if c.brokenOff == nil && c.pool != nil && c.pool.Exec("SELECT 1").Error != nil {
		c.brokenOff = fmt.Errorf("the check broke off without a verdict: %s", damage.Cause)
	}
	if c.brokenOff != nil {
		return
	}
	if damage.GameID == "" {
		c.OtherFaults++
	} else {
		c.DamagedGames++
	}
	c.observer.Damage(damage)
}

// gameKey names a game even if its row can't be loaded.
type gameKey struct {
	Seq int64
	ID  string
}

func (c *checker) checkGames(ctx context.Context) error {
	var total, after int64
	if err := c.pool.Table("games").Count(&total).Error; err != nil {
		return err
	}
	for ctx.Err() == nil && c.brokenOff == nil {
		c.observer.Progress(c.Games, total)
		var keys []gameKey
		err := c.pool.Raw("SELECT seq, id FROM games WHERE seq > ? ORDER BY seq LIMIT ?", after, checkBatch).Scan(&keys).Error
		if len(keys) > 0 {
			c.checkBatch(keys)
			after = keys[len(keys)-1].Seq
		}
		if err != nil || len(keys) < checkBatch {
			return err
		}
	}
	return ctx.Err()
}

func (c *checker) checkBatch(keys []gameKey) {
	rows, err := gamerow.Find(c.pool, "WHERE games.seq BETWEEN ? AND ? ORDER BY games.seq", keys[0].Seq, keys[len(keys)-1].Seq)
	switch {
	case err == nil && len(rows) == len(keys):
		for i := range rows {
			c.judge(keys[i], c.checkGame(&rows[i]))
		}
	case len(keys) > 1: // halving finds the rows that don't load, and spares their neighbours
		c.checkBatch(keys[:len(keys)/2])
		c.checkBatch(keys[len(keys)/2:])
	case err != nil:
		c.judge(keys[0], fmt.Errorf("it cannot be read: %w", err))
	default:
		c.judge(keys[0], errors.New("it is listed but cannot be found"))
	}
}

func (c *checker) judge(game gameKey, damage error) {
	c.Games++
	if damage != nil {
		c.report(Damage{GameID: game.ID, Cause: damage.Error()})
	}
}

func (c *checker) checkGame(row *gamerow.Row) error {
	stored, err := row.Match()
	if err != nil {
		return errors.Unwrap(err) // the wrapper only names the game
	}
	replayed, err := replayStored(c.pool, row.Seq, stored)
	if err != nil {
		return err
	}
	c.Moves += int64(replayed.Ply)
	return compareWithReplay(row, replayed)
}
