package handlers_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

func TestARoundRobinRunsRoundByRound(t *testing.T) {
	h := parallel(t)
	c := h.openContest(4)
	assert.Equal(t, "not-the-organiser", because(c.act(c.p[1].Token, "start", "")))
	for range 2 {
		assert.Equal(t, "running", c.act(c.organiser, "start", "").tournament().Status)
	}
	games := c.running()
	require.Len(t, games, 4, "they have begun by the answer, and a repeat adds none")

	c.concede(games[1:]...)
	h.runDirector()
	assert.Equal(t, 1, c.view(anonymous).Round, "one game holds the round")

	c.playOut()
	assert.Equal(t, []string{"1-4 2-3", "1-2 3-4", "1-3 2-4"}, []string{c.pairs(1), c.pairs(2), c.pairs(3)})
	assert.Equal(t, "P1 6, P2 4, P3 2, P4 0", c.scores())
	assert.Equal(t, "round 1: 2 games, round 2: 2 games, round 3: 2 games, finished: 2", c.heard(c.p[2].Token))
	assert.Equal(t, "finished: 0", c.heard(c.organiser))
	assert.Equal(t, "tournament-over", because(h.do(http.MethodDelete, c.path(""), c.organiser, "")))
}

func TestSlowGroupsPlayAtOnceAndTheirWinnersMeet(t *testing.T) {
	c := parallel(t).startContest(6, "turn_time", "1d", "group_size", 3)
	c.playOut()
	assert.Equal(t, []string{"1-4 1-5 2-3 2-6 3-6 4-5", "1-2"}, []string{c.pairs(1), c.pairs(2)})
	assert.Equal(t, "P1 2, P2 0, P3 2 eliminated, P4 2 eliminated, P5 0 eliminated, P6 0 eliminated", c.scores())
	assert.Equal(t, "round 1: 4 games, round 2: 2 games, finished: 1", c.heard(c.p[1].Token))
	assert.Equal(t, "round 1: 4 games, left: eliminated, finished: 3", c.heard(c.p[4].Token))
}

func TestASwissStartsOnTimeAndRunsToItsEnd(t *testing.T) {
	h := parallel(t)
	c := h.openContest(5, "format", "swiss", "rounds", 3, "starts_at", h.now().Add(time.Hour))
	c.pass(time.Hour - time.Millisecond)
	assert.Equal(t, "open", c.view(anonymous).Status)
	c.pass(time.Millisecond)
	assert.Len(t, c.running(), 4)

	c.playOut()
	assert.Equal(t, []string{"1-3 2-4 5-bye", "1-2 3-5 4-bye", "1-4 2-5 3-bye", ""}, []string{c.pairs(1), c.pairs(2), c.pairs(3), c.pairs(4)})
	assert.Equal(t, "P1 6, P2 4, P3 4, P4 2, P5 2", c.scores())
	assert.Equal(t, "round 1: 0 games, round 2: 2 games, round 3: 2 games, finished: 5", c.heard(c.p[5].Token))
}

// largeField needs two writes to begin a round.
const largeField = 12

// requireRoundsBegunOnce is for a Swiss of a largeField.
func (c contest) requireRoundsBegunOnce(rounds int) {
	c.h.t.Helper()
	require.Len(c.h.t, c.matches(""), rounds*largeField/2)
	require.Len(c.h.t, c.games(""), rounds*largeField)
	for _, p := range c.p[1:] {
		require.Len(c.h.t, c.h.inbox("", p.Token).Items, rounds, "notices")
	}
}

func TestTwoDirectorsBeginEachRoundOnce(t *testing.T) {
	h := parallel(t)
	onBoth := func(work func(*harness)) { // SQLite takes one server, in which a request and the worker can still race
		var both sync.WaitGroup
		both.Go(func() { work(h) })
		work(h)
		both.Wait()
	}
	if models.IsPostgres(h.database) {
		onBoth = h.withPeer()
	}
	c := h.openContest(largeField, "format", "swiss", "rounds", 2, "starts_at", h.now().Add(time.Hour))
	h.advance(time.Hour)
	for round := 1; round <= 2; round++ {
		onBoth((*harness).runDirector)
		c.requireRoundsBegunOnce(round)
		c.concede(c.running()...)
	}
	onBoth((*harness).runDirector)
	assert.Equal(t, "round 1: 2 games, round 2: 2 games, finished: 1", c.heard(c.p[1].Token))
	h.passesCheck()
}

