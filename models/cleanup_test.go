package models

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
)

func TestCleanUpDeletesOnlyWhatHasExpired(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	played := f.start(match.TimeControl{})
	const answers = cleanUpChunk + 1
	f.write(func(tx *Tx) error {
		for i := range answers {
			_, err := tx.Once(Attempt{Key: fmt.Sprint(i)}, func() (Answer, error) { return Answer{Status: 200}, nil })
			require.NoError(t, err)
		}
		host := NewGuest("")
		room, err := tx.CreateGame(host, baghChal(t, match.TimeControl{}))
		require.NoError(t, err)
		_, err = tx.Act(room.ID, match.Leave{Actor: match.Actor{Player: host.PlayerID}})
		require.NoError(t, err)
		_, err = tx.Act(played.id, match.Resign{Actor: match.Actor{Player: played.goats.PlayerID}})
		return err
	})

	for _, step := range []struct {
		wait           time.Duration
		answers, games int64
	}{{23 * time.Hour, answers, 2}, {time.Hour, 0, 2}, {29 * 24 * time.Hour, 0, 1}} {
		f.advance(step.wait)
		require.NoError(t, f.CleanUp(t.Context()))
		assert.Equal(t, []int64{step.answers, step.games}, []int64{f.count("kept_answers"), f.count("games")})
	}
	assert.Equal(t, match.Finished, f.game(played.id).Status)
}
