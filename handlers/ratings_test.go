package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type (
	seatRating struct {
		Rating      float64
		Provisional bool
		Change      *float64 `json:"rating_change"`
	}

	sideRating struct {
		Variant, Side     string
		Rating, Deviation float64
		Games             int
		Provisional       bool
	}

	ratingStep struct {
		Side           string
		Rating, Change float64
		GameID         string `json:"game_id"`
		Correction     bool
	}

	leaderRow struct {
		Rank, Games           int
		Player                struct{ Name, Handle string }
		Rating, Goats, Tigers float64
	}
)

const ratedDaily = `{"rated":true,"turn_time":"1d"}`

// tigersTakeFive goes on from ratedOpening.
var tigersTakeFive = []string{"a3", "a2xa4", "a3", "a4xa2", "a3", "a2xa4", "a3", "a4xa2", "a3", "a2xa4"}

func (r response) seatRatings() []seatRating {
	return decode[struct{ Players []seatRating }](r).Players
}

func (h *harness) ratingsOf(p player) []sideRating {
	h.t.Helper()
	return decode[struct{ Ratings []sideRating }](h.get("/v1/players/"+p.ID, anonymous).ok()).Ratings
}

// ratedOpening starts a rated game, and plays as far as it needs to count.
func (h *harness) ratedOpening(goats, tigers player) table {
	h.t.Helper()
	g := h.startGameBetween(goats.Token, tigers.Token, ratedDaily)
	g.move(g.goats, "c3").ok()
	g.move(g.tigers, "a1-a2").ok()
	return g
}

func TestARatedGameShowsWhatItGave(t *testing.T) {
	h := parallel(t)
	asha, ravi := h.listedPlayer("Asha", "asha"), h.listedPlayer("Ravi", "ravi")
	fresh := seatRating{Rating: 1500, Provisional: true}
	assert.Equal(t, []seatRating{fresh}, h.get(h.createGame(asha.Token, ratedDaily).path(""), anonymous).seatRatings())
	assert.Equal(t, []seatRating{{}}, h.get(h.createGame(asha.Token, `{"rated":true,"turn_time":"1d","side":"random"}`).path(""), anonymous).seatRatings())

	short, unrated := h.startGameBetween(asha.Token, ravi.Token, ratedDaily), h.startGameBetween(asha.Token, ravi.Token, "")
	short.play("c3")
	unrated.play("c3", "a1-a2")
	assert.Equal(t, []seatRating{fresh, fresh}, short.act(ravi.Token, "resign", "").ok().seatRatings())
	assert.Equal(t, []seatRating{{}, {}}, unrated.act(ravi.Token, "resign", "").ok().seatRatings())
	assert.Empty(t, h.ratingsOf(asha))

	first, second := h.ratedOpening(asha, ravi), h.ratedOpening(asha, ravi)
	won := []seatRating{{1500, true, new(162.31)}, {1500, true, new(-162.31)}}
	assert.Equal(t, won, first.act(ravi.Token, "resign", "").ok().seatRatings())
	assert.Equal(t, []sideRating{{"bagh-chal", "goats", 1662.31, 290.32, 1, true}}, h.ratingsOf(asha))
	assert.Equal(t, []sideRating{{"bagh-chal", "tigers", 1337.69, 290.32, 1, true}}, h.ratingsOf(ravi))
	assert.Equal(t, []seatRating{fresh, fresh}, h.get(second.path(""), anonymous).seatRatings(), "the same version shows the same")

	second.play(tigersTakeFive[:len(tigersTakeFive)-1]...)
	last := second.move(ravi.Token, tigersTakeFive[len(tigersTakeFive)-1]).ok().seatRatings()
	assert.InDelta(t, 1662.31, last[0].Rating, 0, "it counts from the rating that the first game left")
	require.NotNil(t, last[0].Change)
	assert.InDelta(t, 1662.31+*last[0].Change, h.ratingsOf(asha)[0].Rating, 0.011)
	h.restart()
	assert.Equal(t, last, h.get(second.path(""), anonymous).seatRatings())
	assert.Equal(t, won, h.get(first.path(""), anonymous).seatRatings())

	h.ratedOpening(ravi, asha)
	h.advance(365 * 24 * time.Hour)
	idle := h.ratingsOf(asha)[0]
	h.sweep() // a loss on time counts too
	history := list[ratingStep](h, "/v1/players/@asha/ratings?limit=2", anonymous)
	require.Len(t, history, 3)
	assert.Equal(t, "tigers", history[0].Side)
	assert.Equal(t, ratingStep{Side: "goats", Rating: 1662.31, Change: 162.31, GameID: first.ID}, history[2])
	assert.Equal(t, history[1:], list[ratingStep](h, "/v1/players/@asha/ratings?side=goats&variant=Bagh_Chal", anonymous))
	assert.Empty(t, list[ratingStep](h, "/v1/players/@asha/ratings?variant=puli-meka", anonymous))
	h.advance(365 * 24 * time.Hour)
	assert.Greater(t, h.ratingsOf(asha)[0].Deviation, idle.Deviation)
	for _, query := range []string{"side=lions", "variant=chess", "cursor=x"} {
		h.get("/v1/players/@asha/ratings?"+query, anonymous).is(http.StatusBadRequest)
	}
	h.askForHandle(asha, "").ok()
	h.get("/v1/players/"+asha.ID+"/ratings", anonymous).problem(404, "not-found")
	h.passesCheck()
}