func TestARoundBeginsOnceThoughTheServerStopsAfterEveryWrite(t *testing.T) {
	h := parallel(t)
	c := h.openContest(largeField, "format", "swiss", "rounds", 2, "starts_at", h.now().Add(time.Hour))
	step := func() (more bool) {
		more, err := h.store.DirectStep(t.Context(), c.ID)
		require.NoError(t, err)
		h.restart()
		return more
	}
	h.advance(time.Hour)
	for round := 1; round <= 2; round++ {
		require.True(t, step())
		require.Empty(t, c.running(), "only paired")
		require.True(t, step())
		begun := c.running()
		require.Len(t, begun, largeField-2, "midway")
		c.concede(begun...) // which must not pass for the end of the round
		h.runDirector()
		c.requireRoundsBegunOnce(round)
		c.concede(c.running()...)
	}
	c.playOut()
}

func TestAFastRoundIsAnnouncedBeforeAnyClockRuns(t *testing.T) {
	h := parallel(t)
	c := h.startContest(3, "turn_time", "20s")
	for round := 1; round <= 2; round++ {
		begins := h.now().Add(20 * time.Second)
		assert.Equal(t, begins, c.view(anonymous).RoundStartsAt)
		m := c.matches(fmt.Sprint("?round=", round))[0]
		assert.Equal(t, begins, m.StartsAt)
		notices := list[tournamentMatch](h, inboxPath, c.p[c.seed(m.Players[0].Player.ID)].Token)
		assert.Equal(t, begins, notices[len(notices)-1].StartsAt)

		c.act(c.organiser, "start", "").ok()
		c.pass(20*time.Second - time.Millisecond)
		require.Empty(t, c.running())
		c.pass(time.Millisecond)
		games := c.running()
		require.Len(t, games, 2)
		assert.Equal(t, begins.Add(20*time.Second), games[0].Deadline)
		assert.Zero(t, c.view(anonymous).RoundStartsAt)
		c.concede(games...)
		h.runDirector()
	}
}

func TestAnAnnouncementRunsAgainAfterAnOutage(t *testing.T) {
	h := parallel(t, withStore(func(o *models.Options) { o.CreditDowntime, o.MaxSilence = true, time.Minute }))
	c := h.startContest(2, "turn_time", "5s")
	h.advance(time.Hour)
	h.restart()
	h.runDirector()
	assert.Empty(t, c.running())
	assert.Equal(t, h.now().Add(10*time.Second), c.view(anonymous).RoundStartsAt)
	c.pass(10 * time.Second)
	assert.Len(t, c.running(), 2)
}

func TestATournamentThatCannotStartIsCancelled(t *testing.T) {
	h := parallel(t)
	alone := h.openContest(2, "starts_at", h.now().Add(time.Hour))
	alone.act(alone.p[2].Token, "leave", "").ok()
	assert.Equal(t, "too-few-players", because(alone.act(alone.organiser, "start", "")))
	assert.Equal(t, "open", alone.view(anonymous).Status, "there is still time")
	orphan, forgotten := h.openContest(2, "starts_at", h.now().Add(time.Hour)), h.openContest(2)
	h.do(http.MethodDelete, "/v1/me", orphan.organiser, "").is(http.StatusNoContent)
	alone.pass(90 * day)

	for reason, c := range map[string]contest{"too-few-players": alone, "organiser-gone": orphan, "expired": forgotten} {
		view := c.view(anonymous)
		assert.Equal(t, "cancelled "+reason, view.Status+" "+view.CancelReason)
		assert.Equal(t, "cancelled: "+reason, c.heard(c.p[1].Token))
	}
	assert.Equal(t, "cancelled: too-few-players", alone.heard(alone.organiser))
	assert.Empty(t, alone.heard(alone.p[2].Token))
	assert.Equal(t, "tournament-over", because(alone.act(alone.organiser, "start", "")))
}
