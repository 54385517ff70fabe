package models

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

func blocking(by, other *Caller) func(*Tx) error {
	return func(tx *Tx) error { return tx.Block(by, other.PlayerID) }
}

// room opens a room that doesn't start by itself. It is listed, or else kept for an opponent.
func (f *fixture) room(host *Caller, opponent string) (id string) {
	f.write(func(tx *Tx) error {
		g, err := tx.CreateGame(host, f.roomTerms(opponent))
		if err == nil {
			id = g.ID
		}
		return err
	})
	return id
}

func (f *fixture) roomTerms(opponent string) match.Terms {
	terms := baghChal(f.t, match.TimeControl{})
	terms.Listed, terms.Opponent, terms.AutoStart = opponent == "", opponent, false
	return terms
}

func TestWhatABlockOvertakesIsRefused(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for name, approach := range map[string]func(from, to *Caller) func(*Tx) error{
		"a challenge": func(from, to *Caller) func(*Tx) error {
			return func(tx *Tx) error { return failure(tx.CreateGame(from, f.roomTerms(to.PlayerID))) }
		},
		"a join": func(from, to *Caller) func(*Tx) error {
			id := f.room(to, "")
			return func(tx *Tx) error { return failure(tx.Join(from, id, "", nil)) }
		},
		"a message": func(from, to *Caller) func(*Tx) error {
			id := f.startBetween(from, to, halfMinute).id
			return func(tx *Tx) error {
				return failure(tx.Say(id, match.Say{Actor: match.Actor{Player: from.PlayerID}, Text: "Hello"}))
			}
		},
	} {
		asha, ravi := f.player(), f.player()
		write := approach(ravi, asha)
		events := f.count("events")
		assert.Equal(t, refusal.NotAccepted, refusal.CodeOf(f.overtaken(write, blocking(asha, ravi))), name)
		assert.Equal(t, events, f.count("events"), name)
	}
}

func TestAChallengeThatOvertakesABlockIsDeclined(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	asha, ravi, id := f.player(), f.player(), ""
	require.NoError(t, f.overtaken(blocking(asha, ravi), func(*Tx) error {
		id = f.room(ravi, asha.PlayerID)
		return nil
	}))
	assert.Equal(t, match.Cancelled, f.game(id).Status)
}

func TestABlockThatIsCutShortHoldsAndIsFinished(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		then func(f *fixture, asha, ravi *Caller)
		want match.Status
	}{
		"repeated": {func(f *fixture, asha, ravi *Caller) { f.write(blocking(asha, ravi)) }, match.Cancelled},
		"resumed":  {func(*fixture, *Caller, *Caller) {}, match.Cancelled},
		"lifted": {func(f *fixture, asha, ravi *Caller) {
			f.write(func(tx *Tx) error { return tx.Unblock(asha, ravi.PlayerID) })
		}, match.Waiting},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			asha, ravi := f.player(), f.player()
			id := f.room(ravi, asha.PlayerID)
			f.write(func(tx *Tx) error { return failure(tx.Join(asha, id, "", nil)) })
			f.cutShort(blocking(asha, ravi))
			err := f.Write(t.Context(), func(tx *Tx) error { return failure(tx.Start(id, match.Actor{Player: ravi.PlayerID})) })
			assert.Equal(t, refusal.NotAccepted, refusal.CodeOf(err))

			if test.then(f, asha, ravi); name != "repeated" {
				f.advance(fanOutTimeout)
				require.NoError(t, f.ResumeFanOuts(t.Context()))
			}
			assert.Equal(t, test.want, f.game(id).Status)
			assert.Zero(t, f.count("fan_outs"))
		})
	}
}

func TestNoBlockOutlivesADeletionThatOvertakesIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	asha, ravi := f.player(), f.player()
	err := f.overtaken(blocking(asha, ravi), func(tx *Tx) error { return tx.DeletePlayer(ravi) })
	assert.Equal(t, refusal.NotFound, refusal.CodeOf(err))
	assert.Zero(t, f.count("blocks"))
}

func TestBlocksHaveALimit(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	asha, ravi, mina := f.player(), f.player(), f.player()
	f.exec(`INSERT INTO players (id, name, deleted, created_at)
		WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) SELECT 'pest' || i, 'Pest', false, 0 FROM n`, MaxBlocks)
	f.exec("INSERT INTO blocks (player_id, blocked_id, created_at) SELECT ?, id, 0 FROM players WHERE name = 'Pest'", asha.PlayerID)
	f.write(blocking(asha, ravi))
	f.write(blocking(asha, ravi))
	assert.Equal(t, refusal.LimitReached, refusal.CodeOf(f.Write(t.Context(), blocking(asha, mina))))
	assert.EqualValues(t, MaxBlocks, f.count("blocks"))
}

func TestABannedPlayerIsNotSeatedBeforeTheFanOut(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	asha, ravi := f.player(), f.player()
	id := f.room(ravi, "")
	f.exec("UPDATE players SET banned = true WHERE id = ?", ravi.PlayerID)
	refused := func(write func(*Tx) error) refusal.Code { return refusal.CodeOf(f.Write(t.Context(), write)) }
	assert.Equal(t, refusal.GameOver, refused(func(tx *Tx) error { return failure(tx.Join(asha, id, "", nil)) }))
	assert.Equal(t, match.Cancelled, f.game(id).Status)
	assert.Equal(t, refusal.InvalidRequest, refused(func(tx *Tx) error { return failure(tx.CreateGame(asha, f.roomTerms(ravi.PlayerID))) }))
}

func TestAReaderGetsPastMoreHiddenMessagesThanOneBatch(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	g := f.start(halfMinute)
	f.write(func(tx *Tx) error {
		for i := range hiddenBatch + 10 {
			require.NoError(t, failure(tx.Act(g.id, match.Say{Actor: match.Actor{Player: g.tigers.PlayerID}, Text: "Hidden"})), i)
		}
		return failure(tx.Act(g.id, match.Say{Actor: match.Actor{Player: g.goats.PlayerID}, Text: "Shown"}))
	})
	f.write(blocking(g.goats, g.tigers))
	list, err := f.Messages(t.Context(), g.id, g.goats.PlayerID, Page{Limit: 1})
	require.NoError(t, err)
	require.Len(t, list.Items, 1)
	assert.Equal(t, "Shown", list.Items[0].Text)
	assert.Empty(t, list.Next)
}
