package handlers_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// askToPair asks for Bagh-Chal at a day a move, unless the fields say otherwise.
func (h *harness) askToPair(token string, fields ...any) response {
	h.t.Helper()
	return h.post("/v1/games", token, object(append([]any{"variant", "bagh-chal", "turn_time", "1d", "pair", true}, fields...)...))
}

func (h *harness) waitToPair(token string, fields ...any) game {
	h.t.Helper()
	return h.askToPair(token, fields...).is(http.StatusCreated).game()
}

func TestPairSeatsTheSecondWhoAsks(t *testing.T) {
	h := parallel(t)
	h.createGame(anonymous, `{"turn_time":"1d","side":"random","listed":true}`)
	room := h.waitToPair(anonymous)
	assert.NotEmpty(t, room.Invite)
	assert.Equal(t, []string{"leave"}, room.YourActions[:1])
	assert.NotContains(t, h.gameIDs("/v1/games", anonymous), room.ID)
	assert.Equal(t, "pair-terms-fixed", because(h.patch(room.path(""), room.Token, `{"turn_time":"2d"}`)))
	second := h.waitToPair(room.Token, "listed", true)
	assert.Contains(t, h.gameIDs("/v1/games", anonymous), second.ID)

	ask := func() response {
		return h.post("/v1/games", anonymous, `{"variant":"bagh-chal","turn_time":"24h","pair":true,"name":"Ravi"}`, withKey("a-key-that-is-long-enough-for-a-guest")).ok()
	}
	g := ask().game()
	assert.Equal(t, []string{room.ID, "active", "Ravi"}, []string{g.ID, g.Status, g.Players[1].Name})
	assert.Equal(t, g, ask().game(), "a lost answer costs no second seat")
	assert.Equal(t, []string{g.ID}, h.gameIDs("/v1/me/games", g.Token))
	assert.Equal(t, second.ID, h.askToPair(anonymous).ok().game().ID)
	h.waitToPair(anonymous)
}

func TestPairKeepsOtherTermsApart(t *testing.T) {
	h := parallel(t)
	first, second := h.listedPlayer("Asha", "asha"), h.listedPlayer("Ravi", "ravi")
	bank := func(increment, most string) []any {
		return []any{"turn_time", nil, "time_bank", map[string]string{"initial": "1d", "increment": increment, "max": most}}
	}
	puliMeka := func(rule string, value any) []any {
		return []any{"variant", "puli-meka", "rules", map[string]any{rule: value}}
	}
	all := [][]any{
		{}, {"turn_time", "2d"}, {"turn_time", nil}, bank("1h", "2d"), bank("2h", "2d"), bank("1h", "3d"),
		{"public", true}, {"takebacks", false}, {"vacation", false}, {"public", true, "takebacks", false}, {"rated", true},
		{"variant", "puli-meka"}, puliMeka("captures_to_win", 5), puliMeka("multi_jump", true), puliMeka("compulsory_capture", true),
		puliMeka("tigers_start", "one-at-a-time"),
	}
	rooms := make([]game, len(all))
	for i, terms := range all {
		rooms[i] = h.waitToPair(first.Token, terms...)
	}
	for i := len(all) - 1; i >= 0; i-- { // the newest first, as the oldest would win a tie
		assert.Equal(t, rooms[i].ID, h.askToPair(second.Token, all[i]...).ok().game().ID, all[i])
	}
}

func TestPairGivesEachTheSideThatTheyAskedFor(t *testing.T) {
	h := parallel(t)
	for range 4 { // so that a coin can't pass
		for _, sides := range [][3]string{{"random", "goats", "goats"}, {"random", "tigers", "tigers"}, {"goats", "random", "tigers"}, {"tigers", "goats", "goats"}} {
			h.waitToPair(anonymous, "side", sides[0])
			assert.Equal(t, sides[2], h.askToPair(anonymous, "side", sides[1]).ok().game().YourSide, sides)
		}
	}
	h.waitToPair(anonymous, "side", "goats")
	h.waitToPair(anonymous, "side", "goats")
}

