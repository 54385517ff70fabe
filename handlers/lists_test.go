package handlers_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLobbyHoldsListedGamesWithAFreeSeat(t *testing.T) {
	h := parallel(t)
	assert.JSONEq(t, `{"items":[]}`, h.get("/v1/games", anonymous).ok().body)
	h.createGame(anonymous, "")
	room := h.createGame(anonymous, `{"listed":true,"auto_start":false}`)
	assert.Equal(t, []string{room.ID}, h.gameIDs("/v1/games", anonymous))
	assert.NotContains(t, h.get("/v1/games", anonymous).body, room.Invite)

	joiner := h.post(room.path("/join"), anonymous, "").game().Token
	assert.Empty(t, h.gameIDs("/v1/games", anonymous))
	h.post(room.path("/leave"), joiner, "").ok()
	assert.Equal(t, []string{room.ID}, h.gameIDs("/v1/games", anonymous))
	h.post(room.path("/leave"), room.Token, "").ok()
	assert.Empty(t, h.gameIDs("/v1/games", anonymous))
}

func TestLobbyIsPagedNewestFirst(t *testing.T) {
	h := parallel(t)
	var want []string
	for range 4 {
		want = slices.Insert(want, 0, h.createGame(anonymous, `{"listed":true}`).ID)
	}
	assert.Len(t, pages[game](h, "/v1/games?limit=2", anonymous), 2, "a full last page has no next")
	assert.Equal(t, want, h.gameIDs("/v1/games?limit=3", anonymous))

	next := decode[struct{ Next string }](h.get("/v1/games?limit=2", anonymous).ok()).Next
	h.createGame(anonymous, `{"listed":true}`)
	assert.Equal(t, want[2:], h.gameIDs("/v1/games?cursor="+next, anonymous), "a new game shifts no page")
}

func TestMyGames(t *testing.T) {
	h := parallel(t)
	me := h.player("Asha")
	start := func(body string) table { return h.startGameBetween(me.Token, anonymous, body) }
	h.startGame("")

	untimed, slow := start(""), start(`{"turn_time":"3d"}`)
	urgent := h.startGameBetween(anonymous, me.Token, `{"side":"tigers","turn_time":"60s"}`)
	theirs, offered := start(`{"side":"tigers"}`), start(`{"side":"tigers","turn_time":"1d"}`)
	offered.act(offered.goats, "draw", `{"action":"offer"}`).ok()
	finished := start("")
	finished.act(me.Token, "resign", "").ok()
	open, cancelled := h.createGame(me.Token, ""), h.createGame(me.Token, "")
	h.post(cancelled.path("/leave"), me.Token, "").ok()
	challenge := h.createGame(anonymous, object("opponent", me.ID))
	full := h.createGame(me.Token, `{"auto_start":false}`)
	h.post(full.path("/join"), anonymous, object("invite", full.Invite)).ok()

	for query, want := range map[string][]string{
		"":                           {full.ID, challenge.ID, cancelled.ID, open.ID, finished.ID, offered.ID, theirs.ID, urgent.ID, slow.ID, untimed.ID},
		"&status=waiting":            {full.ID, challenge.ID, open.ID},
		"&status=Active":             {offered.ID, theirs.ID, urgent.ID, slow.ID, untimed.ID},
		"&status=finished":           {finished.ID},
		"&status=cancelled":          {cancelled.ID},
		"&turn=mine":                 {urgent.ID, slow.ID, untimed.ID},
		"&needs=me":                  {urgent.ID, offered.ID, slow.ID, untimed.ID, challenge.ID, full.ID},
		"&needs=me&status=waiting":   {challenge.ID, full.ID},
		"&turn=mine&status=finished": nil,
	} {
		for _, limit := range []string{"2", "200"} {
			assert.Equal(t, want, h.gameIDs("/v1/me/games?limit="+limit+query, me.Token), "limit=%s%s", limit, query)
		}
	}
}
