package models

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

func crediting(o *Options) { o.CreditDowntime = true }

var halfMinute = match.TimeControl{Turn: 30 * time.Second}

// stayUp lets time pass with the heartbeat going.
func (f *fixture) stayUp(d time.Duration) {
	for ; d > 0; d -= BeatInterval {
		f.advance(min(d, BeatInterval))
		require.NoError(f.t, f.Beat(f.t.Context()))
	}
}

// crash ends the store with no last beat, and opens it again after a while.
func (f *fixture) crash(down time.Duration) {
	f.beforeCommit(func(db.Batch) error { return errDown })
	require.NoError(f.t, f.Close())
	f.advance(down)
	f.open()
}

// shortestOutage is longer where a shorter silence could be the gap between another server's beats.
func (f *fixture) shortestOutage() time.Duration {
	if f.db.Shared() {
		return 2 * BeatInterval
	}
	return 20 * time.Millisecond
}

var errDown = cause.DatabaseUnavailable(time.Second).New("the database is down")

func (f *fixture) timeLeft(id string) time.Duration { return f.game(id).Clock.Deadline.Sub(f.Now()) }

func TestAnOutageLeavesEachClockAsItWas(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]func(*fixture){
		"a crash":                   func(f *fixture) { f.crash(72 * time.Hour) },
		"a very quick restart":      func(f *fixture) { f.crash(f.shortestOutage()) },
		"a suspended host":          func(f *fixture) { f.advance(time.Hour) },
		"a wall clock stepped back": func(f *fixture) { f.advance(-time.Hour) },
		"a moment of failed commits": func(f *fixture) {
			f.beforeCommit(func(db.Batch) error { return errDown })
			f.advance(time.Second)
			assert.Equal(f.t, refusal.Unavailable, refusal.CodeOf(f.Beat(f.t.Context())))
			assert.Equal(f.t, refusal.Unavailable, refusal.CodeOf(f.Ready(f.t.Context())))
			f.driver.beforeCommit.Store(nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, crediting)
			timed, untimed := f.start(halfMinute), f.start(match.TimeControl{})
			f.stayUp(10 * time.Second)
			before, untimedBefore := f.game(timed.id), f.game(untimed.id)
			watcher := f.db.Watch(timed.id)
			defer watcher.Close()
			store, began := f.Store, f.Now()

			outage(f)
			require.NoError(t, f.Settle(t.Context(), timed.id), "the sweeper comes first")
			require.NoError(t, f.Beat(t.Context()))

			after := f.game(timed.id)
			assert.Equal(t, 20*time.Second, f.timeLeft(timed.id))
			assert.Equal(t, before.Version+1, after.Version)
			assert.Equal(t, f.Now(), after.UpdatedAt)
			untimedBefore.Clock.TurnBeganAt = untimedBefore.Clock.TurnBeganAt.Add(f.Now().Sub(began)) // an outage is no silence to claim for
			assert.Equal(t, untimedBefore.Match, f.game(untimed.id).Match)
			require.NoError(t, f.Ready(t.Context()))
			if store == f.Store {
				<-watcher.Woken
			}

			f.write(playing(timed.id, timed.goats, "c3"))
			assert.Equal(t, before.Version+2, f.game(timed.id).Version)
			f.stayUp(30 * time.Second)
			f.sweep()
			assert.Equal(t, f.Now(), f.game(timed.id).FinishedAt, "the clock runs out as ever")
		})
	}
}

func TestAMoveSentDuringAnOutageCostsTheOpponentNothing(t *testing.T) {
	t.Parallel()
	f := newFixture(t, crediting)
	game := f.start(halfMinute)
	f.advance(time.Second)
	move := f.arriving(playing(game.id, game.goats, "c3"))
	f.advance(time.Minute)

	require.NoError(t, move())
	assert.Equal(t, 30*time.Second, f.timeLeft(game.id))
}

func TestARestartLoopGivesOnlyTheTimeSinceEachLastBeat(t *testing.T) {
	t.Parallel()
	f := newFixture(t, crediting)
	game := f.start(halfMinute)
	for range 10 {
		f.stayUp(2 * time.Second)
		f.advance(100 * time.Millisecond)
		f.crash(time.Minute)
	}
	assert.Equal(t, 10*time.Second, f.timeLeft(game.id))

	f.advance(300 * time.Millisecond)
	require.NoError(t, f.Close())
	f.advance(time.Minute)
	f.open()
	assert.Equal(t, 9700*time.Millisecond, f.timeLeft(game.id), "an orderly stop gives nothing")
}

func TestWithoutCreditDeadlinesKeepToTheWallClock(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(halfMinute)
	f.crash(time.Hour)
	assert.Equal(t, refusal.GameOver, refusal.CodeOf(f.Write(t.Context(), playing(game.id, game.goats, "c3"))))
	assert.Equal(t, epoch.Add(30*time.Second), f.game(game.id).FinishedAt)
}

func TestASecondServerIsRefused(t *testing.T) {
	t.Parallel()
	_, err := Open(t.Context(), newSQLiteFixture(t).path, Options{})
	require.ErrorContains(t, err, "another tigergoat is serving it")
}

func TestAMoveQueuedInTimeSurvivesTheOutageBehindIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t, crediting)
	game := f.start(match.TimeControl{Turn: time.Second})
	f.stayUp(900 * time.Millisecond)
	move := f.arriving(playing(game.id, game.goats, "c3"))
	f.stayUp(200 * time.Millisecond)
	f.advance(time.Minute)

	require.NoError(t, move())
}

func TestAnOutageMakesNoRequestStale(t *testing.T) {
	t.Parallel()
	f := newFixture(t, crediting)
	game := f.start(halfMinute)
	seen := match.Actor{Player: game.goats.PlayerID, Version: new(f.game(game.id).Version)}
	f.crash(time.Minute)

	f.write(func(tx *Tx) error { return failure(tx.Play(game.id, match.Move{Actor: seen, Text: "c3"})) })
	err := f.Write(t.Context(), func(tx *Tx) error { return failure(tx.Act(game.id, match.Resign{Actor: seen})) })
	assert.Equal(t, refusal.StaleVersion, refusal.CodeOf(err))
}

func TestAMoveThatArrivesInAnOutageLongerThanItsClockIsInTime(t *testing.T) {
	t.Parallel()
	f := newFixture(t, crediting)
	game := f.start(halfMinute)
	f.advance(time.Minute)
	move := f.arriving(playing(game.id, game.goats, "c3"))
	f.advance(time.Minute)

	require.NoError(t, move())
	assert.Equal(t, 30*time.Second, f.timeLeft(game.id))
}
