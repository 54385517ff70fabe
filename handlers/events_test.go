package handlers_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type (
	logEntry struct {
		ID, Type, Side, Move, Position, Winner, Reason, Text, Time string

		GameID   string `json:"game_id"`
		Ply      int
		Captured []string
		Deadline time.Time
	}

	logPage struct {
		Items  []logEntry
		Next   string
		LastID string `json:"last_id"`
	}
)

func (h *harness) logPage(path, token string) logPage {
	h.t.Helper()
	return decode[logPage](h.get(path, token).ok())
}

func entryTypes(entries []logEntry) (types []string) {
	for _, e := range entries {
		types = append(types, e.Type)
	}
	return types
}

func TestLogsTellTheStoryOfAGame(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"turn_time":"3d"}`)
	last := g.play("b1", "a1xc1")
	g.act(g.tigers, "extend", `{"time":"1d"}`).ok()
	g.act(g.goats, "resign", "").ok()

	public := list[logEntry](h, g.path("/events"), anonymous)
	require.Equal(t, []string{
		"game.created", "player.joined", "game.started", "turn.started", "move.played", "turn.started",
		"move.played", "turn.started", "time.extended", "game.finished",
	}, entryTypes(public))
	assert.Equal(t, logEntry{
		ID: public[6].ID, Type: "move.played", GameID: g.ID, Side: "tigers", Ply: 2, Move: "a1xc1", Captured: []string{"b1"}, Position: last.Position,
	}, public[6])
	assert.Equal(t, last.Deadline, public[7].Deadline)
	assert.Equal(t, "1d", public[8].Time)
	assert.Equal(t, result{"tigers", "resignation"}, result{public[9].Winner, public[9].Reason})

	ofTigers := slices.DeleteFunc(public[1:], func(e logEntry) bool { return e.Type == "turn.started" && e.Side == "goats" })
	assert.Equal(t, ofTigers, list[logEntry](h, "/v1/me/events", g.tigers))
}

func TestAPlayersLogMergesBothSeatsInOrder(t *testing.T) {
	h := parallel(t)
	me := h.player("Goatherd").Token
	created, joined, foreign := h.startGameBetween(me, anonymous, ""), h.startGameBetween(anonymous, me, ""), h.startGame("")
	start := h.logPage("/v1/me/events?after=now", me)
	assert.Empty(t, start.Items)
	for _, move := range []string{"c3", "a1-a2", "c2"} {
		for _, g := range []table{created, joined, foreign} {
			g.play(move)
		}
	}

	whole := h.logPage("/v1/me/events?after="+start.LastID, me)
	var movedIn []string
	for _, e := range whole.Items {
		if e.Type == "move.played" {
			movedIn = append(movedIn, e.GameID)
		}
	}
	assert.Equal(t, slices.Repeat([]string{created.ID, joined.ID}, 3), movedIn)
	assert.Equal(t, whole.Items, list[logEntry](h, "/v1/me/events?limit=2&after="+start.LastID, me))
	first := h.logPage("/v1/me/events?limit=2&after="+start.LastID, me)
	assert.Equal(t, whole.Items[2:], h.logPage("/v1/me/events?after="+first.LastID, me).Items)
	assert.Equal(t, logPage{Items: []logEntry{}, LastID: whole.LastID}, h.logPage("/v1/me/events?after="+whole.LastID, me))
}

func TestAGamesLogKeepsPrivateEventsToTheirReaders(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"turn_time":"10h"}`)
	news := g.path("/events?after=" + h.logPage(g.path("/events"), anonymous).LastID)
	g.act(g.tigers, "messages", `{"text":"between us"}`).is(201)
	h.advance(9 * time.Hour)
	h.sweep()

	assert.Equal(t, []string{"message.sent", "turn.reminder"}, entryTypes(h.logPage(news, g.goats).Items))
	assert.Equal(t, []string{"message.sent"}, entryTypes(h.logPage(news, g.tigers).Items))
	assert.Equal(t, "between us", h.logPage(news, g.tigers).Items[0].Text)
	assert.Empty(t, h.logPage(news, anonymous).Items)
	assert.Empty(t, h.logPage(news, h.player("Onlooker").Token).Items)
}

func TestAnIDAheadOfTheLogHidesNothingNew(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	last := h.logPage("/v1/me/events?after=999999", g.goats).LastID
	g.play("c3")
	assert.Equal(t, []string{"move.played"}, entryTypes(h.logPage("/v1/me/events?after="+last, g.goats).Items))
}

func TestBadRequestsForEvents(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	for _, route := range []string{"/events", "/stream"} {
		h.get("/v1/me"+route, anonymous).problem(401, "unauthenticated")
		h.get("/v1/games/missing"+route, anonymous).problem(404, "not-found")
		for _, after := range []string{"yesterday", "-1", "1.5", "99999999999999999999"} {
			h.get("/v1/me"+route+"?after="+after, g.goats).problem(400, "malformed-request")
			h.get(g.path(route+"?after="+after), anonymous).problem(400, "malformed-request")
		}
	}
	h.get("/v1/me/events?cursor=1", g.goats).problem(400, "malformed-request")
	h.get("/v1/me/stream", g.goats, "Last-Event-ID: null").problem(400, "malformed-request")
}
