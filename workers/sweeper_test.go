package workers_test

import (
	"bytes"
	"context"
	"database/sql"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers"
)

// openStore goes by this process's time, which in a bubble is not the database's.
func openStore(t *testing.T, location string) *models.Store {
	store, err := models.Open(t.Context(), location, models.Options{Now: time.Now})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, store.Close()) })
	return store
}

func startGames(t *testing.T, store *models.Store, n int, turn time.Duration) (ids []string) {
	variant := engine.Variants()[0]
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	terms := match.Terms{Rules: rules, Side: match.PlayGoats, Time: match.TimeControl{Turn: turn}, Listed: true, AutoStart: true}
	require.NoError(t, store.Write(t.Context(), func(tx *models.Tx) error {
		for range n {
			game, err := tx.CreateGame(models.NewGuest(""), terms)
			if err != nil {
				return err
			}
			if _, err := tx.Join(models.NewGuest(""), game.ID, "", nil); err != nil {
				return err
			}
			ids = append(ids, game.ID)
		}
		return nil
	}))
	return ids
}

func TestSweeperEndsAnOverdueGameWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := openStore(t, dbtest.SQLite(t)) // PostgreSQL's listener would never let the bubble idle
		deadline := store.Now().Add(30100 * time.Millisecond)
		id := startGames(t, store, 1, 30100*time.Millisecond)[0]
		ctx, stop := context.WithCancel(t.Context())
		defer synctest.Wait()
		defer stop()
		go workers.Run(ctx, store, workers.Options{Log: slog.New(slog.DiscardHandler)})

		game, err := store.Wait(ctx, id, nil, (*models.Game).Over)
		require.NoError(t, err)
		assert.Equal(t, engine.Outcome{Reason: referee.Timeout, Winner: engine.Tigers}, game.Result)
		assert.Equal(t, deadline, game.FinishedAt)
		assert.WithinRange(t, store.Now(), deadline, deadline.Add(time.Second))
	})
}

func TestSweeperGetsPastDamagedGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		location := dbtest.New(t)
		store := openStore(t, location)
		const damaged = 210 // more than one chunk, and due first
		startGames(t, store, damaged, time.Second)
		raw, err := sql.Open(dbtest.Driver(location), location)
		require.NoError(t, err)
		_, err = raw.ExecContext(t.Context(), "UPDATE games SET position = 'scribble'")
		require.NoError(t, err)
		require.NoError(t, raw.Close())
		sound := startGames(t, store, 130, 2*time.Second)

		var log bytes.Buffer
		sweeper := workers.NewSweeper(store, slog.New(slog.NewTextHandler(&log, nil)))
		time.Sleep(2 * time.Second) // the bubble's clock, not the wall's
		require.NoError(t, sweeper.Sweep(t.Context()))
		require.NoError(t, sweeper.Sweep(t.Context()))

		for _, id := range sound {
			game, err := store.Game(t.Context(), id)
			require.NoError(t, err)
			require.Equal(t, match.Finished, game.Status)
		}
		assert.Equal(t, damaged, strings.Count(log.String(), "cannot settle a game"), "each is reported once")
	})
}
