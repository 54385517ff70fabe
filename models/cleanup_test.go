package models

import (
	"errors"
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
	const responses = cleanUpChunk + 1
	f.write(func(tx *Tx) error {
		for i := range responses {
			_, err := tx.Idempotent(IdempotencyKey{Key: fmt.Sprint(i)}, func() (Response, error) { return Response{Status: 200}, nil })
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
		wait             time.Duration
		responses, games int64
	}{{23 * time.Hour, responses, 2}, {time.Hour, 0, 2}, {29 * 24 * time.Hour, 0, 1}} {
		f.advance(step.wait)
		require.NoError(t, f.CleanUp(t.Context()))
		assert.Equal(t, []int64{step.responses, step.games}, []int64{f.count("stored_responses"), f.count("games")})
	}
	assert.Equal(t, match.Finished, f.game(played.id).Status)
}

func TestModerationAndHandlesExpire(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	f := newFixture(t)
	void := f.start(match.TimeControl{})
	banned, pardoned, now := void.goats.PlayerID, void.tigers.PlayerID, epoch.UnixMilli()
	f.write(func(tx *Tx) error {
		tx.restHandle("asha", pardoned)
		_, err := tx.Act(void.id, match.Rule{Result: match.Void, Note: "A test game"})
		return errors.Join(err, tx.notify(pardoned, InboxEvent{Type: PlayerUnbanned}))
	})
	f.exec("UPDATE players SET banned = true WHERE id = ?", banned)
	f.exec("INSERT INTO recovery_codes VALUES (?, ?, ?)", pardoned, []byte{1}, now+day.Milliseconds())
	for id, closedAt := range map[string]int64{"open": 0, "closed": now} {
		f.exec(`INSERT INTO reports (id, reporter_id, player_id, game_id, text, messages, created_at, closed_at, note)
			VALUES (?, ?, ?, '', '', '[]', ?, ?, '')`, id, pardoned, banned, now, closedAt)
	}
	for _, entry := range [][2]string{{"ban", banned}, {"ban", pardoned}, {"ruling", ""}} {
		f.exec("INSERT INTO admin_log (at, action, player_id, game_id, report_id, detail, note) VALUES (?, ?, ?, '', '', '', '')", now, entry[0], entry[1])
	}

	countAt := func(age time.Duration, table string) int64 {
		f.elapsed.Store(int64(age))
		require.NoError(t, f.CleanUp(t.Context()))
		return f.count(table)
	}
	for _, kind := range []struct {
		age  time.Duration
		rows map[string][2]int64 // just before that age, and at it
	}{
		{day, map[string][2]int64{"recovery_codes": {1, 0}}},
		{30 * day, map[string][2]int64{"resting_handles": {1, 0}}},
		{90 * day, map[string][2]int64{"inbox": {1, 0}}},
		{365 * day, map[string][2]int64{"reports": {2, 1}, "admin_log": {3, 1}, "games": {1, 1}}},
	} {
		for i, age := range []time.Duration{kind.age - time.Millisecond, kind.age} {
			for table, rows := range kind.rows {
				assert.Equal(t, rows[i], countAt(age, table), "%s after %v", table, age)
			}
		}
	}
}
