package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type noShowView struct {
	Status        string
	Version       int
	Deadline      time.Time
	Takebacks     bool
	Public        bool
	ClaimableAt   time.Time `json:"claimable_at"`
	CancelReason  string    `json:"cancel_reason"`
	DeclineReason string    `json:"decline_reason"`
	YourActions   []string  `json:"your_actions"`
	Result        map[string]string
}

func (g table) standing(token string) noShowView {
	return decode[noShowView](g.h.get(g.path(""), token).ok())
}

func TestAGameCanBeAbortedUntilBothHaveMoved(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"turn_time":"1h"}`)
	g.play("c3")
	assert.Contains(t, g.standing(g.goats).YourActions, "abort")
	g.act(g.goats, "abort", "").ok()

	h.advance(2 * time.Hour)
	h.sweep()
	aborted := g.standing(g.tigers)
	assert.Equal(t, []any{"cancelled", "aborted"}, []any{aborted.Status, aborted.CancelReason})
	assert.Empty(t, aborted.Result)
	assert.Zero(t, aborted.Deadline)
	assert.Len(t, h.timesOf("game.cancelled", g.tigers, h.now()), 1)
	g.move(g.tigers, "a1-a2").problem(http.StatusConflict, "game-over")

	g = h.startGame("")
	g.play("c3", "a1-a2")
	assert.NotContains(t, g.standing(g.goats).YourActions, "abort")
	g.act(g.goats, "abort", "").problem(http.StatusConflict, "already-started")
}

func TestAnAbortedRematchMakesWayForAnother(t *testing.T) {
	h := parallel(t)
	g := h.finishedGame("")
	first := g.act(g.goats, "rematch", "").is(http.StatusCreated).game()
	g.act(g.tigers, "rematch", "").ok()
	h.post(first.path("/abort"), g.goats, "").ok()
	assert.NotEqual(t, first.ID, g.act(g.goats, "rematch", "").is(http.StatusCreated).game().ID)
}

func TestAClaimPutsASilentOpponentOnTheClock(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	h.advance(3 * day)
	g.play("c3")
	require.WithinDuration(t, h.now().Add(day), g.standing(g.goats).ClaimableAt, 0)

	h.advance(day - time.Second)
	g.act(g.tigers, "draw", `{"action":"offer"}`).ok() // talk is no move
	assert.NotContains(t, g.standing(g.goats).YourActions, "claim")
	g.act(g.goats, "claim", "").problem(http.StatusConflict, "too-early")
	h.advance(time.Second)
	assert.Contains(t, g.standing(g.goats).YourActions, "claim")
	g.act(g.tigers, "claim", "").problem(http.StatusConflict, "too-early")

	g.act(g.goats, "claim", "").ok()
	start, claimed := h.now(), g.standing(g.goats)
	assert.WithinDuration(t, start.Add(7*day), claimed.Deadline, 0)
	h.advance(time.Hour)
	g.act(g.goats, "claim", "").ok()
	assert.Equal(t, claimed, g.standing(g.goats), "a repeat changes nothing")

	h.restart()
	for h.now().Before(claimed.Deadline) {
		h.advance(time.Hour)
		h.sweep()
	}
	assert.Equal(t, []time.Duration{0}, h.timesOf("game.claimed", g.tigers, start))
	assert.Equal(t, []time.Duration{135 * time.Hour, 167 * time.Hour}, h.timesOf("turn.reminder", g.tigers, start))
	assert.Equal(t, map[string]string{"winner": "goats", "reason": "timeout"}, g.standing(anonymous).Result)
}

func TestAMoveOrATakebackLiftsAClaim(t *testing.T) {
	h := parallel(t)
	for _, lift := range []func(table){
		func(g table) { g.play("a1-a2", "a1") },
		func(g table) {
			g.act(g.goats, "takeback", `{"action":"offer"}`).ok()
			g.act(g.tigers, "takeback", `{"action":"accept"}`).ok()
			g.play("c2")
		},
	} {
		g := h.startGame("")
		g.play("c3")
		h.advance(day)
		g.act(g.goats, "claim", "").ok()
		lift(g)
		assert.Zero(t, g.standing(anonymous).Deadline)
		g.act(g.goats, "claim", "").problem(http.StatusConflict, "too-early")
		h.advance(30 * day)
		h.sweep()
		assert.Equal(t, "active", g.standing(anonymous).Status)
	}
}

func TestAVacationPausesAClaim(t *testing.T) {
	h := parallel(t)
	for _, awayFirst := range []bool{true, false} {
		g := h.startGame("")
		h.advance(day)
		if awayFirst {
			h.vacation(http.MethodPut, g.goats)
		}
		g.act(g.tigers, "claim", "").ok()
		h.vacation(http.MethodPut, g.goats)
		h.advance(10 * day)
		h.sweep()
		h.vacation(http.MethodDelete, g.goats)
		assert.WithinDuration(t, h.now().Add(7*day), g.standing(anonymous).Deadline, 0, "away first: %v", awayFirst)
	}
}

func TestAClaimNeedsAPersonWithoutAClock(t *testing.T) {
	h := parallel(t)
	g, alone := h.startGame(`{"turn_time":"3d"}`), h.createGame(anonymous, `{"computer":"easy","side":"tigers"}`)
	h.advance(2 * day)
	assert.Zero(t, g.standing(g.tigers).ClaimableAt)
	g.act(g.tigers, "claim", "").problem(http.StatusUnprocessableEntity, "invalid-request")
	h.post(alone.path("/claim"), alone.Token, "").problem(http.StatusUnprocessableEntity, "invalid-request")
}

func TestTermsAreShownBeforeJoiningAndKeptInARematch(t *testing.T) {
	h := parallel(t)
	const terms = `{"takebacks":false,"public":true}`
	room := table{game: h.createGame(anonymous, terms), h: h}.standing(anonymous)
	assert.Equal(t, []bool{false, true}, []bool{room.Takebacks, room.Public})

	g := h.startGame(terms)
	g.play("c3")
	assert.NotContains(t, g.standing(g.goats).YourActions, "offer-takeback")
	g.act(g.goats, "takeback", `{"action":"offer"}`).problem(http.StatusUnprocessableEntity, "invalid-request")
	g.act(g.goats, "resign", "").ok()
	rematch := decode[noShowView](g.act(g.goats, "rematch", "").is(http.StatusCreated))
	assert.Equal(t, []bool{false, true}, []bool{rematch.Takebacks, rematch.Public})
}

func TestADeclineCanCarryAReason(t *testing.T) {
	h := parallel(t)
	asker, asked := h.player("Goatherd"), h.player("Stripes")
	g := table{game: h.createGame(asker.Token, object("opponent", asked.ID)), h: h}
	g.act(asked.Token, "leave", `{"reason":"bored"}`).problem(http.StatusUnprocessableEntity, "invalid-request")
	g.act(asker.Token, "leave", `{"reason":"later"}`).problem(http.StatusUnprocessableEntity, "invalid-request")
	g.act(asked.Token, "leave", `{"reason":"No Bots"}`).ok()
	declined := g.standing(asker.Token)
	assert.Equal(t, []string{"declined", "no-bots"}, []string{declined.CancelReason, declined.DeclineReason})
	assert.Contains(t, h.get("/v1/me/events", asker.Token).ok().body, `"decline_reason":"no-bots"`)

	g = h.startGame("")
	g.act(g.tigers, "leave", `{"reason":"later"}`).problem(http.StatusUnprocessableEntity, "invalid-request")
	assert.Equal(t, "active", g.standing(anonymous).Status, "a decline from a stale tab resigns nothing")
}
