package handlers_test

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestBotsAreListedWhileTheirStreamsAreOpen(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		const stream = "/v1/me/stream?after=now"
		listed := func(token string) (names []string) {
			synctest.Wait()
			for _, bot := range list[player](h, "/v1/bots?limit=1", token) {
				names = append(names, bot.Name)
			}
			return names
		}
		newPlayer := func(name, settings string) player {
			p := h.player(name)
			h.patch("/v1/me", p.Token, settings).ok()
			return p
		}
		person, shy := newPlayer("Person", `{"handle":"person"}`), newPlayer("Shy", `{"bot":true,"challenges":"known"}`)
		bare, zed, abe := newPlayer("Bare", `{"bot":true}`), newPlayer("Zed", `{"bot":true,"handle":"zed"}`), newPlayer("Abe", `{"bot":true,"handle":"abe"}`)
		h.subscribe(stream, decode[player](h.post("/v1/me/tokens", abe.Token, `{"read_only":true}`)).Token, "")
		h.subscribe("/v1/me/inbox/stream", abe.Token, "")
		assert.Empty(t, listed(anonymous))

		for _, p := range []player{person, shy, bare, zed} {
			h.subscribe(stream, p.Token, "")
		}
		first, second := h.subscribe(stream, abe.Token, ""), h.subscribe(stream, abe.Token, "")
		assert.Equal(t, []string{"Abe", "Zed", "Bare"}, listed(anonymous))
		second.hangUp()
		assert.Equal(t, []string{"Abe", "Zed", "Bare"}, listed(anonymous), "one of Abe's streams is left")
		first.hangUp()
		h.do(http.MethodPut, "/v1/me/blocks/@zed", person.Token, "").is(204)
		h.do(http.MethodPut, "/v1/me/blocks/@person", bare.Token, "").is(204)
		assert.Equal(t, []string{"Bare"}, listed(person.Token))
		h.patch("/v1/me", bare.Token, `{"bot":false}`).ok()
		assert.Equal(t, []string{"Zed"}, listed(anonymous))

		live := h.subscribe(stream, zed.Token, "")
		h.advance(3 * time.Minute)
		assert.Empty(t, listed(anonymous), "as after a crash, nothing has renewed it")
		for range 4 {
			live.staysQuiet()
		}
		assert.Equal(t, []string{"Zed"}, listed(anonymous))
		h.moderate("/players/"+zed.ID+"/ban", "note", "Spam.").ok()
		assert.Empty(t, listed(anonymous))
	}, moderated)
}
