package models

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

// peer opens a second server on the fixture's database and clock.
func (f *fixture) peer() *fixture {
	return newFixtureAt(f.t, f.path, func(o *Options) { *o = f.options })
}

func twoServers(t *testing.T, adjust ...func(*Options)) (first, second *fixture) {
	t.Parallel()
	first = newFixtureAt(t, dbtest.Postgres(t), adjust...)
	return first, first.peer()
}

// wokenBy runs a change, and waits for it to wake a topic.
func (f *fixture) wokenBy(topic string, change func()) {
	f.t.Helper()
	woken, release := f.watchers.watch(topic)
	defer release()
	change()
	select {
	case <-woken:
	case <-time.After(10 * time.Second):
		require.Fail(f.t, "nothing woke the waiter")
	}
}

func TestAChangeWakesAnotherServersWaiter(t *testing.T) {
	a, b := twoServers(t)
	game := a.start(halfMinute)
	// The name tells this listener from those of other tests.
	name := "listener " + newID()
	b.peers.(*postgresPeers).config = b.peers.(*postgresPeers).config.Copy()
	b.peers.(*postgresPeers).config.RuntimeParams["application_name"] = name
	ended := make(chan error, 2)
	listen := func() { go func() { ended <- b.HearPeers(t.Context()) }() }

	b.wokenBy(game.id, listen)
	b.wokenBy(game.id, func() { a.write(playing(game.id, game.goats, "c3")) })
	assert.Equal(t, 1, b.game(game.id).Ply)

	a.exec("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = ?", name)
	require.Error(t, <-ended)
	b.wokenBy(game.id, func() {
		a.write(playing(game.id, game.tigers, "a1-a2")) // while nobody listens
		listen()
	})
	b.wokenBy(game.tigers.PlayerID, func() { a.write(playing(game.id, game.goats, "c2")) })
}

func TestARevokedTokenFailsAtOnceOnEveryServer(t *testing.T) {
	a, b := twoServers(t)
	owner := a.start(halfMinute).goats
	a.write(func(tx *Tx) error { return failure(tx.CreateToken(owner, "spare", FullScope)) })
	require.NoError(t, failure(b.Authenticate(t.Context(), owner.token)))
	a.write(func(tx *Tx) error { return tx.RevokeToken(owner, owner.TokenID) })
	assert.Equal(t, refusal.Unauthenticated, refusal.CodeOf(failure(b.Authenticate(t.Context(), owner.token))))
}

func TestAReaderSkipsNoEventOfConcurrentServers(t *testing.T) {
	a, b := twoServers(t)
	owner, terms := a.start(halfMinute).goats, baghChal(t, halfMinute)
	log, err := a.PlayerLog(t.Context(), owner, "")
	require.NoError(t, err)

	var writers sync.WaitGroup
	for _, f := range []*fixture{a, b, a, b} {
		writers.Go(func() {
			for range 20 {
				assert.NoError(t, f.Write(t.Context(), func(tx *Tx) error {
					g, err := tx.CreateGame(owner, terms)
					if err != nil {
						return err
					}
					return failure(tx.Act(g.ID, match.Leave{Actor: match.Actor{Player: owner.PlayerID}}))
				}))
			}
		})
	}
	writing, done := context.WithCancel(t.Context())
	go func() { writers.Wait(); done() }()
	defer writers.Wait()

	var seen, stored []int64
	for last := false; !last; {
		last = writing.Err() != nil
		page, err := log.Read(t.Context(), Page{Limit: 1000})
		require.NoError(t, err)
		for _, e := range page.Items {
			seen = append(seen, e.seq)
		}
	}
	require.NoError(t, a.reader.Table("events").Where("creator_id = ?", owner.PlayerID).Order("seq").Pluck("seq", &stored).Error)
	assert.Greater(t, len(stored), 160)
	assert.Equal(t, stored, seen)
}

func TestServersThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	location := dbtest.Postgres(t)
	var (
		starts sync.WaitGroup
		stores [4]*Store
		errs   [4]error
	)
	for i := range stores {
		starts.Go(func() { stores[i], errs[i] = Open(t.Context(), location, Options{}) })
	}
	starts.Wait()
	f := newFixtureAt(t, location)
	for i, store := range stores {
		require.NoError(t, errs[i])
		assert.Equal(t, f.serverKey, store.serverKey)
		require.NoError(t, store.Close())
	}
	assert.Equal(t, newSQLiteFixture(t).count(versionTable), f.count(versionTable))
}

func TestOnlyAnOutageOfEveryServerIsCreditedAndOnce(t *testing.T) {
	a, b := twoServers(t, crediting)
	game := a.start(halfMinute)
	version := a.game(game.id).Version
	a.stayUp(5 * time.Second)
	a.advance(BeatInterval)
	b.crash(0)
	assert.Equal(t, 25*time.Second-BeatInterval, b.timeLeft(game.id), "the first server never stopped")
	assert.Equal(t, version, b.game(game.id).Version)

	a.advance(time.Hour)
	var beats sync.WaitGroup
	for _, f := range []*fixture{a, b} {
		beats.Go(func() { assert.NoError(t, f.Beat(t.Context())) })
	}
	beats.Wait()
	assert.Equal(t, 25*time.Second-BeatInterval, a.peer().timeLeft(game.id))
	assert.Equal(t, version+1, b.game(game.id).Version)
}

func (f *fixture) columns() (all []string) {
	tables, err := f.reader.Migrator().GetTables()
	require.NoError(f.t, err)
	for _, table := range slices.DeleteFunc(tables, func(name string) bool { return name == "sqlite_sequence" }) {
		for _, column := range f.columnsOf(table) {
			all = append(all, table+"."+column)
		}
	}
	return all
}

func (f *fixture) columnsOf(table string) []string {
	rows, err := f.reader.Table(table).Rows()
	require.NoError(f.t, err)
	defer func() { _ = rows.Close() }()
	names, err := rows.Columns()
	require.NoError(f.t, err)
	require.NoError(f.t, rows.Err())
	return names
}

func TestBothDialectsHaveTheSameColumns(t *testing.T) {
	t.Parallel()
	columns := newFixtureAt(t, dbtest.Postgres(t)).columns()
	assert.Contains(t, columns, "games.id")
	assert.ElementsMatch(t, newSQLiteFixture(t).columns(), columns)
}
