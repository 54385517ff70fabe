package models

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

var epoch = time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)

// fixture is a store on a real database, with a clock that the test moves.
type fixture struct {
	*Store
	t       testing.TB
	path    string
	options Options
	elapsed atomic.Int64
}

func newFixture(t testing.TB, adjust ...func(*Options)) *fixture {
	return newFixtureAt(t, dbtest.New(t), adjust...)
}

// newSQLiteFixture is for tests of the file, or of SQLite's own behaviour.
func newSQLiteFixture(t testing.TB, adjust ...func(*Options)) *fixture {
	return newFixtureAt(t, dbtest.SQLite(t), adjust...)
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
	store, err := Open(f.t.Context(), f.path, f.options)
	require.NoError(f.t, err)
	f.Store = store
}

func (f *fixture) advance(d time.Duration) { f.elapsed.Add(int64(d)) }

func (f *fixture) write(run func(*Tx) error) {
	f.t.Helper()
	require.NoError(f.t, f.Write(f.t.Context(), run))
}

func (f *fixture) exec(sql string, args ...any) {
	f.t.Helper()
	f.write(func(tx *Tx) error { return tx.db.Exec(sql, args...).Error })
}

func (f *fixture) count(table string) (n int64) {
	f.t.Helper()
	require.NoError(f.t, f.reader.Table(table).Count(&n).Error)
	return n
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

func (f *fixture) start(control match.TimeControl) table {
	game := table{goats: NewGuest(""), tigers: NewGuest("")}
	f.write(func(tx *Tx) error {
		g, err := tx.CreateGame(game.goats, baghChal(f.t, control))
		if err == nil {
			game.id = g.ID
			_, err = tx.Join(game.tigers, g.ID, "", nil)
		}
		return err
	})
	game.goats.guestName, game.tigers.guestName = "", ""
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
		_, err := tx.Play(id, match.Move{Actor: match.Actor{Player: by.PlayerID}, Text: text})
		return err
	}
}
