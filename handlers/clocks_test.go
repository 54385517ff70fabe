package handlers_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const oneDay = 24 * time.Hour

type clockView struct {
	Version  int
	Deadline time.Time
	Vacation bool
	TurnTime string            `json:"turn_time"`
	TimeBank map[string]string `json:"time_bank"`
	Players  []struct {
		TimeLeft  string    `json:"time_left"`
		AwayUntil time.Time `json:"away_until"`
	}
}

func (g table) clock() clockView { return decode[clockView](g.h.get(g.path(""), anonymous).ok()) }

func (c clockView) timesLeft() []string {
	return []string{c.Players[0].TimeLeft, c.Players[1].TimeLeft}
}

type vacationView struct {
	Away      bool
	Remaining string
	Until     time.Time
}

func (h *harness) vacation(method, token string) vacationView {
	return decode[vacationView](h.do(method, "/v1/me/vacation", token, "").ok())
}

// timesOf returns when a player's log has events of a type, as time since a start.
func (h *harness) timesOf(eventType, token string, start time.Time) (times []time.Duration) {
	for _, e := range list[struct {
		Type string
		At   time.Time
	}](h, "/v1/me/events", token) {
		if e.Type == eventType {
			times = append(times, e.At.Sub(start))
		}
	}
	return times
}

func TestATimeBankGrowsToItsCap(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"variant":"bagh-chal","side":"goats","time_bank":{"initial":"10m","increment":"2 min","max":"11m"}}`)
	assert.Equal(t, map[string]string{"initial": "10m", "increment": "2m", "max": "11m"}, g.clock().TimeBank)
	assert.Empty(t, g.clock().TurnTime)

	g.play("c3")
	h.advance(5 * time.Minute)
	g.play("a1-a2")
	assert.Equal(t, []string{"11m", "7m"}, g.clock().timesLeft())

	g.act(g.tigers, "extend", `{"time":"1h"}`).ok()
	assert.WithinDuration(t, h.now().Add(71*time.Minute), g.clock().Deadline, 0)
	g.play("e3")
	assert.Equal(t, []string{"1h11m", "7m"}, g.clock().timesLeft(), "the cap takes no extension away")

	h.advance(7 * time.Minute)
	h.sweep()
	assert.Equal(t, result{"goats", "timeout"}, g.view(anonymous).Result)
	rematch := decode[clockView](g.act(g.goats, "rematch", "").is(201))
	assert.Equal(t, "10m", rematch.TimeBank["initial"])
}

func TestBadClocksAreRefusedByName(t *testing.T) {
	h := parallel(t)
	for fields, pointer := range map[string]string{
		`"turn_time":"1d","time_bank":{"initial":"1d"}`: "/time_bank",
		`"time_bank":{}`:                                 "/time_bank/initial",
		`"time_bank":{"initial":"0s"}`:                   "/time_bank/initial",
		`"time_bank":{"initial":"2d","max":"1d"}`:        "/time_bank/max",
		`"time_bank":{"initial":"2d","increment":"31d"}`: "/time_bank/increment",
	} {
		h.post("/v1/games", anonymous, `{"variant":"bagh-chal",`+fields+`}`).invalid(pointer)
	}
	untimed := h.startGame(`{"variant":"bagh-chal"}`)
	untimed.act(untimed.goats, "extend", `{"time":"1h"}`).problem(422, "invalid-request")

	g := h.startGame(`{"variant":"bagh-chal","turn_time":"30d"}`)
	g.act(g.goats, "extend", `{"time":"30"}`).invalid("/time")
	g.act(g.goats, "extend", `{"time":"30d"}`).ok()
	g.act(g.goats, "extend", `{"time":"30d"}`).ok()
	g.act(g.goats, "extend", `{"time":"1s"}`).problem(409, "limit-reached")
}

func TestRemindersComeOnceEach(t *testing.T) {
	for turnTime, want := range map[time.Duration][]time.Duration{
		50 * time.Minute: nil,
		10 * time.Hour:   {8 * time.Hour},
		25 * time.Hour:   {20 * time.Hour, 24 * time.Hour},
	} {
		t.Run(turnTime.String(), func(t *testing.T) {
			h := parallel(t)
			g, start := h.startGame(object("variant", "bagh-chal", "turn_time", turnTime.String())), h.now()
			for step := 1; step < 50; step++ {
				h.advance(turnTime / 50)
				h.sweep()
				if step >= 40 {
					h.restart()
					h.sweep()
				}
			}
			assert.Equal(t, want, h.timesOf("turn.reminder", g.goats, start))
			assert.Empty(t, h.timesOf("turn.reminder", g.tigers, start))
			assert.Equal(t, g.Version, g.clock().Version, "a reminder is private")
		})
	}
}

func TestAVacationPausesOnlySlowGames(t *testing.T) {
	h := parallel(t)
	me, start := h.player("Goatherd").Token, h.now()
	game := func(fields string) table {
		return h.startGameBetween(me, anonymous, `{"variant":"bagh-chal","side":"goats",`+fields+`}`)
	}
	slow, fast, strict := game(`"turn_time":"1d"`), game(`"turn_time":"23h"`), game(`"turn_time":"3d","vacation":false`)
	h.advance(time.Hour)
	away := h.vacation("PUT", me)
	require.True(t, away.Away)

	assert.WithinDuration(t, away.Until, slow.clock().Players[0].AwayUntil, 0)
	assert.WithinDuration(t, away.Until.Add(23*time.Hour), slow.clock().Deadline, 0)
	assert.WithinDuration(t, start.Add(23*time.Hour), fast.clock().Deadline, 0)
	assert.WithinDuration(t, start.Add(3*oneDay), strict.clock().Deadline, 0)
	assert.Equal(t, []bool{true, false, false}, []bool{slow.clock().Vacation, fast.clock().Vacation, strict.clock().Vacation})

	h.advance(10 * oneDay)
	assert.Equal(t, vacationView{Remaining: "20d"}, h.vacation("DELETE", me))
	assert.WithinDuration(t, h.now().Add(23*time.Hour), slow.clock().Deadline, 0)

	h.vacation("PUT", me)
	h.advance(20 * oneDay)
	h.sweep()
	assert.Equal(t, vacationView{Remaining: "0s"}, h.vacation("GET", me))
	assert.Zero(t, slow.clock().Players[0].AwayUntil)
	assert.WithinDuration(t, h.now().Add(23*time.Hour), slow.clock().Deadline, 0)
	h.do("PUT", "/v1/me/vacation", me, "").problem(409, "limit-reached")
	h.do("PUT", "/v1/me/vacation", me, `{"until":"tomorrow"}`).invalid("/until")
}

func TestAVacationOverNewYearGoesOnWithTheNewAllowance(t *testing.T) {
	h := parallel(t)
	me := h.player("Goatherd").Token
	newYear := time.Date(h.now().Year()+1, 1, 1, 0, 0, 0, 0, time.UTC)
	h.advance(newYear.Add(-5 * oneDay).Sub(h.now()))
	assert.WithinDuration(t, newYear.Add(30*oneDay), h.vacation("PUT", me).Until, 0)
	h.advance(3 * oneDay)
	assert.Equal(t, "27d", h.vacation("GET", me).Remaining)
	h.advance(4 * oneDay)
	assert.Equal(t, "28d", h.vacation("DELETE", me).Remaining)
}
