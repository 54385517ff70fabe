package handlers_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestRematchSwapsSidesAndKeepsTheTerms(t *testing.T) {
	t.Parallel()
	for name, accept := range map[string]func(last, next game) string{
		"accepted by rematch": func(last, _ game) string { return last.path("/rematch") },
		"accepted by join":    func(_, next game) string { return next.path("/join") },
	} {
		t.Run(name, func(t *testing.T) {
			h := parallel(t)
			last := h.finishedGame(`{"variant":"puli-meka","rules":{"multi_jump":true},"turn_time":"2m","listed":true}`)
			next := last.act(last.tigers, "rematch", "").is(201).game()
			assert.Equal(t, "goats", next.YourSide)
			assert.Equal(t, last.Rules, next.Rules)
			assert.Equal(t, "2m", next.TurnTime)
			assert.False(t, next.Listed)
			assert.Equal(t, next.ID, last.view(anonymous).RematchID)
			assert.Equal(t, next, last.act(last.tigers, "rematch", "").ok().game(), "asking twice starts nothing")
			h.patch(next.path(""), last.tigers, `{"side":"tigers"}`).problem(422, "invalid-request")
			h.post(next.path("/join"), anonymous, "").problem(403, "bad-invite")

			started := h.post(accept(last.game, next), last.goats, "").ok().game()
			assert.Equal(t, next.ID, started.ID)
			assert.Equal(t, "active", started.Status)
			assert.Equal(t, "tigers", started.YourSide)
		})
	}
}

func TestRematchIsForThePlayersOfAFinishedGame(t *testing.T) {
	h := parallel(t)
	running := h.startGame("")
	running.act(running.goats, "rematch", "").problem(409, "game-not-over")
	h.finishedGame("").act(running.goats, "rematch", "").problem(403, "not-a-player")
}

func TestCancelledRematchMakesWayForAnother(t *testing.T) {
	t.Parallel()
	for name, cancel := range map[string]func(h *harness, last table, next game){
		"withdrawn": func(h *harness, last table, next game) { h.post(next.path("/leave"), last.goats, "").ok() },
		"declined":  func(h *harness, last table, next game) { h.post(next.path("/leave"), last.tigers, "").ok() },
		"expired":   func(h *harness, _ table, _ game) { h.advance(30 * time.Minute); h.sweep() },
	} {
		t.Run(name, func(t *testing.T) {
			h := parallel(t)
			last := h.finishedGame(`{"turn_time":"60s"}`)
			next := last.act(last.goats, "rematch", "").game()
			cancel(h, last, next)
			assert.Empty(t, last.view(anonymous).RematchID)
			assert.NotEqual(t, next.ID, last.act(last.tigers, "rematch", "").is(201).game().ID)
		})
	}
}

func TestRematchThatExpiredUnsweptIsReplaced(t *testing.T) {
	h := parallel(t)
	last := h.finishedGame(`{"turn_time":"60s"}`)
	stale := last.act(last.goats, "rematch", "").game()
	h.advance(30 * time.Minute)
	fresh := last.act(last.tigers, "rematch", "").is(201).game()
	assert.Equal(t, fresh.ID, last.view(anonymous).RematchID)
	assert.Equal(t, "cancelled", h.get(stale.path(""), anonymous).game().Status)
}
