package models

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

// Game is a stored match.
type Game struct {
	match.Match
	Names [2]string // the players', by seat

	stored gameRecord // the row as it stands in the database
}

// gameRow is a game's record with what else it takes to show it, all read at one instant.
type gameRow struct {
	Record                  gameRecord
	CreatorName, JoinerName string
	Beat                    heartbeat
}

// Subqueries stand in for joins, with which SQLite planned this statement anew at every call: ten times the cost.
var selectGames = `SELECT ` + columnList() + `,
	(SELECT name FROM players WHERE players.id = games.creator_id),
	coalesce((SELECT name FROM players WHERE players.id = games.joiner_id), ''),
	(SELECT credit FROM heartbeat), (SELECT outages FROM heartbeat), (SELECT resumed_at FROM heartbeat)
FROM games `

func (r *gameRow) game() (*Game, error) {
	m, err := r.Record.match(r.Beat)
	if err != nil {
		return nil, err
	}
	return &Game{Match: m, Names: [2]string{r.CreatorName, r.JoinerName}, stored: r.Record}, nil
}

func findGames(db *gorm.DB, clauses string, args ...any) (found []gameRow, err error) {
	rows, err := db.Raw(selectGames+clauses, args...).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var r gameRow
	into := append(scanTargets(&r.Record), &r.CreatorName, &r.JoinerName, &r.Beat.Credit, &r.Beat.Outages, &r.Beat.ResumedAt)
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		found = append(found, r)
	}
	return found, rows.Err()
}

func findGame(db *gorm.DB, id string) (*Game, error) {
	rows, err := findGames(db, "WHERE games.id = ?", id)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, refusal.New(refusal.NotFound, "no game has the id %.40q; check that you copied all of it", id)
	}
	return rows[0].game()
}

// Game returns the game with an id.
func (s *Store) Game(ctx context.Context, id string) (*Game, error) {
	return read(ctx, s, func(db *gorm.DB) (*Game, error) { return findGame(db, id) })
}

// readAhead reads in one query the games that the jobs will begin with.
func (tx *Tx) readAhead(jobs []*job) error {
	var ids []string
	for _, j := range jobs {
		if j.gameID != "" {
			ids = append(ids, j.gameID)
		}
	}
	if len(ids) < 2 {
		return nil
	}
	rows, err := findGames(tx.db, "WHERE games.id IN ?", ids)
	tx.ahead = make(map[string]*gameRow, len(rows))
	for i := range rows {
		tx.ahead[rows[i].Record.ID] = &rows[i]
	}
	return err
}

// game loads a game for a change.
func (tx *Tx) game(id string) (*Game, error) {
	if row := tx.ahead[id]; row != nil {
		delete(tx.ahead, id)
		return row.game()
	}
	return findGame(tx.db, id)
}

// Act carries out a command on a game, and returns the game as it then stands.
func (tx *Tx) Act(id string, cmd match.Command) (*Game, error) {
	g, err := tx.game(id)
	if err != nil {
		return nil, err
	}
	return g, tx.apply(g, cmd)
}

// apply is the one write path: every change to a stored game goes through it.
func (tx *Tx) apply(g *Game, cmd match.Command) error {
	change, refused := match.Apply(g.Match, cmd, tx.now)
	if err := tx.save(g, change); err != nil {
		return err
	}
	return refused
}

func (tx *Tx) save(g *Game, change match.Change) error {
	if !change.Changed {
		return nil
	}
	if err := tx.holdBackTimeout(&g.Match, change); err != nil {
		return err
	}
	cancelled := change.Match.Status == match.Cancelled && g.Status != match.Cancelled
	g.Match = change.Match
	if err := tx.update(g); err != nil {
		return err
	}
	if err := tx.record(g, change.Events); err != nil {
		return err
	}
	if cancelled && g.RematchOf != "" {
		_, err := tx.Act(g.RematchOf, match.UnlinkRematch{})
		return err
	}
	return nil
}

func (tx *Tx) update(g *Game) error {
	record := g.record(tx.beat)
	set, args := changes(&g.stored, &record)
	if set == "" {
		return nil
	}
	update := tx.db.Exec("UPDATE games SET "+set+" WHERE seq = ? AND version = ?", append(args, g.stored.Seq, g.stored.Version)...)
	if update.Error == nil && update.RowsAffected != 1 {
		return fmt.Errorf("game %s changed in the middle of a transaction", g.ID)
	}
	g.stored = record
	return update.Error
}

// actOnUnfinished carries out a command on each of a player's waiting and active games.
// It passes over one that refuses, as a game does whose time has just run out.
func (tx *Tx) actOnUnfinished(playerID string, cmd match.Command) error {
	tx.ahead = nil // the player is changing, and their name stands in those rows
	var ids []string
	if err := tx.db.Raw("SELECT id FROM games WHERE "+unfinishedOf, named{"player": playerID}).Scan(&ids).Error; err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := tx.Act(id, cmd); err != nil && refusal.CodeOf(err) == "" {
			return err
		}
	}
	return nil
}
