package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
)

type (
	winsDrawsLosses struct{ Wins, Draws, Losses int }

	sideTotals struct {
		Variant, Side       string
		Wins, Draws, Losses int
	}

	shownProfile struct {
		identity
		Record     []sideTotals
		HeadToHead *winsDrawsLosses `json:"head_to_head"`
		Blocked    bool
	}
)

func (h *harness) profileOf(ref, token string) shownProfile {
	h.t.Helper()
	return decode[shownProfile](h.get("/v1/players/"+ref, token).ok())
}

func TestOnlyAHandleGivesAProfile(t *testing.T) {
	h := parallel(t)
	asha, guest, gone := h.listedPlayer("Asha", "asha"), h.player("Guest"), h.listedPlayer("Gone", "gone")
	computer := h.createGame(asha.Token, `{"computer":"easy"}`).Players[1]
	h.do(http.MethodDelete, "/v1/me", gone.Token, "").is(204)

	for _, ref := range []string{asha.ID, "@asha", "@ASHA", "%40Asha"} {
		assert.Equal(t, shownProfile{identity: identity{ID: asha.ID, Name: "Asha", Handle: "asha"}, Record: []sideTotals{}}, h.profileOf(ref, anonymous))
		h.get("/v1/players/"+ref+"/games", anonymous).ok()
	}
	for _, ref := range []string{guest.ID, gone.ID, computer.ID, "@gone", "asha", "@", "@nobody"} {
		for _, path := range []string{"", "/games"} {
			assert.Equal(t, "no-profile", because(h.get("/v1/players/"+ref+path, guest.Token).is(404)), ref)
		}
	}
	assert.Equal(t, []string{"asha"}, h.searchFor(""))
}

func TestAProfileCountsFinishedGamesBetweenPeople(t *testing.T) {
	h := parallel(t)
	asha, bina := h.listedPlayer("Asha", "asha"), h.listedPlayer("Bina", "bina")
	meet := func(body string) table { return h.startGameBetween(asha.Token, bina.Token, body) }
	meet("").act(bina.Token, "resign", "").ok()
	meet(`{"side":"tigers"}`).act(bina.Token, "resign", "").ok()
	drawn := meet(`{"variant":"puli-meka"}`)
	drawn.act(asha.Token, "draw", `{"action":"offer"}`).ok()
	drawn.act(bina.Token, "draw", `{"action":"accept"}`).ok()
	h.startGameBetween(anonymous, asha.Token, `{"side":"tigers","turn_time":"60s"}`)
	h.advance(time.Hour)
	h.sweep()

	meet("")
	meet("").act(asha.Token, "abort", "").ok()
	h.post(h.createGame(asha.Token, `{"computer":"easy"}`).path("/resign"), asha.Token, "").ok()

	seen := h.profileOf("@asha", bina.Token)
	assert.Equal(t, []sideTotals{{"bagh-chal", "goats", 1, 0, 1}, {"bagh-chal", "tigers", 1, 0, 0}, {"puli-meka", "goats", 0, 1, 0}}, seen.Record)
	assert.Equal(t, &winsDrawsLosses{0, 1, 2}, seen.HeadToHead)
	assert.Equal(t, &winsDrawsLosses{2, 1, 0}, h.profileOf("@bina", asha.Token).HeadToHead)
	assert.Equal(t, &winsDrawsLosses{}, h.profileOf("@asha", h.player("Stranger").Token).HeadToHead)
	assert.Nil(t, h.profileOf("@asha", asha.Token).HeadToHead)
}

