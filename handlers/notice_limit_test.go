package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/workers/delivery/mailtest"
)

const summarySubject = "More news from games.example.org"

// quietSubscriber is Asha, an hour after the mail that confirmed her address.
func (h mailHarness) quietSubscriber() player {
	asha := h.subscriber("Asha", ashasAddress)
	h.advance(time.Hour)
	return asha
}

// challengeFrom has a new guest of that name challenge a player.
func (h *harness) challengeFrom(name string, to player) game {
	return h.createGame(anonymous, object("name", name, "opponent", to.ID))
}

func (h *harness) pester(victim player, challenges int) {
	for i := range challenges {
		h.challengeFrom(fmt.Sprint("Pest ", i), victim)
	}
}

func subjects(mails []mailtest.Mail) (all []string) {
	for _, sent := range mails {
		all = append(all, sent.Subject)
	}
	return all
}

func TestAVisitorsFloodIsFiveMailsAndOneSummary(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	var mails []mailtest.Mail
	for range 9 { // 180 challenges from 9 guests in 11 seconds, each withdrawn once the server could have mailed it
		pest := h.player("Pest").Token
		var rooms []game
		for range 20 {
			rooms = append(rooms, h.createGame(pest, object("opponent", asha.ID)))
		}
		mails = append(mails, h.mails()...)
		for _, room := range rooms {
			h.post(room.path("/leave"), pest, "").ok()
		}
		h.advance(11 * time.Second / 9)
	}
	assert.Len(t, mails, 5)

	h.restart()
	require.NoError(t, h.store.CleanUp(t.Context()))
	friends := h.challengeFrom("Bina", asha)
	h.startGameBetween(asha.Token, h.player("Ravi").Token, object("turn_time", "1h"))
	assert.Equal(t, []string{"Your turn against Ravi"}, subjects(h.mails()))
	h.advance(50 * time.Minute)
	h.sweep()
	assert.Equal(t, []string{"Your time is running out against Ravi"}, subjects(h.mails()))

	h.advance(10 * time.Minute)
	summary := h.onlyMail()
	assert.Equal(t, summarySubject, summary.Subject)
	assert.Contains(t, summary.Body, "1 more notice was held back.")
	assert.Contains(t, summary.Body, "You are challenged to Bagh-Chal by Bina.\n"+mailBaseURL+"/g/"+friends.ID)
	assert.NotContains(t, summary.Body, "Pest")
	assert.NotEmpty(t, summary.Header.Get("List-Unsubscribe"))
	h.advance(2 * time.Hour)
	assert.Empty(t, h.mails())
}

func TestASteadyPestGetsFiveMailsIntoAnyHour(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	var times, summaries []time.Time
	for range 40 {
		h.pester(asha, 1)
		for _, sent := range h.mails() {
			if times = append(times, h.now()); sent.Subject == summarySubject {
				summaries = append(summaries, h.now())
			}
		}
		h.advance(7 * time.Minute)
	}
	for i := 5; i < len(times); i++ {
		assert.GreaterOrEqual(t, times[i].Sub(times[i-5]), time.Hour)
	}
	require.GreaterOrEqual(t, len(summaries), 2)
	assert.GreaterOrEqual(t, summaries[1].Sub(summaries[0]), time.Hour)
}

func TestNoSummaryComesOfWhatNoLongerMatters(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	h.pester(asha, 5)
	held := h.challengeFrom("Bina", asha)
	assert.Len(t, h.mails(), 5)
	h.post(held.path("/leave"), asha.Token, "").ok()
	h.advance(time.Hour)
	assert.Empty(t, h.mails())
	h.pester(asha, 6)
	assert.Len(t, h.mails(), 5)
}

// crowdMailbox has twelve challenges wait for three players, who each spell one mailbox in their own way.
func (h mailHarness) crowdMailbox() {
	var victims []player
	for _, address := range []string{"asha@gmail.com", "a.sha@gmail.com", "asha+2@googlemail.com"} {
		victims = append(victims, h.subscriber("Asha", address))
	}
	h.advance(time.Hour)
	for _, victim := range victims {
		h.pester(victim, 4)
	}
}

func TestAMailboxHasOneLimitForAllItsPlayers(t *testing.T) {
	h := withMail(t)
	h.crowdMailbox()
	assert.Len(t, h.mails(), 5)
}

func TestTwoServersShareAMailboxsLimit(t *testing.T) {
	h := withMail(t, onPostgres)
	h.crowdMailbox()
	var sent atomic.Int64
	h.withPeer()(func(server *harness) { sent.Add(int64(len(mailHarness{server, h.relay, h.baseURL}.mails()))) })
	assert.EqualValues(t, 5, sent.Load())
}