func TestPairPassesOverWhoCannotPlay(t *testing.T) {
	h := parallel(t, moderated)
	me := h.listedPlayer("Asha", "asha")
	for i, spoil := range []func(other player){
		func(other player) { h.block(me.Token, other.ID).is(http.StatusNoContent) },
		func(other player) { h.block(other.Token, me.ID).is(http.StatusNoContent) },
		func(other player) { h.moderate("/players/" + other.ID + "/ban").ok() },
		func(other player) { h.askForHandle(other, "").ok() },
		func(player) { h.advance(30 * time.Minute) },
	} {
		other, terms := h.listedPlayer("Other", fmt.Sprint("other-", i)), []any{"rated", true, "turn_time", fmt.Sprint(i+1, "m")}
		h.waitToPair(other.Token, terms...)
		spoil(other)
		h.waitToPair(me.Token, terms...)
	}
}

func TestPairPrefersTheNearestRating(t *testing.T) {
	h := parallel(t)
	var winners, losers []player
	for i := range 2 {
		winner, loser := h.listedPlayer("Winner", fmt.Sprint("winner-", i)), h.listedPlayer("Loser", fmt.Sprint("loser-", i))
		g := h.startGameBetween(winner.Token, loser.Token, `{"rated":true,"turn_time":"1d"}`)
		g.play("c3", "a1-a2")
		g.act(loser.Token, "resign", "").ok()
		winners, losers = append(winners, winner), append(losers, loser)
	}
	weak, fresh, strong := h.waitToPair(losers[0].Token, "side", "goats"), h.waitToPair(anonymous, "side", "goats"), h.waitToPair(winners[0].Token, "side", "goats")
	assert.Equal(t, strong.ID, h.askToPair(winners[1].Token).ok().game().ID)
	assert.Equal(t, fresh.ID, h.askToPair(anonymous).ok().game().ID)
	assert.Equal(t, weak.ID, h.askToPair(winners[1].Token).ok().game().ID, "any gap is better than none to play")
}

func TestPairRefusesWhatContradictsIt(t *testing.T) {
	h := parallel(t)
	room := h.waitToPair(anonymous)
	for option, value := range map[string]any{
		"opponent": room.Players[0].ID, "computer": "easy", "position": "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0", "auto_start": false,
	} {
		refused := h.askToPair(anonymous, option, value)
		refused.invalid("/" + option)
		assert.Equal(t, "pair-with-option option="+option, because(refused))
	}
	assert.Equal(t, "waiting", h.get(room.path(""), anonymous).game().Status)
}

func TestACrowdEndsUpInPairs(t *testing.T) {
	crowd := func(h *harness, onAll func(func(*harness)), size int) {
		var mu sync.Mutex
		statuses, seats := map[int]int{}, map[string]int{}
		onAll(func(server *harness) {
			var asking sync.WaitGroup
			for range size {
				asking.Go(func() {
					r := server.askToPair(anonymous)
					mu.Lock()
					defer mu.Unlock()
					statuses[r.status]++
					seats[decode[game](r).ID]++
				})
			}
			asking.Wait()
		})
		asked, waiting := 0, 0
		for id, taken := range seats {
			asked += taken
			g := h.get("/v1/games/"+id, anonymous).game()
			require.Len(h.t, g.Players, taken)
			if g.Status == "waiting" {
				waiting++
			}
		}
		assert.Equal(h.t, map[int]int{http.StatusCreated: (asked + 1) / 2, http.StatusOK: asked / 2}, statuses)
		assert.Equal(h.t, asked%2, waiting)
	}
	t.Parallel()
	t.Run("on one server", func(t *testing.T) {
		h := parallel(t)
		crowd(h, func(work func(*harness)) { work(h) }, 21)
	})
	t.Run("on two servers", func(t *testing.T) {
		h := parallel(t, onPostgres)
		onBoth := h.withPeer()
		for _, size := range []int{1, 1, 1, 1, 25} {
			crowd(h, onBoth, size)
		}
	})
}