func TestARulingReplacesAResultOnTheProfile(t *testing.T) {
	h := parallel(t)
	asha, bina := h.listedPlayer("Asha", "asha"), h.listedPlayer("Bina", "bina")
	g := h.startGameBetween(asha.Token, bina.Token, "")
	for _, step := range []struct {
		verdict match.Verdict
		want    winsDrawsLosses
	}{
		{match.GoatsWin, winsDrawsLosses{Wins: 1}}, {match.TigersWin, winsDrawsLosses{Losses: 1}},
		{match.Void, winsDrawsLosses{}}, {match.Drawn, winsDrawsLosses{Draws: 1}}, {match.Drawn, winsDrawsLosses{Draws: 1}},
	} {
		require.NoError(t, h.store.Write(t.Context(), func(tx *models.Tx) error {
			_, err := tx.Act(g.ID, match.Rule{Result: step.verdict, Note: "Agreed"})
			return err
		}))
		record := []sideTotals{}
		if step.verdict != match.Void {
			record = append(record, sideTotals{"bagh-chal", "goats", step.want.Wins, step.want.Draws, step.want.Losses})
		}
		assert.Equal(t, record, h.profileOf("@asha", anonymous).Record, step.verdict)
		assert.Equal(t, &step.want, h.profileOf("@bina", asha.Token).HeadToHead, step.verdict)
	}
}

func TestAProfileListsPublicGamesThatHaveBegun(t *testing.T) {
	h := parallel(t)
	asha := h.listedPlayer("Asha", "asha")
	const public = `{"public":true}`
	finished := h.startGameBetween(asha.Token, anonymous, public)
	finished.act(asha.Token, "resign", "").ok()
	joined, made := h.startGameBetween(anonymous, asha.Token, public), h.startGameBetween(asha.Token, anonymous, public)
	h.startGameBetween(asha.Token, anonymous, public).act(asha.Token, "abort", "").ok()
	h.startGameBetween(asha.Token, anonymous, "")
	h.createGame(asha.Token, public)
	h.startGame(public)
	for _, token := range []string{anonymous, asha.Token} {
		assert.Equal(t, []string{made.ID, joined.ID, finished.ID}, h.gameIDs("/v1/players/@asha/games?limit=2", token))
	}
}

func TestRecentOpponents(t *testing.T) {
	h := parallel(t)
	me := h.player("Me")
	recent := func() []string { return h.handlesAt("/v1/me/opponents?limit=1", me.Token) }
	asha, bina, gone := h.listedPlayer("Asha", "asha"), h.listedPlayer("Bina", "bina"), h.listedPlayer("Gone", "gone")
	for _, p := range []player{asha, bina, gone} {
		h.startGameBetween(me.Token, p.Token, "")
	}
	h.createGame(me.Token, `{"computer":"easy"}`)
	h.post(h.createGame(me.Token, object("opponent", h.player("Asked").ID)).path("/leave"), me.Token, "").ok()
	assert.ElementsMatch(t, []string{"asha", "bina", "gone"}, recent(), "pages lose nobody who was met in the same instant")

	h.do(http.MethodDelete, "/v1/me", gone.Token, "").is(204)
	for p, want := range map[player][]string{asha: {"asha", "bina"}, bina: {"bina", "asha"}} {
		h.advance(time.Second)
		h.startGameBetween(p.Token, me.Token, "")
		assert.Equal(t, want, recent())
	}
}

func TestOnlyTheBlockerSeesABlockInProfilesAndOpponents(t *testing.T) {
	h := parallel(t)
	asha, bina := h.listedPlayer("Asha", "asha"), h.listedPlayer("Bina", "bina")
	h.startGameBetween(asha.Token, bina.Token, "")
	binasView := func() (bodies []string) {
		for _, path := range []string{"/v1/players/@asha", "/v1/players", "/v1/me/opponents"} {
			bodies = append(bodies, h.get(path, bina.Token).ok().body)
		}
		return bodies
	}
	before := binasView()
	h.do(http.MethodPut, "/v1/me/blocks/@bina", asha.Token, "")
	assert.True(t, h.profileOf("@bina", asha.Token).Blocked)
	assert.Empty(t, h.handlesAt("/v1/me/opponents", asha.Token))
	assert.Equal(t, before, binasView())
}
