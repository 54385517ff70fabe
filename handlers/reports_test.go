package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

type filedReport struct {
	ID, Text, Status, Note string
	Reporter, Player       player
	Messages               []struct{ Text string }
}

func (h *harness) fileReport(token, about string, fields ...any) response {
	h.t.Helper()
	return h.post("/v1/reports", token, object(append([]any{"player", about, "text", "Insults."}, fields...)...))
}

func (h *harness) filedReports(query string) []filedReport {
	h.t.Helper()
	return list[filedReport](h, "/v1/admin/reports"+query, moderatorToken)
}

func TestAReportHoldsItsMessagesUntilItsAuthorHearsThatItIsClosed(t *testing.T) {
	h := parallel(t, moderated)
	asha, pest, spectator := h.player("Asha"), h.listedPlayer("Pest", "pest"), h.player("Ravi")
	g := h.startGameBetween(asha.Token, pest.Token, "")
	g.act(asha.Token, "messages", object("text", "Good luck")).is(201)
	g.act(pest.Token, "messages", object("text", "Go away")).is(201)
	id := decode[filedReport](h.fileReport(asha.Token, "@Pest", "game_id", g.ID).is(201)).ID
	assert.Equal(t, id, decode[filedReport](h.fileReport(asha.Token, pest.ID, "game_id", g.ID).is(201)).ID, "a repeat")
	h.fileReport(spectator.Token, pest.ID, "game_id", g.ID).is(201)
	h.fileReport(pest.Token, asha.ID).is(201)

	open := h.filedReports("?status=open&player=@pest&limit=1")
	require.Len(t, open, 2)
	assert.Empty(t, open[0].Messages, "a spectator can't hand over what others wrote")
	assert.Equal(t, []struct{ Text string }{{"Good luck"}, {"Go away"}}, open[1].Messages)
	assert.Equal(t, []string{"Asha", "Pest", "Insults."}, []string{open[1].Reporter.Name, open[1].Player.Name, open[1].Text})
	assert.Equal(t, 2, h.dossierOf("@pest").OpenReports)

	assert.Len(t, race(3, func(int) response { return h.moderate("/reports/"+id+"/close", "note", "Warned.") })[200], 3)
	closed := h.filedReports("?status=closed")
	require.Len(t, closed, 1)
	assert.Equal(t, "Warned.", closed[0].Note)
	assert.Empty(t, closed[0].Messages)
	assert.Equal(t, []loggedAction{{Action: "close-report", Note: "Warned.", Player: player{ID: pest.ID, Name: "Pest"}, GameID: g.ID, ReportID: id}},
		list[loggedAction](h, "/v1/admin/log", moderatorToken))

	h.do(http.MethodDelete, "/v1/me", spectator.Token, "").is(204)
	h.moderate("/reports/" + open[0].ID + "/close").ok()
	assert.Equal(t, []toldEvent{{Type: "report.closed", Note: "Warned.", ReportID: id}}, h.toldTo(asha.Token))
	assert.Empty(t, h.toldTo(pest.Token))

	h.advance(366 * day)
	require.NoError(t, h.store.CleanUp(t.Context()))
	assert.Len(t, h.filedReports(""), 1, "an open report stays")
}

func TestABadReportIsRefused(t *testing.T) {
	h := parallel(t, moderated)
	asha, pest := h.player("Asha"), h.player("Pest")
	for _, about := range []string{"", "nobody", "@nobody", "a\x00b", asha.ID, "computer-easy"} {
		h.fileReport(asha.Token, about).invalid("/player")
	}
	for _, id := range []string{"nowhere", "a\x00b", h.startGame("").ID} {
		h.fileReport(asha.Token, pest.ID, "game_id", id).invalid("/game_id")
	}
	for _, text := range []string{" ", "a\x00b", strings.Repeat("x", 2001)} {
		h.fileReport(asha.Token, pest.ID, "text", text).invalid("/text")
	}
	assert.Empty(t, h.filedReports(""))
}

func TestReportsAreLimitedByPlayerAndByAddress(t *testing.T) {
	h := parallel(t, moderated, usualRate)
	asha, ravi, pest := h.player("Asha"), h.player("Ravi"), h.player("Pest")
	answers := race(models.MaxOpenReports+2, func(i int) response { return h.fileReport(asha.Token, pest.ID, "text", fmt.Sprint(i)) })
	require.Len(t, answers[201], models.MaxOpenReports)
	h.fileReport(asha.Token, pest.ID).problem(409, "limit-reached")
	h.moderate("/reports/" + decode[filedReport](answers[201][0]).ID + "/close").ok()
	h.fileReport(asha.Token, pest.ID).is(201)

	for i := range 30 - (models.MaxOpenReports + 1) {
		h.fileReport(ravi.Token, pest.ID, "text", fmt.Sprint(i)).is(201)
	}
	h.fileReport(ravi.Token, pest.ID).problem(429, "rate-limited")
	h.advance(3 * time.Minute)
	h.fileReport(ravi.Token, pest.ID).is(201)
}
