package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

// exits are the ways for P1 to go out of a tournament.
var exits = map[string]struct {
	take   func(contest)
	status string
}{
	"withdrawal": {func(c contest) { c.act(c.p[1].Token, "leave", "").ok() }, "withdrawn"},
	"removal":    {func(c contest) { c.act(c.organiser, "remove", object("player", c.p[1].ID)).ok() }, "removed"},
	"deletion":   {func(c contest) { c.h.do(http.MethodDelete, "/v1/me", c.p[1].Token, "").is(http.StatusNoContent) }, "withdrawn"},
	"ban":        {func(c contest) { c.h.moderate("/players/" + c.p[1].ID + "/ban").ok() }, "withdrawn"},
}

func TestAPlayerWhoGoesOutLosesAllTheirRemainingGames(t *testing.T) {
	for name, exit := range exits {
		t.Run(name, func(t *testing.T) {
			c := parallel(t, moderated).startContest(3)
			c.concede(c.between(1, 2).game)
			exit.take(c)
			assert.Empty(t, c.running())
			c.playOut()
			assert.Equal(t, "P2 3, P3 2, P1 1 "+exit.status, c.scores())
			assert.Len(t, c.games(""), 4)
			assert.Equal(t, "round 2: 2 games, finished: 2", c.heard(c.p[3].Token), "a walkover is no game")
		})
	}
}

func TestAPlayerWhoGoesOutOfAnAnnouncedRoundGivesAWalkover(t *testing.T) {
	for name, exit := range exits {
		t.Run(name, func(t *testing.T) {
			c := parallel(t, moderated).startContest(2, "turn_time", "10s", "format", "swiss")
			exit.take(c)
			c.pass(10 * time.Second)
			assert.Empty(t, c.games(""))
			assert.Equal(t, "P2 2, P1 0 "+exit.status, c.scores())
			assert.Equal(t, "round 1: 2 games, finished: 1", c.heard(c.p[2].Token), "one player is too few to go on")
		})
	}
}

func TestATournamentEndsWhenAllHaveLeft(t *testing.T) {
	c := parallel(t).startContest(2, "turn_time", "10s")
	for _, p := range c.p[1:] {
		c.act(p.Token, "leave", "").ok()
	}
	c.pass(10 * time.Second)
	assert.Equal(t, "finished", c.view(anonymous).Status)
	assert.Equal(t, "P1 0 withdrawn, P2 0 withdrawn", c.scores())
}

func TestATournamentOutlivesItsOrganiser(t *testing.T) {
	h := parallel(t)
	c := h.startContest(3)
	h.do(http.MethodDelete, "/v1/me", c.organiser, "").is(http.StatusNoContent)
	c.playOut()
	assert.Equal(t, "P1 4, P2 2, P3 0", c.scores())
}

func TestOnlyAWholeRoundTimedOutWithoutAMoveWithdraws(t *testing.T) {
	c := parallel(t).startContest(6, "format", "swiss", "rounds", 2)
	require.Equal(t, "1-4 2-5 3-6", c.pairs(1))
	c.between(1, 4).play("c3")          // P4 never comes
	c.between(2, 5).play("c3", "a1-a2") // each moves in one game, and then times out
	c.concede(c.between(3, 6).game)     // P6 resigns one and times out in the other, in which P3 never has the turn
	c.pass(2 * time.Hour)
	assert.Equal(t, 2, c.view(anonymous).Round)
	assert.Equal(t, "round 1: 2 games, left: no-show", c.heard(c.p[4].Token))
	assert.Equal(t, 5, c.view(anonymous).PlayerCount, c.scores())
	assert.NotContains(t, c.pairs(2), "4")
	c.playOut()
}

func TestAVacationStopsNoTournamentClock(t *testing.T) {
	h := parallel(t)
	c := h.openContest(2, "turn_time", "1d")
	require.True(t, h.vacation(http.MethodPut, c.p[1].Token).Away)
	c.act(c.organiser, "start", "").ok()
	require.True(t, h.vacation(http.MethodPut, c.p[2].Token).Away)
	c.pass(day)
	assert.Equal(t, "finished", c.view(anonymous).Status)
	assert.Equal(t, "P1 1 withdrawn, P2 1 withdrawn", c.scores())
}

func TestABlockKeepsNobodyFromTheirMatch(t *testing.T) {
	h := parallel(t)
	c := h.openContest(3)
	require.Less(t, h.block(c.p[3].Token, c.p[1].ID).status, 300)
	c.act(c.organiser, "start", "").ok()
	require.Less(t, h.block(c.p[1].Token, c.p[2].ID).status, 300)
	c.between(1, 2).play("c3", "a1-a2")
	c.playOut()
	assert.Equal(t, "P1 4, P2 2, P3 0", c.scores())
	assert.Len(t, c.games(""), 6)
}

func TestAPlayerWithoutRoomForAMatchIsWithdrawn(t *testing.T) {
	h := parallel(t)
	c := h.openContest(3, "turn_time", "1d")
	for range models.MaxUnfinishedGames - 3 { // which leaves room for one of P1's two matches
		h.post("/v1/games", c.p[1].Token, `{"variant":"bagh-chal"}`).is(http.StatusCreated)
	}
	c.act(c.organiser, "start", "").ok()
	assert.Len(t, c.running(), 4)
	c.playOut()
	assert.Equal(t, "P1 2 withdrawn, P2 2, P3 2", c.scores(), "P1 plays out the match that had begun")
	assert.Equal(t, "round 1: 4 games, left: too-many-games", c.heard(c.p[1].Token))
}
