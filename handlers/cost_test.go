package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// playerWithGames returns the token of a player with so many running games, without spending any rate limit.
func (h *harness) playerWithGames(games int) string {
	h.t.Helper()
	me, opponent := h.player("Goatherd").Token, h.player("Hunter").Token
	for range games {
		h.advance(time.Second)
		h.startGameBetween(me, opponent, "")
	}
	return me
}

func TestExportsArePacedAndStarveNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		const games = 55 // two pages, and 11 reads
		me, other := h.playerWithGames(games), h.playerWithGames(5)
		export := func(token string, games int) time.Duration {
			began := time.Now()
			assert.Equal(t, games, strings.Count(h.get("/v1/me/records", token).ok().body, "[Variant "))
			return time.Since(began)
		}
		assert.Zero(t, export(me, games))
		// The limits' clock stands still, so each page waits for the whole debt.
		assert.Equal(t, (1+2)*time.Second, export(me, games))
		assert.Zero(t, export(other, 5))

		waiting := h.hold("/v1/me/records", me)
		h.get("/v1/me", me).ok()
		h.server.Drain()
		synctest.Wait()
		assert.Len(t, waiting.answer, 1, "a shutdown does not wait for the pace")
		assert.Equal(t, games, strings.Count((<-waiting.answer).body, "[Variant "))
	}, oneASecond)
}

func TestAStreamsBacklogIsPaced(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		me := h.playerWithGames(30)
		events := len(list[struct{}](h, "/v1/me/events?limit=200", me))
		catchUp := func() time.Duration {
			began, s := time.Now(), h.subscribe("/v1/me/stream", me, "")
			defer s.hangUp()
			for range events {
				s.block()
			}
			return time.Since(began)
		}
		assert.Greater(t, events, 100, "more than one batch")
		for range burst / 2 {
			assert.Zero(t, catchUp())
		}
		assert.Equal(t, 2*time.Second, catchUp())
	}, oneASecond)
}

func TestALargeResponseCountsAsSeveralReads(t *testing.T) {
	h := parallel(t, oneASecond)
	const bundle = "/docs/swagger-ui-bundle.js"
	reads := 1 + len(h.get(bundle, anonymous).ok().body)>>16
	assert.Greater(t, reads, burst)
	wait, err := time.ParseDuration(h.get("/v1/games", anonymous).is(429).header.Get("Retry-After") + "s")
	assert.NoError(t, err)
	assert.Equal(t, time.Duration(reads-burst+1)*time.Second, wait)
	h.advance(wait)
	h.get("/v1/games", anonymous).ok()
}

func TestSeveralRangesGetTheWholeFile(t *testing.T) {
	h := parallel(t)
	const file = "/art/tiger.svg"
	assert.Equal(t, h.get(file, anonymous).body, h.get(file, anonymous, "Range: bytes=0-0,0-0").ok().body)
	assert.Len(t, h.get(file, anonymous, "Range: bytes=0-9").is(http.StatusPartialContent).body, 10)
}
