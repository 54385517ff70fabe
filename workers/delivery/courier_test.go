package delivery_test

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers/delivery"
)

// openStore goes by this process's time, which in a bubble is not the database's.
func openStore(t *testing.T) *models.Store {
	store, err := models.Open(t.Context(), dbtest.New(t), models.Options{Now: time.Now})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, store.Close()) })
	return store
}

// stallingSender delivers to the target "healthy", and blocks on any other until the context ends.
type stallingSender struct{ delivered, stalled atomic.Int64 }

func (s *stallingSender) Send(ctx context.Context, to models.Channel, _ *models.Event) (delivery.Outcome, error) {
	if to.Target == "healthy" {
		s.delivered.Add(1)
		return delivery.Outcome{}, nil
	}
	s.stalled.Add(1)
	<-ctx.Done()
	return delivery.Outcome{Failure: "no answer"}, nil
}

func (s *stallingSender) courier(store *models.Store) *delivery.Courier {
	return delivery.NewCourier(store, slog.New(slog.DiscardHandler), map[models.Format]delivery.Sender{models.StandardFormat: s})
}

// queueForEach makes players with so many webhooks each, and one event waiting for each webhook.
func queueForEach(t *testing.T, store *models.Store, players, webhooks int, target string) {
	variant := engine.Variants()[0]
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	require.NoError(t, store.Write(t.Context(), func(tx *models.Tx) error {
		for range players {
			guest := models.NewGuest("")
			game, err := tx.CreateGame(guest, match.Terms{Rules: rules, Side: match.PlayGoats})
			require.NoError(t, err)
			for range webhooks {
				_, err := tx.CreateWebhook(guest, models.StandardFormat, target, models.Topics{LiveGames: true})
				require.NoError(t, err)
			}
			_, err = tx.Act(game.ID, match.Leave{Actor: match.Actor{Player: guest.PlayerID}})
			require.NoError(t, err)
		}
		return nil
	}))
}

func TestDeadReceiversDelayNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := openStore(t)
		var sender stallingSender
		courier := sender.courier(store)
		defer courier.Wait()
		const dead = 600 // more than are served at once
		queueForEach(t, store, dead/models.MaxWebhooks, models.MaxWebhooks, "dead")
		for sender.stalled.Load() < dead {
			require.NoError(t, courier.Dispatch(t.Context()))
			courier.Wait()
		}
		time.Sleep(time.Minute) // the bubble's clock: every retry falls due
		require.NoError(t, courier.Dispatch(t.Context()))
		synctest.Wait()
		assert.EqualValues(t, dead+512, sender.stalled.Load())

		queueForEach(t, store, 1, 1, "healthy")
		require.NoError(t, courier.Dispatch(t.Context()))
		synctest.Wait()
		assert.EqualValues(t, 1, sender.delivered.Load())
	})
}

func TestOneCourierSendsAndAShutdownHandsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := openStore(t)
		queueForEach(t, store, 1, 1, "dead")
		var sender stallingSender
		first, second := sender.courier(store), sender.courier(store)
		ctx, stop := context.WithCancel(t.Context())
		require.NoError(t, first.Dispatch(ctx))
		require.NoError(t, second.Dispatch(ctx))
		synctest.Wait()
		assert.EqualValues(t, 1, sender.stalled.Load())

		stop()
		synctest.Wait()
		require.NoError(t, second.Dispatch(t.Context()))
		synctest.Wait()
		assert.EqualValues(t, 2, sender.stalled.Load(), "neither a lease nor a retry is waited for")
		second.Wait()
	})
}
