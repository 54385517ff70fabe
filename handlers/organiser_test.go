package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

func (c contest) rule(token, gameID, result string) response {
	c.h.t.Helper()
	return c.act(token, "rulings", object("game_id", gameID, "result", result, "note", "Why."))
}

func TestALateRulingChangesTheStandingsButNoPairing(t *testing.T) {
	h := parallel(t)
	c := h.startContest(4, "format", "swiss", "rounds", 2)
	first, second := c.between(1, 3), c.between(3, 1)
	c.concede(c.running()...)
	h.runDirector()
	require.Equal(t, "1-2 3-4", c.pairs(2))

	c.rule(c.organiser, first.ID, "tigers").ok()
	c.rule(c.organiser, second.ID, "void").ok()
	h.runDirector()
	assert.Equal(t, "P2 2, P3 1, P4 0, P1 0", c.scores())
	assert.Equal(t, "1-2 3-4", c.pairs(2))
	c.playOut()

	c.rule(c.organiser, second.ID, "draw").ok()
	h.runDirector()
	assert.Equal(t, "P3 3.5, P1 2.5, P2 2, P4 0", c.scores())
	assert.Equal(t, "round 1: 2 games, round 2: 2 games, finished: 1", c.heard(c.p[3].Token), "it ends once")
	h.passesCheck()
}

func TestAnOrganisersRulingsHaveBounds(t *testing.T) {
	h := parallel(t, moderated)
	c := h.startContest(2)
	g, other := c.between(1, 2), c.between(2, 1)
	assert.Equal(t, "not-the-organiser", because(c.rule(g.goats, g.ID, "goats")))
	assert.Equal(t, "game-not-in-tournament", because(c.rule(c.organiser, h.startGame("").ID, "goats")))
	h.moderate("/games/"+other.ID+"/ruling", "result", "draw").ok()
	assert.Equal(t, "ruled-by-operator", because(c.rule(c.organiser, other.ID, "goats")))
	for i := range models.MaxRulings {
		c.rule(c.organiser, g.ID, []string{"goats", "void"}[i%2]).ok()
	}
	c.rule(c.organiser, g.ID, "void").ok() // a repeat
	assert.Equal(t, "too-many-rulings limit=10", because(c.rule(c.organiser, g.ID, "goats")))
	c.playOut()
	assert.Equal(t, "P1 0.5, P2 0.5", c.scores())

	asha, ravi := h.listedPlayer("Asha", "asha"), h.listedPlayer("Ravi", "ravi")
	rated := contest{cup: h.createTournament(asha.Token, object("rated", true))}
	rated.join(asha.Token).ok()
	rated.join(ravi.Token).ok()
	rated.act(asha.Token, "start", "").ok()
	assert.Equal(t, "ruling-on-own-game", because(rated.rule(asha.Token, rated.running()[0].ID, "draw")))
	assert.Equal(t, "removal-of-own-opponent", because(rated.act(asha.Token, "remove", object("player", ravi.ID))))
	assert.Len(t, rated.running(), 2)
}

func TestAPlayerStaysEligibleUntilTheyLeave(t *testing.T) {
	h := parallel(t)
	asha := h.listedPlayer("Asha", "asha")
	c := h.createTournament(anonymous, object("rated", true))
	c.join(asha.Token).ok()
	assert.Equal(t, "handle-needed-in-tournament", because(h.patch("/v1/me", asha.Token, object("handle", ""))))
	assert.Equal(t, "bot-barred-from-tournament", because(h.patch("/v1/me", asha.Token, object("bot", true))))
	h.patch("/v1/me", asha.Token, object("handle", "asha-rai")).ok()
	c.act(asha.Token, "leave", "").ok()
	h.patch("/v1/me", asha.Token, object("handle", "", "bot", true)).ok()
}

func TestARemovedPlayerIsToldOnceAndStaysOut(t *testing.T) {
	h := parallel(t)
	c := h.openContest(3)
	remove := func(token, id string) response { return c.act(token, "remove", object("player", id)) }
	assert.Equal(t, "not-the-organiser", because(remove(c.p[2].Token, c.p[1].ID)))
	assert.Equal(t, "no-such-entrant", because(remove(c.organiser, h.player("Asha").ID)))
	for range 2 {
		assert.Equal(t, 2, remove(c.organiser, c.p[1].ID).tournament().PlayerCount)
	}
	c.act(c.p[1].Token, "leave", "").ok()
	assert.Equal(t, "removed-from-tournament", because(c.join(c.p[1].Token)))
	c.act(c.organiser, "start", "").ok()
	c.playOut()
	assert.Equal(t, "P2 2, P3 0", c.scores())
	assert.Equal(t, "left: removed", c.heard(c.p[1].Token))
}

func TestCancellingBeginsNothingMoreAndLetsGamesEnd(t *testing.T) {
	h := parallel(t)
	playing, announced := h.startContest(3), h.startContest(2, "turn_time", "10s")
	for _, c := range []contest{playing, announced} {
		assert.Equal(t, "not-the-organiser", because(h.do(http.MethodDelete, c.path(""), c.p[1].Token, "")))
		for range 2 {
			h.do(http.MethodDelete, c.path(""), c.organiser, "").is(http.StatusNoContent)
		}
		assert.Equal(t, "round 1: 2 games, cancelled: organiser", c.heard(c.p[1].Token))
		assert.Empty(t, c.heard(c.organiser))
	}
	playing.concede(playing.running()...)
	playing.pass(time.Minute)
	assert.Len(t, playing.games(""), 2)
	assert.Equal(t, "P1 2, P2 0, P3 0", playing.scores())
	assert.Empty(t, announced.games(""))
	h.passesCheck()
}
