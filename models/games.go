package models

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

const (
	maxRecentGames = 4096
	// maxRecentHistory, in bytes, keeps very long games from filling the memory.
	maxRecentHistory = 4096
)

// Game is a stored match.
type Game struct {
	match.Match
	gamerow.Faces

	row gamerow.Row // as it is stored
	// waitingSince is set while a write that begins a turn is waiting for its commit, from which the turn's clock runs.
	waitingSince time.Time
}

func gameOf(row *gamerow.Row) (*Game, error) {
	m, err := row.Match()
	if err != nil {
		return nil, err
	}
	return &Game{Match: m, Faces: row.Faces, row: *row}, nil
}

// show sets how the player in a seat is shown.
func (g *Game) show(seat match.Seat, p Player) {
	g.Names[seat], g.Handles[seat], g.Bots[seat] = p.Name, p.Handle, p.Bot
}

func findGame(q *gorm.DB, id string) (*Game, error) {
	rows, err := gamerow.Find(q, "WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, cause.NoSuchGame.New("no game has the id %.40q; check that you copied all of it", id)
	}
	return gameOf(&rows[0])
}

// Game returns the game with an id.
func (s *Store) Game(ctx context.Context, id string) (*Game, error) {
	return read(ctx, s, func(q *gorm.DB) (*Game, error) { return findGame(q, id) })
}

// Game loads a game for a change, which commits only if no other has come between.
func (tx *Tx) Game(id string) (*Game, error) {
	if i := slices.IndexFunc(tx.games, func(g *Game) bool { return g.ID == id }); i >= 0 {
		return tx.games[i], nil
	}
	g, err := findGame(tx.db.Reader(), id)
	if err == nil && tx.lock(g) {
		g, err = findGame(tx.db.Reader(), id)
	}
	if err != nil {
		return nil, err
	}
	gamerow.Require(tx.db, &g.row)
	tx.track(g)
	if err := tx.db.RequireHeartbeat(g.row.Heartbeat); err != nil {
		return nil, err
	}
	if g.Pausable() && g.overdue(tx.Now()) { // a vacation that began in time may not have reached the game yet
		return g, tx.followVacation(g, g.Players[g.SeatPlaying(g.Game.Position().Turn())])
	}
	return g, nil
}

// lock queues the write behind the game's others, and reports whether there were any.
// A client without a seat doesn't queue, or strangers could keep the players waiting.
func (tx *Tx) lock(g *Game) (waited bool) {
	_, seated := g.SeatOf(tx.db.Client)
	return (seated || tx.db.Client == "") && tx.db.Lock(g.ID)
}

func (g *Game) overdue(now time.Time) bool {
	return !g.Clock.Deadline.IsZero() && !now.Before(g.Clock.Deadline)
}

// recentGame is Game without the read, or nil unless this server remembers saving the game.
// If another has changed it since, the write finds out as it would of any conflict.
func (tx *Tx) recentGame(id string) *Game {
	recent, known := tx.store.recentGames.Get(id)
	if known && tx.lock(recent) {
		recent, known = tx.store.recentGames.Get(id)
	}
	if !known || len(tx.games) > 0 || recent.row.Heartbeat.Outages != tx.db.Heartbeat.Outages || recent.overdue(tx.Now()) || !tx.db.Guess() {
		return nil
	}
	g := *recent
	gamerow.Require(tx.db, &g.row)
	tx.track(&g)
	return &g
}

// track follows a game through the commit.
func (tx *Tx) track(g *Game) {
	tx.games = append(tx.games, g)
	tx.db.OnCommit(func(commit db.Heartbeat) {
		if !g.waitingSince.IsZero() && g.row.Deadline != 0 {
			g.row.Deadline += commit.CommittedAt - db.Millis(g.waitingSince)
			g.Clock.Deadline = commit.Wall(g.row.Deadline)
		}
		g.waitingSince = time.Time{}
		if g.Status == match.Active && len(g.row.History) <= maxRecentHistory {
			tx.store.recentGames.Add(g.ID, g) // nothing changes it from here on
		} else {
			tx.store.recentGames.Remove(g.ID)
		}
	})
}

// Act carries out a command on a game, and returns the game as it then stands.
func (tx *Tx) Act(id string, cmd match.Command) (*Game, error) {
	g, err := tx.Game(id)
	if err != nil {
		return nil, err
	}
	return g, tx.apply(g, cmd)
}

// apply is the one write path: every change to a stored game goes through it.
func (tx *Tx) apply(g *Game, cmd match.Command) error { return tx.applyAt(g, cmd, tx.Now()) }

func (tx *Tx) applyAt(g *Game, cmd match.Command, arrived time.Time) error {
	now := tx.countsAt(g, arrived)
	change, refused := match.Apply(g.Match, cmd, now)
	if err := tx.save(g, change, now); err != nil {
		return err
	}
	return refused
}

// countsAt keeps a write that was overtaken from counting before the state on which it acts. It stays in time if it was.
func (tx *Tx) countsAt(g *Game, arrived time.Time) time.Time {
	if !arrived.Before(g.UpdatedAt) {
		return arrived
	}
	at := min(db.Millis(g.UpdatedAt), db.Millis(tx.store.Now()))
	if !g.Clock.Deadline.IsZero() && !g.overdue(arrived) {
		at = min(at, db.Millis(g.Clock.Deadline)-1)
	}
	return db.FromMillis(max(at, db.Millis(arrived)))
}

func (tx *Tx) save(g *Game, change match.Change, now time.Time) error {
	if !change.Changed {
		return nil
	}
	before := g.Match
	g.Match = change.Match
	if g.Status != before.Status && g.Result.Reason == referee.Timeout {
		tx.db.AfterArrivalsBefore(g.FinishedAt) // one of them may be a move in time
	}
	if g.clockStartsWith(change.Events, now) {
		g.waitingSince = now
	}

	stored := g.row
	if err := tx.rate(g, &before); err != nil {
		return err
	}
	row := g.row.With(&g.Match, tx.db.Heartbeat)
	row.Revision++
	// The index of due games is left alone when the time only moves later. The sweeper then comes early, and corrects it.
	if stored.DueAt < row.DueAt && stored.DueAt > tx.db.Heartbeat.Uptime(tx.Now()) {
		row.DueAt = stored.DueAt
	}
	gamerow.Update(tx.db, &stored, row, g.waitingSince)
	changedVisibly := row.Version != g.row.Version
	g.row = row
	if err := tx.record(g, change.Events, changedVisibly); err != nil {
		return err
	}
	if g.Status != before.Status || g.Result != before.Result {
		tx.tally(&before, &g.Match)
		if g.InTournament() {
			if err := tx.scoreFixture(g); err != nil {
				return err
			}
		}
	}
	if g.Status != before.Status && g.Status == match.Cancelled && g.RematchOf != "" {
		_, err := tx.Act(g.RematchOf, match.UnlinkRematch{ID: g.ID})
		return err
	}
	return nil
}

// clockStartsWith reports whether the events begin a turn whose clock runs at once, and not after a vacation.
func (g *Game) clockStartsWith(events []match.Event, now time.Time) bool {
	began := slices.ContainsFunc(events, func(e match.Event) bool { return e.Type == match.TurnStarted })
	return began && !g.Clock.Deadline.IsZero() && !g.Clock.AwayUntil[g.SeatPlaying(g.Game.Position().Turn())].After(now)
}
