package admin

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
)

func (f *fixture) namedPlayer(handle string) *models.Caller {
	guest := models.NewGuest("")
	f.write(func(tx *models.Tx) error {
		_, err := tx.Enrol(guest)
		return err
	})
	f.write(func(tx *models.Tx) error {
		_, err := tx.UpdatePlayer(guest.PlayerID, models.PlayerChange{Handle: &handle})
		return err
	})
	player, err := f.Authenticate(f.t.Context(), guest.GuestToken())
	require.NoError(f.t, err)
	return player
}

// playRated has two players meet until both are on the leaderboard. The last game is then overruled, and the first made void.
func (f *fixture) playRated() {
	players := [2]*models.Caller{f.namedPlayer("ravi"), f.namedPlayer("mina")}
	terms := baghChal(f.t, match.TimeControl{Turn: time.Hour})
	terms.Rated = true
	var ids []string
	f.write(func(tx *models.Tx) error {
		for i := range 32 {
			goats, tigers := players[i%2], players[1-i%2]
			g, err := tx.CreateGame(goats, terms)
			require.NoError(f.t, err)
			_, err = tx.Join(tigers, g.ID, "", nil)
			require.NoError(f.t, err)
			for _, command := range []match.Command{
				match.Move{Actor: match.Actor{Player: goats.PlayerID}, Text: "c3"},
				match.Move{Actor: match.Actor{Player: tigers.PlayerID}, Text: "a1-a2"},
				match.Rule{Result: match.Drawn, Note: "Level"},
			} {
				_, err = tx.Act(g.ID, command)
				require.NoError(f.t, err)
			}
			ids = append(ids, g.ID)
		}
		return nil
	})
	f.elapsed.Add(int64(time.Hour))
	for id, verdict := range map[string]match.Verdict{ids[0]: match.Void, ids[len(ids)-1]: match.GoatsWin} {
		f.write(func(tx *models.Tx) error {
			_, err := tx.Act(id, match.Rule{Result: verdict, Note: "On second thoughts"})
			return err
		})
	}
}

func TestCheckRecomputesRatings(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.playRated()
	require.EqualValues(t, 2, f.count("leaders"))
	_, found := checkFile(t, f.path)
	require.Empty(t, found)
	for sql, want := range map[string]string{
		"UPDATE ratings SET rating = rating + 1":                                     "it is stored as",
		"UPDATE ratings SET games = games + 1":                                       "it is stored as",
		"UPDATE ratings SET established_until = established_until + 5000":            "it is stored as",
		"DELETE FROM ratings WHERE side = 'goats'":                                   "don't go together",
		"UPDATE rating_changes SET change = 5 WHERE seq = 7":                         "should lead from",
		"UPDATE rating_changes SET correction = 0":                                   "exactly once",
		"DELETE FROM rating_changes WHERE seq IN (3, 4)":                             "not the one in rating_changes: 1",
		"UPDATE games SET winner = 'tigers' WHERE seq = 5":                           "not the one in rating_changes: 1",
		"UPDATE games SET rated = 0 WHERE seq = 5":                                   "but unrated",
		"UPDATE games SET ratings = NULL WHERE seq = 5":                              "lacks its players' ratings",
		"UPDATE games SET ratings = json_set(ratings, '$.before[0].rating', 1600)":   "starts from",
		"UPDATE games SET ratings = json_set(ratings, '$.change', json('[16,-16]'))": "shows a change of",
		"UPDATE leaders SET score = score + 1":                                       "rows in leaders differ from their ratings: 2",
		"UPDATE players SET banned = 1 WHERE handle = 'ravi'":                        "rows in leaders differ from their ratings: 1",
	} {
		_, found := checkFile(t, copyOf(t, f.path, sql))
		assert.Contains(t, fmt.Sprint(found), want, sql)
	}
}
