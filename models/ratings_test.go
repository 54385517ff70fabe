package models

import (
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/rating"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/leaders"
)

// twoRatedGames starts two games in which the same players have the same sides, and both have moved.
func (f *fixture) twoRatedGames() (games [2]table) {
	goats, tigers, terms := f.player(), f.player(), baghChal(f.t, match.TimeControl{Turn: time.Hour})
	terms.Rated = true
	for handle, p := range map[string]*Caller{"asha": goats, "ravi": tigers} {
		f.write(func(tx *Tx) error { return failure(tx.UpdatePlayer(p.PlayerID, PlayerChange{Handle: &handle})) })
	}
	for i := range games {
		f.write(func(tx *Tx) error {
			g, err := tx.CreateGame(goats, terms)
			if err != nil {
				return err
			}
			games[i] = table{g.ID, goats, tigers}
			return failure(tx.Join(tigers, g.ID, "", nil))
		})
		f.write(playing(games[i].id, goats, "c3"))
		f.write(playing(games[i].id, tigers, "a1-a2"))
	}
	return games
}

func (g table) tigersResign(tx *Tx) error {
	return failure(tx.Act(g.id, match.Resign{Actor: match.Actor{Player: g.tigers.PlayerID}}))
}

func (f *fixture) assertWonTwice(goats *Caller) {
	want, opponent := rating.Initial(), rating.Initial()
	for range 2 {
		want, opponent = want.Against(opponent, rating.Win), opponent.Against(want, rating.Loss)
	}
	got, err := f.Ratings(f.t.Context(), goats.PlayerID)
	require.NoError(f.t, err)
	assert.Equal(f.t, []SideRating{{Variant: "bagh-chal", Side: "goats", Rating: want, Games: 2}}, got)
	assert.EqualValues(f.t, 4, f.count("rating_changes"))
}

func TestGamesThatEndAtOnceAreRatedInTurn(t *testing.T) {
	overtake := func(a, b *fixture) {
		games, attempts := a.twoRatedGames(), 0
		a.write(func(tx *Tx) error {
			err := games[0].tigersResign(tx)
			if attempts++; attempts == 1 { // it has read the ratings, and has yet to commit
				b.write(games[1].tigersResign)
			}
			return err
		})
		assert.Equal(a.t, 2, attempts)
		b.assertWonTwice(games[0].goats)
	}
	t.Run("on one server", func(t *testing.T) {
		t.Parallel()
		f := newFixture(t)
		overtake(f, f)
	})
	t.Run("on two servers", func(t *testing.T) { overtake(twoServers(t)) })
	t.Run("in one write", func(t *testing.T) {
		t.Parallel()
		f := newFixture(t)
		games := f.twoRatedGames()
		f.write(func(tx *Tx) error {
			require.NoError(t, games[0].tigersResign(tx))
			return games[1].tigersResign(tx)
		})
		f.assertWonTwice(games[0].goats)

		means, err := meanRatings(f.reader, "bagh-chal", []string{games[0].goats.PlayerID, games[0].tigers.PlayerID, "new"})
		require.NoError(t, err)
		assert.Greater(t, means[games[0].goats.PlayerID], 1600.0)
		assert.InDelta(t, 3000, means[games[0].goats.PlayerID]+means[games[0].tigers.PlayerID], 1e-6)
		assert.InDelta(t, 1500, means["new"], 0)
	})
}

func TestAGameThatTwoServersEndIsRatedOnce(t *testing.T) {
	a, b := twoServers(t)
	games := a.twoRatedGames()
	for _, g := range games {
		var overtaken sync.Once
		_ = a.Write(t.Context(), func(tx *Tx) error { // its second attempt finds the game over
			err := g.tigersResign(tx)
			overtaken.Do(func() {
				require.NoError(t, err)
				b.write(g.tigersResign)
			})
			return err
		})
	}
	a.assertWonTwice(games[0].goats)
}