func TestAStrangerCannotLockAnybodyOutOfSigningIn(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	h.pester(asha, 5)
	require.Len(t, h.mails(), 5)
	var mails []mailtest.Mail
	for _, wait := range []time.Duration{0, 20 * time.Minute, 39 * time.Minute} {
		h.advance(wait)
		for range 4 {
			h.requestSignIn(ashasAddress).is(http.StatusAccepted)
		}
		mails = append(mails, h.mails()...)
	}
	require.Len(t, mails, 1)
	assert.Contains(t, mails[0].Body, "within 75 minutes")
	h.advance(15*time.Minute - time.Second) // until now, her own request would be refused
	h.redeem(mails[0].Codes("/sign-in")[0]).is(http.StatusCreated)

	h.advance(time.Second)
	h.pester(asha, 5)
	require.Len(t, h.mails(), 5)
	for range 2 {
		h.redeem(h.signInCode(ashasAddress)).is(http.StatusCreated)
	}
}

func TestAuthMailsCountAndAConfirmationWaitsUnseen(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	for range 3 {
		h.signInCode(ashasAddress)
	}
	h.pester(asha, 3)
	require.Len(t, h.mails(), 2)
	h.advance(30 * time.Minute)
	h.setEmail(h.player("Prober").Token, "asha+x@example.org").ok() // a refusal would show whose mailbox this is
	assert.Empty(t, h.mails())
	h.advance(30 * time.Minute)
	assert.Equal(t, []string{"Confirm your address for games.example.org", summarySubject}, subjects(h.mails()))
}

func TestASummaryWaitsForRoomAndIsRetried(t *testing.T) {
	h := withMail(t)
	asha := h.quietSubscriber()
	h.pester(asha, 5)
	require.Len(t, h.mails(), 5)
	h.advance(50 * time.Minute)
	h.pester(asha, 12)
	require.Empty(t, h.mails())
	h.advance(30 * time.Minute)
	for _, wait := range []time.Duration{0, 0, 0, 15 * time.Minute, 0} {
		h.advance(wait)
		h.signInCode(ashasAddress)
	}
	h.advance(15 * time.Minute)
	assert.Empty(t, h.mails())

	h.advance(30 * time.Minute)
	h.relay.DataRefusal.Store(&smtp.SMTPError{Code: 451, Message: "not now"})
	assert.Empty(t, h.mails())
	h.relay.DataRefusal.Store(nil)
	h.advance(time.Minute)
	summary := h.onlyMail()
	assert.Equal(t, h.relay.Refused.Load().Header.Get("Message-ID"), summary.Header.Get("Message-ID"))
	assert.Contains(t, summary.Body, "12 more notices")
	assert.Equal(t, 10, strings.Count(summary.Body, "You are challenged"))
}

func TestMailsThatTheRelayNeverTookLeaveRoomForASignIn(t *testing.T) {
	h := withMail(t)
	h.quietSubscriber()
	h.relay.RecipientRefusal.Store(&smtp.SMTPError{Code: 451, Message: "not now"})
	for range 2 {
		for range 3 {
			h.requestSignIn(ashasAddress).is(http.StatusAccepted)
		}
		assert.Empty(t, h.mails())
		h.advance(15 * time.Minute)
	}
	h.relay.RecipientRefusal.Store(nil)
	h.redeem(h.signInCode(ashasAddress)).is(http.StatusCreated)
}

func TestEveryApproachCountsInChatButNotForPrograms(t *testing.T) {
	for name, approach := range map[string]func(h *harness, victim player){
		"challenge": func(h *harness, victim player) { h.pester(victim, 1) },
		"join": func(h *harness, victim player) {
			room := h.createGame(victim.Token, object("auto_start", false))
			h.post(room.path("/join"), anonymous, object("invite", room.Invite)).ok()
		},
		"decline": func(h *harness, victim player) {
			pest := h.player("Pest")
			h.post(h.createGame(victim.Token, object("opponent", pest.ID)).path("/leave"), pest.Token, "").ok()
		},
		"message": inGame("messages", object("text", "hello")),
		"draw":    inGame("draw", object("action", "offer")),
		"abort":   inGame("abort", ""),
		"resign":  inGame("resign", ""),
	} {
		t.Run(name, func(t *testing.T) {
			r := newHookRig(t)
			asha := r.player("Asha")
			r.create(asha.Token, "ntfy")
			r.create(asha.Token, "standard")
			for range 7 {
				approach(r.harness, asha)
			}
			assert.Len(t, r.deliverAfter(0), 5+len(list[logEntry](r.harness, "/v1/me/events", asha.Token)))
			summary := r.deliverAfter(time.Hour)
			require.Len(t, summary, 1)
			assert.Equal(t, "2 more notices were held back. Other players can send you 5 an hour; your turns always get through. https://games.test/", summary[0].body)
		})
	}
}

// inGame has a guest act in a new game in which the victim is not to move.
func inGame(action, body string) func(*harness, player) {
	return func(h *harness, victim player) {
		g := h.startGameBetween(anonymous, victim.Token, "")
		require.Less(h.t, g.act(g.goats, action, body).status, 300)
	}
}
