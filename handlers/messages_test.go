package handlers_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

type message struct {
	ID, Text string
	PlayerID string `json:"player_id"`
}

func TestMessagesAreForTheTwoPlayers(t *testing.T) {
	h := parallel(t)
	g := h.finishedGame(`{"variant":"bagh-chal","side":"goats"}`)
	before := h.get(g.path(""), anonymous).String()
	first := decode[message](g.act(g.goats, "messages", object("text", " राम्रो खेल!\r\n<b>Again?</b> ")).is(201))
	assert.Equal(t, message{ID: first.ID, Text: "राम्रो खेल!\n<b>Again?</b>", PlayerID: g.Players[0].ID}, first)
	second := decode[message](g.act(g.tigers, "messages", object("text", strings.Repeat("పు", 250))).is(201))

	assert.Equal(t, [][]message{{first}, {second}}, pages[message](h, g.path("/messages?limit=1"), g.tigers))
	assert.Equal(t, before, h.get(g.path(""), anonymous).String())
	for _, text := range []string{"", strings.Repeat("a", 501), "\x1b[2J"} {
		g.act(g.goats, "messages", object("text", text)).invalid("/text")
	}
	onlooker := h.player("Onlooker").Token
	h.get(g.path("/messages"), onlooker).problem(403, "not-a-player")
	g.act(onlooker, "messages", `{"text":"hello"}`).problem(403, "not-a-player")
}

func TestANewJoinerCannotReadWhatWasSaidToTheLast(t *testing.T) {
	h := parallel(t)
	room := h.createGame(anonymous, `{"variant":"bagh-chal","auto_start":false,"listed":true}`)
	h.post(room.path("/messages"), room.Token, `{"text":"anyone?"}`).problem(409, "game-not-started")
	first := h.post(room.path("/join"), anonymous, "").game().Token
	h.post(room.path("/messages"), room.Token, `{"text":"ready?"}`).is(201)
	h.post(room.path("/leave"), first, "").ok()

	second := h.post(room.path("/join"), anonymous, "").game().Token
	assert.Empty(t, list[message](h, room.path("/messages"), second))
	assert.Len(t, list[message](h, room.path("/messages"), room.Token), 1)
}
