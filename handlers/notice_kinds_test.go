package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tells checks the one mail that is due.
func (h mailHarness) tells(subject, text string) {
	h.t.Helper()
	sent := h.onlyMail()
	assert.Equal(h.t, subject, sent.Subject)
	assert.Contains(h.t, sent.Body, text)
}

func TestTheOtherPlayerHearsOfAnAbortOrADecline(t *testing.T) {
	h := withMail(t)
	asha, ravi := h.quietSubscriber(), h.player("Ravi")
	g := h.startGameBetween(ravi.Token, asha.Token, "")
	g.act(ravi.Token, "abort", "").ok()
	h.tells("Your game against Ravi is over", "was aborted by Ravi")
	h.post(h.createGame(asha.Token, object("opponent", ravi.ID)).path("/leave"), ravi.Token, object("reason", "clock")).ok()
	h.tells("Your challenge was declined by Ravi", "who would prefer another clock")

	h.startGameBetween(ravi.Token, asha.Token, "").act(asha.Token, "abort", "").ok()
	h.post(h.createGame(ravi.Token, object("opponent", asha.ID)).path("/leave"), asha.Token, "").ok()
	assert.Empty(t, h.mails(), "her own doing")
}

func TestAClaimItsRemindersAndItsEndPassTheLimitAndABlock(t *testing.T) {
	h := withMail(t)
	asha, ravi := h.quietSubscriber(), h.player("Ravi")
	g := h.startGameBetween(asha.Token, ravi.Token, "")
	h.block(asha.Token, ravi.ID)
	h.tells("Your turn against Ravi", g.ID)
	h.advance(day)
	h.pester(asha, 5)
	require.Len(t, h.mails(), 5)
	for range 2 {
		g.act(ravi.Token, "claim", "").ok()
	}
	h.tells("You have a deadline against Ravi", "Move by Sat 9 Jan 11:00 UTC.")
	for _, wait := range []time.Duration{135 * time.Hour, 32 * time.Hour} {
		h.advance(wait)
		h.sweep()
		h.tells("Your time is running out against Ravi", "Move by Sat 9 Jan 11:00 UTC.")
	}
	h.advance(time.Hour)
	h.sweep()
	h.tells("Your game against Ravi is over", "You lost Bagh-Chal against Ravi on time.")
}

func TestABlockStopsNoticesButNotTurns(t *testing.T) {
	r := newHookRig(t)
	asha, ravi := r.player("Asha"), r.player("Ravi")
	g := r.startGameBetween(ravi.Token, asha.Token, "")
	r.create(asha.Token, "ntfy")
	g.act(ravi.Token, "messages", object("text", "Sent before the block.")).is(http.StatusCreated)
	r.challenge(ravi.Token, asha.ID).is(http.StatusCreated)
	r.challenge(asha.Token, ravi.ID).is(http.StatusCreated)
	r.block(asha.Token, ravi.ID)
	g.act(ravi.Token, "draw", object("action", "offer"))
	assert.Empty(t, r.deliverAfter(0))

	g.play("c3")
	posts := r.deliverAfter(day)
	require.Len(t, posts, 1)
	assert.Contains(t, posts[0].body, "Your turn")
}

func TestABlockLeavesWhatWasHeldOutOfTheSummary(t *testing.T) {
	h := withMail(t)
	asha, ravi := h.quietSubscriber(), h.player("Ravi")
	g := h.startGameBetween(ravi.Token, asha.Token, "")
	h.pester(asha, 6)
	g.act(ravi.Token, "draw", object("action", "offer")).ok()
	require.Len(t, h.mails(), 5)
	h.block(asha.Token, ravi.ID)
	h.advance(time.Hour)
	h.tells(summarySubject, "1 more notice was held back.")
}

func TestBothPlayersHearOfARulingOnceWithItsNote(t *testing.T) {
	h := withMail(t, withDesk)
	asha, ravi := h.subscriber("Asha", ashasAddress), h.subscriber("Ravi", "ravi@example.org")
	g := h.startGameBetween(asha.Token, ravi.Token, object("turn_time", "5m"))
	for _, ruling := range []struct{ result, toAsha, toRavi string }{
		{"goats", "You won Bagh-Chal against Ravi by a ruling.", "You lost Bagh-Chal against Asha by a ruling."},
		{"void", "against Ravi void.", "against Asha void."},
	} {
		for range 2 {
			h.atDesk("/games/"+g.ID+"/ruling", "Because "+ruling.result, "result", ruling.result).ok()
		}
		mails, bodies := h.mails(), map[string]string{}
		require.Len(t, mails, 2)
		for _, sent := range mails {
			bodies[sent.Subject] = sent.Body
		}
		note := " The operator writes: Because " + ruling.result
		assert.Contains(t, bodies["A ruling on your game against Ravi"], ruling.toAsha+note)
		assert.Contains(t, bodies["A ruling on your game against Asha"], ruling.toRavi+note)
	}
}

func TestABanIsMailedToTheOpponentAndItsEndToThePlayer(t *testing.T) {
	h := withMail(t, withDesk)
	asha, ravi := h.subscriber("Asha", ashasAddress), h.subscriber("Ravi", "ravi@example.org")
	h.startGameBetween(asha.Token, ravi.Token, "").play("c3", "a1-a2")
	h.atDesk("/players/"+ravi.ID+"/ban", "Rude.").ok()
	h.sweep()
	h.tells("Your game against Ravi is over", "You won Bagh-Chal against Ravi by forfeit.")
	h.atDesk("/players/"+ravi.ID+"/unban", "Sorry.").ok()
	h.tells("Your ban is lifted", "you can play again")
}

func TestAClosedReportIsMailedBeyondTheLimit(t *testing.T) {
	h := withMail(t, withDesk)
	asha := h.quietSubscriber()
	h.pester(asha, 6)
	require.Len(t, h.mails(), 5)
	h.closedReport(asha.Token, "They are banned.")
	h.tells("Your report is closed", "The operator writes: They are banned.")
	h.advance(time.Hour)
	h.tells(summarySubject, "1 more notice was held back.")
}
