package handlers_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestETagFollowsTheCallersView(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"turn_time":"3d"}`)
	first := h.get(g.path(""), g.goats).ok()
	assert.Equal(t, "private, no-cache", first.header.Get("Cache-Control"))
	assert.Contains(t, first.header.Values("Vary"), "Authorization")
	etag := first.header.Get("ETag")

	h.advance(time.Hour)
	for _, known := range []string{etag, "W/" + etag, `"other", ` + etag} {
		same := h.get(g.path(""), g.goats, "If-None-Match: "+known).is(304)
		assert.Empty(t, same.body)
		assert.Equal(t, etag, same.header.Get("ETag"))
	}
	h.get(g.path(""), g.tigers, "If-None-Match: "+etag).ok()
	g.play("c3")
	h.get(g.path(""), g.goats, "If-None-Match: "+etag).ok()
}

func TestBoardText(t *testing.T) {
	h := parallel(t)
	board := func(g game, query string) string { return h.get(g.path("/board.txt"+query), anonymous).ok().body }
	assert.Contains(t, board(h.createGame(anonymous, `{"variant":"puli-meka"}`), ""), "Waiting for a second player")
	assert.Contains(t, board(h.finishedGame("").game, ""), "the goats won, as the tigers resigned")

	g := h.startGame(`{"turn_time":"3d","name":"Asha"}`)
	g.play("c3", "a1-a2")
	h.advance(day)
	now := board(g.game, "")
	assert.Contains(t, now, "Move 2 was a1-a2.\nThe goats (Asha) are to move by 2027-01-04T10:00:00Z (2d left).\n")
	assert.Contains(t, board(g.game, "?ply=1"), "Move 1 was c3.\nThe tigers were to move.")
	assert.Regexp(t, `(?m)^ *3 .*G`, now)
	assert.NotRegexp(t, `(?m)^ *3 .*G`, board(g.game, "?ply=0"))
	h.get(g.path("/board.txt?ply=3"), anonymous).problem(400, "malformed-request")
}
