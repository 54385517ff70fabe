package models

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

func TestAFanOutThatIsCutShortIsResumed(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		change  func(*Tx, *Caller) error
		reached func(*Game) bool
	}{
		"a rename": {
			func(tx *Tx, c *Caller) error {
				return failure(tx.UpdatePlayer(c.PlayerID, PlayerChange{Name: new("Asha")}))
			},
			func(g *Game) bool { return g.Version == 3 && g.Names[match.Creator] == "Asha" },
		},
		"a vacation": {
			func(tx *Tx, c *Caller) error { return failure(tx.GoAway(c)) },
			func(g *Game) bool { return !g.Clock.AwayUntil[match.Creator].IsZero() },
		},
		"a deletion": {(*Tx).DeletePlayer, (*Game).Over},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			player, opponent := f.player(), f.player()
			var games []table
			for range 2 * fanOutConcurrency {
				games = append(games, f.startBetween(player, opponent, match.TimeControl{Turn: 72 * time.Hour}))
			}
			f.advance(time.Second)
			f.cutShort(func(tx *Tx) error { return test.change(tx, player) })
			require.False(t, test.reached(f.game(games[0].id)))

			f.crash(fanOutTimeout)
			require.NoError(t, f.ResumeFanOuts(t.Context()))
			for _, game := range games {
				assert.True(t, test.reached(f.game(game.id)))
			}
			assert.Zero(t, f.count("fan_outs"))
		})
	}
}

// cutShort commits a change to a player, but none of its fan-out.
func (f *fixture) cutShort(change func(*Tx) error) {
	commits := 0
	f.beforeCommit(func(db.Batch) error {
		if commits++; commits > 1 {
			return errDown
		}
		return nil
	})
	require.Equal(f.t, refusal.Unavailable, refusal.CodeOf(f.Write(f.t.Context(), change)))
	f.driver.beforeCommit.Store(nil)
}

func TestAVacationThatHasNotReachedAGameStillSavesIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	swept := f.start(match.TimeControl{Turn: 24 * time.Hour})
	other := f.startBetween(swept.goats, swept.tigers, match.TimeControl{Turn: 48 * time.Hour})
	goAway := func(tx *Tx) error { return failure(tx.GoAway(swept.goats)) }
	f.advance(24*time.Hour - time.Second)
	f.cutShort(goAway)
	f.advance(5 * time.Second)
	f.sweep()
	g := f.game(swept.id)
	assert.Equal(t, g.Clock.AwayUntil[match.Creator].Add(time.Second), g.Clock.Deadline)
	assert.Equal(t, match.Active, g.Status)

	f.write(goAway) // the repeat finishes the work
	assert.NotZero(t, f.game(other.id).Clock.AwayUntil[match.Creator])
	assert.Zero(t, f.count("fan_outs"))
}

func TestTheRoomOfADeletedPlayerCannotBeJoined(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	host, id := f.player(), ""
	f.write(func(tx *Tx) error {
		g, err := tx.CreateGame(host, baghChal(t, halfMinute))
		id = g.ID
		return err
	})
	f.cutShort(func(tx *Tx) error { return tx.DeletePlayer(host) })
	err := f.Write(t.Context(), func(tx *Tx) error { return failure(tx.Join(NewGuest(""), id, "", nil)) })
	assert.Equal(t, refusal.GameOver, refusal.CodeOf(err))
	assert.Equal(t, match.Cancelled, f.game(id).Status)
}

func TestADeletionReachesEveryPastGame(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	player, terms := f.player(), baghChal(t, halfMinute)
	const games = cleanUpChunk + 1
	f.write(func(tx *Tx) error {
		for range games {
			g, err := tx.CreateGame(player, terms)
			require.NoError(t, err)
			require.NoError(t, tx.apply(g, match.Leave{Actor: match.Actor{Player: player.PlayerID}}))
		}
		return nil
	})
	f.write(func(tx *Tx) error { return tx.DeletePlayer(player) })
	var versions []int
	require.NoError(t, f.reader.Table("games").Distinct().Pluck("version", &versions).Error)
	assert.Equal(t, []int{3}, versions)
}

func TestAPrivateMessageWakesOnlyItsReaders(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(halfMinute)
	woken := func(caller *Caller, change func(*Tx) error) bool {
		log, err := f.GameLog(t.Context(), game.id, caller, "now")
		require.NoError(t, err)
		watcher := f.db.Watch(log.topics...)
		defer watcher.Close()
		f.write(change)
		return len(watcher.Woken) > 0
	}
	say := func(tx *Tx) error {
		return failure(tx.Say(game.id, match.Say{Actor: match.Actor{Player: game.goats.PlayerID}, Text: "Hello"}))
	}
	assert.True(t, woken(game.tigers, say))
	assert.False(t, woken(nil, say))
	assert.False(t, woken(f.player(), say))
	assert.True(t, woken(nil, playing(game.id, game.goats, "c3")))
}

func TestAStreamOfAPurgedGameEndsWithoutShowingTheNext(t *testing.T) {
	inBubble(t, func(t *testing.T, f *fixture) {
		host, id := f.player(), ""
		create := func(tx *Tx) error {
			g, err := tx.CreateGame(host, baghChal(t, halfMinute))
			id = g.ID
			return err
		}
		f.write(create)
		f.write(func(tx *Tx) error { return failure(tx.Act(id, match.Leave{Actor: match.Actor{Player: host.PlayerID}})) })
		log, err := f.GameLog(t.Context(), id, nil, "now")
		require.NoError(t, err)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		ended := make(chan error)
		go func() {
			ended <- log.Follow(ctx, time.Second, func(events []Event) error {
				assert.Empty(t, events)
				return nil
			})
		}()
		synctest.Wait()

		f.advance(cancelledGameLifetime)
		require.NoError(t, f.CleanUp(t.Context()))
		f.write(create)
		assert.Equal(t, refusal.NotFound, refusal.CodeOf(<-ended))
	})
}
