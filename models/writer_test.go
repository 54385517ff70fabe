package models

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

func TestAFailingWriteSparesItsNeighbours(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*Tx) error{
		"an error":      func(*Tx) error { return errors.New("broken") },
		"a panic":       func(*Tx) error { panic("broken") },
		"bad SQL":       func(tx *Tx) error { return tx.db.Exec("DELETE FROM nowhere").Error },
		"a bad new row": func(tx *Tx) error { tx.moves = append(tx.moves, moveRecord{GameSeq: -1}); return nil },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			first, culprit, last := f.start(match.TimeControl{}), f.start(match.TimeControl{}), f.start(match.TimeControl{})
			jobs := []*job{
				newJob(t.Context(), playing(first.id, first.goats, "c3")),
				newJob(t.Context(), func(tx *Tx) error {
					return errors.Join(playing(culprit.id, culprit.goats, "c3")(tx), fail(tx))
				}),
				newJob(t.Context(), playing(last.id, last.tigers, "a1-a2")),
				newJob(t.Context(), playing(last.id, last.goats, "c3")),
			}
			f.submit(jobs...)

			require.NoError(t, jobs[0].err)
			require.Error(t, jobs[1].err)
			assert.Equal(t, refusal.NotYourTurn, refusal.CodeOf(jobs[2].err))
			require.NoError(t, jobs[3].err)
			assert.Equal(t, []int{1, 0, 1}, []int{f.game(first.id).Ply, f.game(culprit.id).Ply, f.game(last.id).Ply})
			assert.EqualValues(t, 2, f.count("moves"))
		})
	}
}

func TestAClosedStoreAsksForARetry(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	require.NoError(t, f.Close())
	assert.Equal(t, refusal.Unavailable, refusal.CodeOf(f.Write(t.Context(), func(*Tx) error { return nil })))
}

func TestAMoveIsJudgedByWhenItArrived(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(match.TimeControl{Turn: time.Second})
	slow := newJob(t.Context(), func(*Tx) error {
		f.advance(2 * time.Second)
		return nil
	})
	move := newJob(t.Context(), playing(game.id, game.goats, "c3"))
	f.submit(slow, move)

	require.NoError(t, move.err)
	assert.Equal(t, 1, f.game(game.id).Ply)
}
