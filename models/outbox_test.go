package models

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/outbox"
)

const hookURL = "https://example.org/a-secret-path"

func (f *fixture) webhook(owner *Caller) (hook Channel) {
	f.write(func(tx *Tx) (err error) {
		hook, err = tx.CreateWebhook(owner, StandardFormat, hookURL, Topics{LiveGames: true})
		return err
	})
	return hook
}

func (f *fixture) pending(owner *Caller) int {
	hooks, err := f.Webhooks(f.t.Context(), owner.PlayerID, Page{Limit: 1})
	require.NoError(f.t, err)
	return hooks.Items[0].Pending
}

func (f *fixture) due() []string {
	due, err := f.DueToSend(f.t.Context(), outbox.Healthy, 10)
	require.NoError(f.t, err)
	return due
}

func TestDeliveriesShareTheFateOfTheirEvents(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(halfMinute)
	hook := f.webhook(game.tigers)
	require.Error(t, f.Write(t.Context(), func(tx *Tx) error {
		defer tx.db.Exec("DELETE FROM nowhere")
		return playing(game.id, game.goats, "c3")(tx)
	}))
	assert.Empty(t, f.due())
	assert.Zero(t, f.pending(game.tigers))
	f.write(playing(game.id, game.goats, "c3"))
	assert.Equal(t, []string{hook.ID}, f.due())
	assert.Equal(t, 2, f.pending(game.tigers), "the move and the turn")

	f.write(func(tx *Tx) error { return tx.DeletePlayer(game.tigers) })
	assert.Zero(t, f.count("channels")+f.count("outbox"))
}

func TestALeaseOfADeadServerRunsOut(t *testing.T) {
	t.Parallel()
	f, ctx := newFixture(t), t.Context()
	game := f.start(halfMinute)
	hook := f.webhook(game.tigers)
	f.write(playing(game.id, game.goats, "c3"))
	old, err := f.ClaimChannel(ctx, hook.ID)
	require.NoError(t, err)
	require.ErrorIs(t, failure(f.ClaimChannel(ctx, hook.ID)), outbox.ErrLeaseLost)

	f.advance(outbox.LeaseTime)
	delivery, err := f.ClaimChannel(ctx, hook.ID)
	require.NoError(t, err)
	require.ErrorIs(t, f.Report(ctx, old, Progress{Release: true}), outbox.ErrLeaseLost)
	events, err := f.Unsent(ctx, delivery, 10)
	require.NoError(t, err)
	assert.Len(t, events, 2)
}

func TestAnEventDuringALeaseIsSentAfterIt(t *testing.T) {
	t.Parallel()
	f, ctx := newFixture(t), t.Context()
	game := f.start(halfMinute)
	hook := f.webhook(game.tigers)
	f.write(playing(game.id, game.goats, "c3"))
	deliver := func(meanwhile func()) {
		delivery, err := f.ClaimChannel(ctx, hook.ID)
		require.NoError(t, err)
		events, err := f.Unsent(ctx, delivery, 10)
		require.NoError(t, err)
		meanwhile()
		delivery.Pass(&events[len(events)-1])
		require.NoError(t, f.Report(ctx, delivery, Progress{Delivered: true, Release: true}))
	}
	deliver(func() { f.write(playing(game.id, game.tigers, "a1-a2")) })
	assert.Equal(t, 1, f.pending(game.tigers))
	deliver(func() {})
	assert.Empty(t, f.due())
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
