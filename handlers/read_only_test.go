package handlers_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAReadOnlyTokenFollowsGamesAndChangesNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		room := h.createGame(g.goats, "")
		h.post("/v1/me/tokens", g.goats, `{"read_only":true,"scope":"full"}`).invalid("/read_only")
		widget := h.createToken(g.goats, `{"read_only":true,"label":"Widget"}`)
		assert.Equal(t, "play", widget.Scope)
		type listed struct {
			ReadOnly bool `json:"read_only"`
		}
		assert.Equal(t, []listed{{false}, {true}}, list[listed](h, "/v1/me/tokens", g.goats))

		assert.True(t, g.view(widget.Token).YourTurn)
		assert.NotContains(t, h.get("/v1/me/games", widget.Token).ok().body+h.get(room.path(""), widget.Token).ok().body, room.Invite)
		h.post("/v1/replay", widget.Token, object("record", "1. c3 a1-b2")).ok()
		for _, refused := range []response{
			g.move(widget.Token, "c3"), g.act(widget.Token, "resign", ""), h.patch("/v1/me", widget.Token, object("name", "Other")),
			h.post("/v1/games", widget.Token, object("variant", "bagh-chal")), h.post("/v1/me/tokens", widget.Token, "{}"),
			h.get("/v1/me/webhooks", widget.Token), h.do(http.MethodDelete, "/v1/me", widget.Token, ""),
		} {
			refused.problem(403, "insufficient-scope")
		}
		assert.Equal(t, g.Version, g.view(anonymous).Version)

		stream := h.subscribe("/v1/me/stream?after=now", widget.Token, "")
		g.play("c3")
		assert.Equal(t, "c3", stream.take(1)[0].Move)
		wait := h.hold(g.path("/wait"), widget.Token)
		h.do(http.MethodDelete, "/v1/me/tokens/"+widget.ID, g.goats, "").is(204)
		stream.endsAtOnce()
		wait.released().is(401)
	})
}
