package models

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/db/postgres"
	"github.com/tigergoat/tigergoat/models/internal/db/sqlite"
)

var epoch = time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)

// fixture is a store on a real database, with a clock that the test moves.
type fixture struct {
	*Store
	t       testing.TB
	path    string
	options Options
	elapsed atomic.Int64
	driver  *hookedDriver
	reader  *gorm.DB
}

// hookedDriver lets a test look at each batch before its commit, hold it up or fail it.
type hookedDriver struct {
	db.Driver
	beforeCommit atomic.Pointer[func(db.Batch) error]
}

func (d *hookedDriver) Commit(batch db.Batch) (db.Heartbeat, error) {
	if hook := d.beforeCommit.Load(); hook != nil {
		if err := (*hook)(batch); err != nil {
			return db.Heartbeat{}, err
		}
	}
	return d.Driver.Commit(batch)
}

func (f *fixture) beforeCommit(hook func(db.Batch) error) { f.driver.beforeCommit.Store(&hook) }

func newFixture(t testing.TB, adjust ...func(*Options)) *fixture {
	return newFixtureAt(t, dbtest.New(t), adjust...)
}

// newSQLiteFixture is for tests of the file, or of SQLite's own behaviour.
func newSQLiteFixture(t testing.TB, adjust ...func(*Options)) *fixture {
	return newFixtureAt(t, dbtest.MigratedSQLite(t), adjust...)
}

func newFixtureAt(t testing.TB, location string, adjust ...func(*Options)) *fixture {
	f := &fixture{t: t, path: location}
	f.options.Now = func() time.Time { return epoch.Add(time.Duration(f.elapsed.Load())) }
	for _, change := range adjust {
		change(&f.options)
	}
	f.open()
	t.Cleanup(func() { require.NoError(t, f.Close()) })
	return f
}

func (f *fixture) open() {
	open := sqlite.Open
	if IsPostgres(f.path) {
		open = postgres.Open
	}
	driver, err := open(f.t.Context(), f.path, f.options.Now)
	require.NoError(f.t, err)
	f.driver = &hookedDriver{Driver: driver}
	f.Store, err = newStore(f.t.Context(), f.driver, f.options)
	require.NoError(f.t, err)
	pool, done := driver.Reader()
	f.reader = pool.WithContext(context.Background())
	done()
}

func (f *fixture) advance(d time.Duration) { f.elapsed.Add(int64(d)) }

func (f *fixture) write(run func(*Tx) error) {
	f.t.Helper()
	require.NoError(f.t, f.Write(f.t.Context(), run))
}

func (f *fixture) exec(sql string, args ...any) {
	f.t.Helper()
	f.write(func(tx *Tx) error {
		tx.db.Exec(sql, args...)
		return nil
	})
}

func (f *fixture) count(table string) (n int64) {
	f.t.Helper()
	require.NoError(f.t, f.reader.Table(table).Count(&n).Error)
	return n
}

// background starts a write, and returns a function that waits for its result.
func (f *fixture) background(run func(*Tx) error) (result func() error) {
	done := make(chan error, 1)
	go func() { done <- f.Write(f.t.Context(), run) }()
	return func() error { return <-done }
}

// arriving starts a write that has arrived by the time that this returns, but is prepared only after resume is called.
func (f *fixture) arriving(run func(*Tx) error) (resume func() error) {
	ctx, done := f.db.Arrive(f.t.Context())
	return func() error {
		defer done()
		return f.Write(ctx, run)
	}
}

// stall holds up the writer in its next commit, until release is called.
func (f *fixture) stall() (release func()) {
	stalled, released := make(chan struct{}), make(chan struct{})
	f.beforeCommit(func(db.Batch) error {
		f.driver.beforeCommit.Store(nil)
		close(stalled)
		<-released
		return nil
	})
	go func() { _ = f.Beat(f.t.Context()) }()
	<-stalled
	return func() { close(released) }
}

func (f *fixture) sweep() {
	f.t.Helper()
	due, err := f.Due(f.t.Context(), 100)
	require.NoError(f.t, err)
	for _, id := range due {
		require.NoError(f.t, f.Settle(f.t.Context(), id))
	}
}

// table is a running game of Bagh-Chal.
type table struct {
	id            string
	goats, tigers *Caller
}

func baghChal(t testing.TB, control match.TimeControl) match.Terms {
	variant, err := engine.LookupVariant("bagh-chal")
	require.NoError(t, err)
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	return match.Terms{Rules: rules, Side: match.PlayGoats, Time: control, Listed: true, AutoStart: true}
}

func (f *fixture) player() *Caller {
	guest := NewGuest("")
	f.write(func(tx *Tx) error { return failure(tx.Enrol(guest)) })
	guest.guestName = ""
	return guest
}

func (f *fixture) start(control match.TimeControl) table {
	return f.startBetween(f.player(), f.player(), control)
}

func (f *fixture) startBetween(goats, tigers *Caller, control match.TimeControl) table {
	game := table{goats: goats, tigers: tigers}
	f.write(func(tx *Tx) error {
		g, err := tx.CreateGame(goats, baghChal(f.t, control))
		if err == nil {
			game.id = g.ID
			_, err = tx.Join(tigers, g.ID, "", nil)
		}
		return err
	})
	return game
}

func (f *fixture) game(id string) *Game {
	f.t.Helper()
	g, err := f.Game(f.t.Context(), id)
	require.NoError(f.t, err)
	return g
}

func playing(id string, by *Caller, text string) func(*Tx) error {
	return func(tx *Tx) error {
		return failure(tx.Play(id, match.Move{Actor: match.Actor{Player: by.PlayerID}, Text: text}))
	}
}

func failure[T any](_ T, err error) error { return err }
