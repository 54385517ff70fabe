package models

import (
	"context"
	"net/url"
	"slices"
	"strings"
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
	listen := func() { go func() { ended <- b.HearPeers(t.Context(), func() {}) }() }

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

func TestAMoveInTimeBeatsAnotherServersTimeout(t *testing.T) {
	for name, settle := range map[string]func(*fixture, table) error{
		"the sweeper": func(f *fixture, game table) error {
			return f.Settle(f.t.Context(), []string{game.id})[game.id]
		},
		"any other write": func(f *fixture, game table) error {
			return f.Write(f.t.Context(), func(tx *Tx) error { return failure(tx.Act(game.id, match.Touch{})) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := twoServers(t)
			overdue := a.start(halfMinute)
			a.advance(31 * time.Second)
			game := a.start(halfMinute)
			var (
				writes          sync.WaitGroup
				stalled, resume = make(chan int), make(chan struct{})
			)
			writes.Go(func() {
				assert.NoError(t, a.Write(t.Context(), func(tx *Tx) error {
					var pid int
					err := tx.db.Raw("SELECT pg_backend_pid()").Scan(&pid).Error
					stalled <- pid
					<-resume
					return err
				}))
			})
			holder := <-stalled
			move := newJob(t.Context(), playing(game.id, game.goats, "c3"))
			// A late move in the same crowded batch must not cost it its place.
			batch := []*job{newJob(t.Context(), playing(overdue.id, overdue.goats, "c3"))}
			for range 200 {
				batch = append(batch, newJob(t.Context(), func(*Tx) error { return nil }))
			}
			a.queue.push(a.Now, append(batch, move))
			a.advance(31 * time.Second)
			writes.Go(func() { assert.NoError(t, settle(b, game)) })
			assert.Eventually(t, func() bool { return a.blockedBy(holder) }, 2*time.Second, time.Millisecond)
			close(resume)
			writes.Wait()
			<-move.done
			assert.NoError(t, move.err)
			assert.Equal(t, 1, b.game(game.id).Ply)
		})
	}
}

func (f *fixture) blockedBy(pid int) bool {
	found, err := scanRow(f.reader.Raw("SELECT 1 FROM pg_stat_activity WHERE ? = ANY (pg_blocking_pids(pid))", pid), new(int))
	return found && err == nil
}

func TestAMigrationStopsTheWritersAndGivesUpOnABusyTable(t *testing.T) {
	t.Parallel()
	f := newFixtureAt(t, dbtest.Postgres(t))
	// The last migration is to be made again, and finds a table that it needs in use.
	f.exec("DROP TABLE letters, mail_codes, emails")
	f.exec("DELETE FROM " + versionTable + " WHERE version_id >= 3")
	busy := f.reader.Begin()
	defer busy.Rollback()
	var pid int
	require.NoError(t, busy.Exec("LOCK TABLE players IN ROW EXCLUSIVE MODE").Error)
	require.NoError(t, busy.Raw("SELECT pg_backend_pid()").Scan(&pid).Error)

	opened := make(chan error, 1)
	go func() { opened <- failure(Open(t.Context(), f.path, Options{})) }()
	require.Eventually(t, func() bool { return f.blockedBy(pid) }, 10*time.Second, time.Millisecond)
	var free bool
	require.NoError(t, f.reader.Raw("SELECT "+strings.Replace(lockWriters, "pg_", "pg_try_", 1)).Scan(&free).Error)
	assert.False(t, free, "a heartbeat would keep the clocks running")
	assert.ErrorContains(t, <-opened, "another program, such as pg_dump")
	assert.NoError(t, f.Beat(t.Context()))
}

func TestAnUnfitDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	f := newFixtureAt(t, dbtest.Postgres(t))
	latin, err := url.Parse(f.path)
	require.NoError(t, err)
	latin.Path = "test_" + newID()
	require.NoError(t, f.reader.Exec("CREATE DATABASE "+latin.Path+" ENCODING LATIN1 LOCALE 'C' TEMPLATE template0").Error)
	defer f.reader.Exec("DROP DATABASE " + latin.Path + " WITH (FORCE)")
	for location, want := range map[string]string{
		latin.String():                              "--encoding UTF8",
		f.path + "&synchronous_commit=off":          "synchronous_commit = on",
		strings.Replace(f.path, "=test_", "=no", 1): "createdb --owner",
	} {
		assert.ErrorContains(t, failure(Open(t.Context(), location, Options{})), want)
	}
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