func TestAGameWhoseEndIsLostIsRatedOnce(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	games := f.twoRatedGames()
	f.beforeCommit(func(db.Batch) error { return assert.AnError })
	require.Error(t, f.Write(t.Context(), games[0].tigersResign))
	f.driver.beforeCommit.Store(nil)
	assert.Zero(t, f.count("ratings"))
	for _, g := range games {
		f.write(g.tigersResign)
		_ = f.Write(t.Context(), g.tigersResign) // refused or not, it must change nothing
	}
	f.assertWonTwice(games[0].goats)
}

func TestRatingQueriesUseTheirIndexes(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t)
	game, page := f.twoRatedGames()[0], Page{Limit: 50}
	plans := f.plansOf(func() error {
		f.write(game.tigersResign)
		require.NoError(t, failure(f.RatingHistory(t.Context(), "@asha", RatingFilter{}, page)))
		return failure(f.Leaderboard(t.Context(), "bagh-chal", false, page))
	})
	assert.Contains(t, plans, "rating_changes_by_player (player_id=? AND variant=? AND side=? AND seq<?)")
	assert.Contains(t, plans, "COVERING INDEX leaders_by_score (variant=? AND bot=? AND (score,player_id)<(?,?))")
	assert.NotRegexp(t, `SCAN (rating|leaders|players)`, plans)
}

// newLeaderboard stores so many rated players, of whom a third are provisional and a tenth bots, and returns the cursors of its pages.
func newLeaderboard(b *testing.B, players int) (f *fixture, cursors []string) {
	f = newSQLiteFixture(b, crediting)
	f.exec("WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < ?) INSERT INTO players (id, name, handle, bot, deleted, created_at) SELECT "+
		scattered("n")+", 'Player ' || n, 'player-' || n, n % 10 = 0, false, n FROM c", players)
	for _, side := range []string{"goats", "tigers"} {
		f.exec(`INSERT INTO ratings SELECT id, 'bagh-chal', ?1, 1, 1000 + created_at * 7919 % 100003 / 100.0, 80, 0.06, 30, ?2, ?2 + created_at % 3 * 10000000000
			FROM players WHERE handle <> ''`, side, db.Millis(epoch))
	}
	f.exec("INSERT INTO leaders (" + leaders.Columns + ") " + leaders.Select("true"))
	f.crash(time.Hour)
	for page := (Page{Limit: 50}); ; {
		list, err := f.Leaderboard(b.Context(), "bagh-chal", false, page)
		require.NoError(b, err)
		if list.Next == "" { // the last page may be short
			return f, cursors
		}
		cursors, page.Cursor = append(cursors, page.Cursor), list.Next
	}
}

// BenchmarkLeaderboard compares a page at 100,000 rated players with one at 1,000. It takes turns, so that noise falls on both.
func BenchmarkLeaderboard(b *testing.B) {
	var stores [2]*fixture
	var cursors [2][]string
	for i, players := range []int{1000, 100_000} {
		stores[i], cursors[i] = newLeaderboard(b, players)
	}
	for name, pick := range map[string]func(int) int{"first-page": func(int) int { return 0 }, "any-page": rand.IntN} {
		b.Run(name, func(b *testing.B) {
			var took [2]float64
			for b.Loop() {
				for i, f := range stores {
					began := time.Now()
					list, err := f.Leaderboard(b.Context(), "bagh-chal", false, Page{Limit: 50, Cursor: cursors[i][pick(len(cursors[i]))]})
					took[i] += time.Since(began).Seconds() * 1000
					require.NoError(b, err)
					require.Len(b, list.Items, 50)
				}
			}
			b.ReportMetric(took[0]/float64(b.N), "ms/small")
			b.ReportMetric(took[1]/float64(b.N), "ms/large")
			b.ReportMetric(took[1]/took[0], "ratio")
		})
	}
}
