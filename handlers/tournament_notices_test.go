package handlers_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/workers"
)

// startWith starts a tournament between a player and so many others.
func (c cup) startWith(p player, others int) {
	c.h.t.Helper()
	c.join(p.Token).ok()
	c.enter(others)
	c.act(c.organiser, "start", "").ok()
}

func TestARoundIsOneMailAndItsLaterTurnsComeAsEver(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	h.pester(asha, 6)
	require.Len(t, h.mails(), 5)

	c := h.createTournament(anonymous, object("name", "@all see evil.example"))
	c.join(asha.Token).ok()
	others := c.enter(3)
	c.act(c.organiser, "start", "").ok()
	h.tells(`Round 1 of "＠all see evil. example"`, "is paired. You have 6 games.\n\n"+mailBaseURL+"/t/"+c.ID)

	for _, g := range c.games("") {
		if g.Players[0].ID == others[0].ID && g.Players[1].ID == asha.ID {
			h.post(g.path("/moves"), others[0].Token, object("move", "c3")).ok()
		}
	}
	h.tells("Your turn against P1", "who played c3")

	h.createTournament(anonymous, object("turn_time", "1m")).startWith(h.subscriber("Bina", "bina@example.org"), 1)
	assert.Empty(t, h.mails(), "mail is too slow for a live round")
}

func TestAnOrganiserCannotFloodAPlayer(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	c := h.createTournament(anonymous, object("turn_time", "2h"))
	c.startWith(asha, 5)
	mails := h.mails()
	for round := 1; round <= 5; round++ {
		for _, g := range c.games(fmt.Sprint("?round=", round)) {
			c.act(c.organiser, "rulings", object("game_id", g.ID, "result", "draw", "note", "Buy now.")).ok()
		}
		require.NoError(t, workers.NewDirector(h.store, h.storeOptions.Log).Direct(t.Context()))
		mails = append(mails, h.mails()...)
	}
	require.Len(t, mails, 1+5, "%q", subjects(mails))
	assert.Contains(t, mails[2].Body, "The ruling says: Buy now.")

	h.restart()
	h.advance(time.Hour)
	summary := h.onlyMail()
	assert.Contains(t, summary.Body, "10 more notices were held back.", "of 5 rounds, 10 rulings and the end")
	assert.Contains(t, summary.Body, `The tournament "Winter cup" is over. Your rank is 1.`)
	assert.NotContains(t, summary.Body, "Round 2 ")
}

func TestAChatHearsOfAChallengeOnceAndAProgramOfItsGames(t *testing.T) {
	r := newHookRig(t)
	l := r.startLadder(3)
	r.create(l.p[1].Token, "ntfy")
	l.begin(2, 1)
	posts := r.deliverAfter(0)
	require.Len(t, posts, 1)
	assert.Contains(t, posts[0].body, `You are challenged for your place on the ladder "Winter cup".`)

	r.post(webhooksPath, l.p[2].Token, object("url", r.url, "inbox", true)).is(http.StatusCreated)
	l.begin(3, 2)
	var types []string
	for _, post := range r.deliverAfter(0) {
		types = append(types, decode[struct{ Type string }](response{t: t, body: post.body}).Type)
	}
	assert.Subset(t, types, []string{"ladder.challenged", "game.started", "turn.started"})
}

func TestARatedResultGivesTheChangeOfRating(t *testing.T) {
	h := withMail(t)
	asha, ravi := h.quietSubscriber(), h.player("Ravi")
	for _, p := range []player{asha, ravi} {
		h.patch("/v1/me", p.Token, object("handle", p.Name)).ok()
	}
	g := h.startGameBetween(asha.Token, ravi.Token, object("rated", true, "turn_time", "1d"))
	g.play("c3", "a1-b1")
	g.act(ravi.Token, "resign", "").ok()
	h.tells("Your game against Ravi is over", "by resignation. Your rating on that side changes by +162.")
}
