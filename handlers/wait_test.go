package handlers_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

// inBubble runs a parallel test under synctest, where timers cost no time and a held request can be told from a slow one.
func inBubble(t *testing.T, test func(*testing.T, *harness), options ...option) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, newHarness(t, options...)) })
}

// poll is a request under way in a bubble.
type poll struct {
	t      *testing.T
	answer chan response
}

// hold sends a GET that must not be answered yet.
func (h *harness) hold(path, token string) poll {
	h.t.Helper()
	p := poll{h.t, make(chan response, 1)}
	go func() { p.answer <- h.get(path, token) }()
	p.stillHeld()
	return p
}

func (p poll) stillHeld() {
	p.t.Helper()
	synctest.Wait()
	require.Empty(p.t, p.answer, "the request was answered too soon")
}

// released returns the answer, which must come without any time passing.
func (p poll) released() response {
	p.t.Helper()
	synctest.Wait()
	require.NotEmpty(p.t, p.answer, "the request is still held")
	return <-p.answer
}

func TestPlayerWaitsForTheirTurn(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		room := h.createGame(anonymous, `{"side":"tigers"}`)
		wait := h.hold(room.path("/wait"), room.Token)
		goats := h.post(room.path("/join"), anonymous, object("invite", room.Invite)).game().Token
		wait.stillHeld()
		h.post(room.path("/moves"), goats, `{"move":"c3"}`).ok()
		assert.True(t, wait.released().game().YourTurn)
	})
}

func TestSpectatorWaitsForAnyChange(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		wait := h.hold(g.path("/wait"), anonymous)
		h.startGame("").play("c3")
		g.move(g.goats, "a1").problem(422, "illegal-move")
		wait.stillHeld()
		g.act(g.tigers, "draw", `{"action":"offer"}`).ok()
		assert.Equal(t, "tigers", wait.released().game().DrawOffer)
	})
}

func TestWaitAfterVersion(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.finishedGame("")
		wait := h.hold(g.path(fmt.Sprint("/wait?after_version=", g.view(anonymous).Version)), g.goats)
		next := g.act(g.tigers, "rematch", "").game()
		assert.Equal(t, next.ID, wait.released().game().RematchID)
	})
}

func TestHowLongAWaitLasts(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g, over := h.startGame(""), h.finishedGame("")
		for _, tc := range []struct {
			path, token string
			want        time.Duration
		}{
			{g.path("/wait"), g.goats, 0},
			{g.path("/wait?after_version=1"), g.tigers, 0},
			{over.path("/wait"), anonymous, 0},
			{g.path("/wait"), g.tigers, 30 * time.Second},
			{g.path("/wait?seconds=120"), anonymous, 120 * time.Second},
		} {
			began := time.Now()
			h.get(tc.path, tc.token).ok()
			assert.Equal(t, tc.want, time.Since(began), tc.path)
		}
		h.get(g.path("/wait?seconds=121"), anonymous).problem(400, "malformed-request")
	})
}

func TestEndOfAGameReleasesWaiters(t *testing.T) {
	bubbleClock := withStore(func(o *models.Options) { o.Now = time.Now })
	inBubble(t, func(t *testing.T, h *harness) {
		room := h.createGame(anonymous, "")
		wait := h.hold(room.path("/wait"), room.Token)
		h.post(room.path("/leave"), room.Token, "").ok()
		assert.Equal(t, "cancelled", wait.released().game().Status)

		g := h.startGame(`{"turn_time":"30s"}`)
		wait = h.hold(g.path("/wait?seconds=60"), g.tigers)
		<-time.After(30 * time.Second)
		h.sweep()
		assert.Equal(t, result{"tigers", "timeout"}, wait.released().game().Result)
	}, bubbleClock)
}

func TestDrainReleasesWaiters(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		waits := []poll{h.hold(g.path("/wait"), g.tigers), h.hold(g.path("/wait"), anonymous)}
		h.server.Drain()
		for _, wait := range waits {
			assert.Equal(t, g.Version, wait.released().game().Version)
		}
		began := time.Now()
		h.get(g.path("/wait"), g.tigers).ok()
		assert.Zero(t, time.Since(began), "nobody waits after a drain")
	})
}
