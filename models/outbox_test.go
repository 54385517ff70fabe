package models

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const hookURL = "https://example.org/a-secret-path"

func (f *fixture) webhook(owner *Caller) (hook Channel) {
	f.write(func(tx *Tx) (err error) {
		hook, err = tx.CreateWebhook(owner, StandardFormat, hookURL)
		return err
	})
	return hook
}

func TestDeliveriesShareTheFateOfTheirEvents(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(halfMinute)
	f.webhook(game.tigers)
	require.Error(t, f.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(playing(game.id, game.goats, "c3")(tx), tx.flush(), errors.New("roll back"))
	}))
	assert.Zero(t, f.count("deliveries"))
	f.write(playing(game.id, game.goats, "c3"))
	assert.EqualValues(t, 2, f.count("deliveries"), "the move and the turn")

	f.write(func(tx *Tx) error { return tx.DeletePlayer(game.tigers) })
	assert.Zero(t, f.count("channels")+f.count("deliveries"))
}

func TestALeaseOfADeadServerRunsOut(t *testing.T) {
	t.Parallel()
	f, ctx := newFixture(t), t.Context()
	game := f.start(halfMinute)
	hook := f.webhook(game.tigers)
	f.write(playing(game.id, game.goats, "c3"))
	old, err := f.Claim(ctx, hook.ID)
	require.NoError(t, err)
	require.ErrorIs(t, failure(f.Claim(ctx, hook.ID)), ErrLeaseLost)

	f.advance(LeaseTime)
	lease, err := f.Claim(ctx, hook.ID)
	require.NoError(t, err)
	require.ErrorIs(t, f.Report(ctx, old, Progress{Release: true}), ErrLeaseLost)
	events, err := f.Pending(ctx, lease, 10)
	require.NoError(t, err)
	assert.Len(t, events, 2)
}

func TestTheOutboxUsesItsIndexes(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t)
	game := f.start(halfMinute)
	f.webhook(game.tigers)
	plans := f.plansOf(func() error {
		return errors.Join(f.Write(t.Context(), playing(game.id, game.goats, "c3")), failure(f.DueChannels(t.Context(), false, 10)))
	})
	for _, index := range []string{"channels_by_player", "deliveries_by_event", "channels_by_due"} {
		assert.Contains(t, plans, index)
	}
	assert.NotRegexp(t, `SCAN (events|channels|deliveries)`, plans)
}

func TestAnOverfullBacklogLosesItsOldest(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(halfMinute)
	hook := f.webhook(game.tigers)
	f.write(func(tx *Tx) error {
		for range maxBacklog + 250 {
			tx.log = append(tx.log, eventRecord{GameSeq: 1, JoinerID: orNull(game.tigers.PlayerID), Details: "{}"})
		}
		return nil
	})
	var servers sync.WaitGroup
	for range 3 {
		servers.Go(func() { assert.NoError(t, f.CleanUp(t.Context())) })
	}
	servers.Wait()
	assert.EqualValues(t, maxBacklog, f.count("deliveries"))
	behind, err := readNumber(t.Context(), f.Store, "SELECT (SELECT max(seq) FROM events) - max(event_seq) FROM deliveries")
	require.NoError(t, err)
	assert.Zero(t, behind)
	hook, err = f.Webhook(t.Context(), hook.PlayerID, hook.ID)
	require.NoError(t, err)
	assert.Contains(t, hook.Failure, "dropped")
}

func TestASecretKeyAddedLaterLocksTheServerKey(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t)
	hook, key := f.webhook(f.start(halfMinute).goats), f.serverKey
	require.NoError(t, f.Close())
	f.options.SecretKey = strings.Repeat("k", 32)
	f.open()
	require.NoError(t, f.Close())

	file, err := os.ReadFile(f.path)
	require.NoError(t, err)
	for _, hidden := range []string{hookURL, hook.Secret, string(key[:])} {
		assert.False(t, strings.Contains(string(file), hidden), "%q is in the file", hidden)
	}
	assert.ErrorContains(t, failure(Open(t.Context(), f.path, Options{})), "pass the --secret-key")
	assert.ErrorContains(t, failure(Open(t.Context(), f.path, Options{SecretKey: "wrong"})), "another --secret-key")
	f.open()
	again, err := f.Webhook(t.Context(), hook.PlayerID, hook.ID)
	require.NoError(t, err)
	assert.Equal(t, hook, again)
}