func TestARulingCorrectsTheTwoRatings(t *testing.T) {
	h := parallel(t, moderated)
	asha, ravi := h.listedPlayer("Asha", "asha"), h.listedPlayer("Ravi", "ravi")
	rule := func(g table, result string, fields ...any) []seatRating {
		return h.moderate("/games/"+g.ID+"/ruling", append(fields, "result", result)...).ok().seatRatings()
	}
	g := h.ratedOpening(asha, ravi)
	rule(g, "void")
	assert.Equal(t, new(162.31), rule(g, "goats")[0].Change, "a game that was void from the first counts now")
	assert.Nil(t, rule(g, "void")[0].Change)
	assert.Empty(t, h.ratingsOf(asha))
	rule(g, "tigers")
	assert.Equal(t, []sideRating{{"bagh-chal", "tigers", 1662.31, 290.32, 1, true}}, h.ratingsOf(ravi))

	later := h.ratedOpening(asha, ravi)
	gave := later.act(ravi.Token, "resign", "").ok().seatRatings()
	before := h.ratingsOf(asha)[0]
	rule(later, "goats")
	for _, note := range []string{"Why.", "Why.", "Another reason."} {
		assert.Equal(t, seatRating{1500, true, new(0.0)}, rule(g, "draw", "note", note)[0])
	}
	assert.InDelta(t, before.Rating+162.31, h.ratingsOf(asha)[0].Rating, 0.011)
	assert.Equal(t, 2, h.ratingsOf(asha)[0].Games)
	assert.Equal(t, gave, h.get(later.path(""), anonymous).seatRatings())

	var corrections []bool
	for _, step := range list[ratingStep](h, "/v1/players/@asha/ratings", anonymous) {
		corrections = append(corrections, step.Correction)
	}
	assert.Equal(t, []bool{true, false, true, true, false}, corrections)
	h.passesCheck()
}

func TestWhoIsOnALeaderboard(t *testing.T) {
	h := parallel(t, moderated)
	asha, ravi := h.listedPlayer("Asha", "asha"), h.listedPlayer("Ravi", "ravi")
	const board = "/v1/leaderboards/bagh-chal?limit=1"
	handles := func(path string) (found []string) {
		for i, row := range list[leaderRow](h, path, anonymous) {
			assert.Equal(t, i+1, row.Rank)
			assert.InDelta(t, (row.Goats+row.Tigers)/2, row.Rating, 0.011)
			found = append(found, row.Player.Handle)
		}
		return found
	}
	for _, seats := range [][2]player{{asha, ravi}, {ravi, asha}} {
		require.Empty(t, handles(board), "a side is provisional")
		for range 15 {
			h.moderate("/games/"+h.ratedOpening(seats[0], seats[1]).ID+"/ruling", "result", "draw").ok()
		}
	}
	h.ratedOpening(asha, ravi).act(asha.Token, "resign", "").ok()
	require.Equal(t, []string{"ravi", "asha"}, handles(board))
	assert.Equal(t, 31, list[leaderRow](h, board, anonymous)[0].Games)
	h.patch("/v1/me", ravi.Token, object("name", "Ravi K")).ok()
	assert.Equal(t, "Ravi K", list[leaderRow](h, board, anonymous)[0].Player.Name)
	assert.Empty(t, handles("/v1/leaderboards/puli-meka"))
	h.get("/v1/leaderboards/chess", anonymous).problem(404, "not-found")
	h.get(board+"&bot=true&cursor="+decode[struct{ Next string }](h.get(board, anonymous)).Next, anonymous).is(http.StatusBadRequest)

	h.patch("/v1/me", ravi.Token, object("bot", true)).ok()
	assert.Equal(t, [][]string{{"asha"}, {"ravi"}}, [][]string{handles(board), handles(board + "&bot=true")})
	h.moderate("/players/@asha/ban").ok()
	assert.Empty(t, handles(board))
	h.moderate("/players/@asha/unban").ok()
	h.askForHandle(asha, "").ok()
	assert.Empty(t, handles(board))
	h.askForHandle(asha, "asha").ok()

	h.ratedOpening(asha, ravi)
	h.do(http.MethodDelete, "/v1/me", ravi.Token, "").is(http.StatusNoContent)
	assert.Empty(t, handles(board+"&bot=true"))
	assert.Equal(t, 32, list[leaderRow](h, board, anonymous)[0].Games, "leaving for good doesn't escape a loss")
	h.passesCheck()

	h.advance(89 * 24 * time.Hour)
	assert.Equal(t, []string{"asha"}, handles(board))
	h.advance(24 * time.Hour)
	assert.Empty(t, handles(board))
	require.NoError(t, h.store.CleanUp(t.Context()))
	assert.Empty(t, h.storedTables()["leaders"].text, "or pages would read past the idle")
	h.passesCheck()
}
