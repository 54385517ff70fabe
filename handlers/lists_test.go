package handlers_test

import (
	"net/http"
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

func TestLobbyKeepsEachCreatorsNewestRooms(t *testing.T) {
	h := parallel(t)
	asha, flooder := h.player("Asha").Token, h.player("Flooder").Token
	var rooms []string
	for _, token := range []string{flooder, asha, flooder, flooder, flooder, flooder} {
		rooms = append(rooms, h.createGame(token, `{"listed":true}`).ID)
	}
	h.createGame(flooder, "")
	h.post("/v1/games/"+rooms[5]+"/join", anonymous, "").ok()

	assert.Len(t, h.gameIDs("/v1/games", anonymous), 5)
	assert.Equal(t, []string{rooms[4], rooms[3], rooms[1]}, h.gameIDs("/v1/games?per_creator=2&limit=1", anonymous))
	assert.Equal(t, []string{rooms[4], rooms[1]}, h.gameIDs("/v1/games?per_creator=1", asha))
	h.get("/v1/games?per_creator=0", anonymous).problem(400, "malformed-request")
}

func TestLobbyLeavesOutRoomsAcrossABlock(t *testing.T) {
	h := parallel(t)
	asha, bina := h.player("Asha"), h.player("Bina")
	ashas, binas := h.createGame(asha.Token, `{"listed":true}`).ID, h.createGame(bina.Token, `{"listed":true}`).ID
	h.do(http.MethodPut, "/v1/me/blocks/"+bina.ID, asha.Token, "")
	for token, want := range map[string][]string{asha.Token: {ashas}, bina.Token: {binas}, h.player("Third").Token: {binas, ashas}} {
		assert.Equal(t, want, h.gameIDs("/v1/games?per_creator=3&limit=1", token))
	}
}

func TestMyGamesByOpponentAndVariant(t *testing.T) {
	h := parallel(t)
	me, bina, gone := h.player("Asha"), h.listedPlayer("Bina", "bina"), h.player("Gone")
	finished := h.startGameBetween(me.Token, bina.Token, "")
	finished.act(me.Token, "resign", "").ok()
	joined := h.startGameBetween(bina.Token, me.Token, `{"variant":"puli-meka","side":"tigers"}`)
	challenge := h.createGame(bina.Token, object("opponent", me.ID))
	other := h.startGameBetween(me.Token, gone.Token, `{"variant":"puli-meka"}`)
	computer := h.createGame(me.Token, `{"computer":"easy"}`)
	h.startGameBetween(bina.Token, gone.Token, "")
	h.do(http.MethodDelete, "/v1/me", gone.Token, "").is(204)

	for query, want := range map[string][]string{
		"opponent=@Bina":                     {challenge.ID, joined.ID, finished.ID},
		"opponent=" + bina.ID:                {challenge.ID, joined.ID, finished.ID},
		"opponent=@bina&status=finished":     {finished.ID},
		"opponent=@bina&variant=bagh-chal":   {challenge.ID, finished.ID},
		"opponent=@bina&turn=mine":           {joined.ID},
		"opponent=@bina&needs=me":            {joined.ID, challenge.ID},
		"opponent=" + gone.ID:                {other.ID},
		"opponent=" + computer.Players[1].ID: {computer.ID},
		"opponent=" + me.ID:                  nil,
		"variant=puli-meka":                  {other.ID, joined.ID},
		"variant=puli-meka&needs=me":         {joined.ID},
	} {
		assert.Equal(t, want, h.gameIDs("/v1/me/games?limit=2&"+query, me.Token), query)
	}
	for query, want := range map[string]string{
		"opponent=bina": "no-such-opponent", "opponent=@nobody": "no-such-opponent",
		"opponent=": "bad-parameter", "opponent=%00": "bad-parameter", "variant=chess": "bad-parameter",
	} {
		assert.Equal(t, want, because(h.get("/v1/me/games?"+query, me.Token).is(400)), query)
	}
}
