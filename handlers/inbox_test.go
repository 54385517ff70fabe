package handlers_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
)

const (
	inboxPath = "/v1/me/inbox"
	deskToken = "the-token-of-an-operator-who-sends-notices"
)

type inboxEntry struct {
	ID, Type, At, Note string
	ReportID           string `json:"report_id"`
}

type inboxPage struct {
	Items  []inboxEntry
	LastID string `json:"last_id"`
}

var withDesk = withServer(func(o *handlers.Options) { o.AdminToken = deskToken })

// atDesk has the operator act, with a note.
func (h *harness) atDesk(path, note string, fields ...any) response {
	h.t.Helper()
	return h.post("/v1/admin"+path, deskToken, object(append(fields, "note", note)...))
}

// closedReport has a player report a new guest, and the operator close that with a note.
func (h *harness) closedReport(token, note string) (id string) {
	h.t.Helper()
	id = decode[struct{ ID string }](h.post("/v1/reports", token, object("player", h.player("Pest").ID, "text", "Rude.")).is(http.StatusCreated)).ID
	h.atDesk("/reports/"+id+"/close", note).ok()
	return id
}

func (h *harness) inbox(query, token string) inboxPage {
	h.t.Helper()
	return decode[inboxPage](h.get(inboxPath+query, token).ok())
}

func (s *eventSource) takeFromInbox() (entry inboxEntry) {
	s.t.Helper()
	require.NoError(s.t, json.Unmarshal([]byte(s.block()["data"]), &entry))
	require.Equal(s.t, s.lastID, entry.ID)
	return entry
}

func TestTheInboxHasWhatBelongsToNoGame(t *testing.T) {
	h := parallel(t, withDesk)
	asha, ravi := h.player("Asha"), h.player("Ravi")
	report := h.closedReport(asha.Token, "Dealt with.")
	h.atDesk("/reports/"+report+"/close", "Again.").ok()
	h.atDesk("/players/"+asha.ID+"/rename", "For the log.", "name", "Player").ok()
	for _, action := range []string{"/ban", "/unban", "/unban"} {
		h.atDesk("/players/"+asha.ID+action, "For the log.").ok()
	}
	recovery := decode[struct{ Code string }](h.atDesk("/players/"+asha.ID+"/recovery", "For the log.").is(http.StatusCreated))
	h.post("/v1/sign-ins/redeem", anonymous, object("code", recovery.Code)).is(http.StatusCreated)

	var told [][]string
	for _, e := range list[inboxEntry](h, inboxPath+"?limit=3", asha.Token) {
		told = append(told, []string{e.Type, e.ReportID, e.Note})
	}
	assert.Equal(t, [][]string{
		{"report.closed", report, "Dealt with."}, {"player.renamed", "", ""}, {"player.unbanned", "", ""}, {"player.recovered", "", ""},
	}, told)
	assert.Empty(t, h.inbox("", ravi.Token).Items)
	assert.Empty(t, h.logPage("/v1/me/events", asha.Token).Items)
}

func TestTheInboxHasTheCursorRulesOfTheLog(t *testing.T) {
	h := parallel(t, withDesk)
	token := h.startGame("").goats
	h.closedReport(token, "One.")
	first := h.inbox("", token)
	for _, after := range []string{first.LastID, "now", "999999"} {
		assert.Equal(t, inboxPage{Items: []inboxEntry{}, LastID: first.LastID}, h.inbox("?after="+after, token), after)
	}
	h.get(inboxPath+"?after=yesterday", token).problem(http.StatusBadRequest, "malformed-request")
	ofLog := decode[struct{ Next string }](h.get("/v1/me/events?limit=1", token).ok()).Next
	h.get(inboxPath+"?cursor="+ofLog, token).problem(http.StatusBadRequest, "malformed-request")

	h.advance(91 * day)
	require.NoError(t, h.store.CleanUp(t.Context()))
	assert.Empty(t, h.inbox("", token).Items)
	h.closedReport(token, "Two.")
	later := h.inbox("?after="+first.LastID, token).Items
	require.Len(t, later, 1, "an id is never used again")
	assert.Equal(t, "Two.", later[0].Note)
}

func TestTheInboxIsStreamedApartFromTheLog(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		const path = inboxPath + "/stream?after=now"
		inbox, log := h.subscribe(path, g.goats, ""), h.subscribe("/v1/me/stream?after=now", g.goats, "")
		h.closedReport(g.goats, "One.")
		g.play("c3")
		got := []inboxEntry{inbox.takeFromInbox()}
		assert.Equal(t, "c3", log.take(1)[0].Move)
		h.restart()
		inbox.endsAtOnce()

		h.closedReport(g.goats, "Two.")
		inbox = h.subscribe(path, g.goats, inbox.lastID)
		got = append(got, inbox.takeFromInbox())
		inbox.staysQuiet()
		assert.Equal(t, h.inbox("", g.goats).Items, got)
	}, withDesk)
}

func TestOnlyAWebhookThatAsksGetsTheInbox(t *testing.T) {
	r := newHookRig(t, withDesk)
	asha, ravi := r.player("Asha").Token, r.player("Ravi").Token
	r.closedReport(asha, "Before the webhook.")
	r.post(webhooksPath, asha, object("url", r.url, "inbox", true)).is(http.StatusCreated)
	r.create(ravi, "standard")
	r.create(ravi, "ntfy")
	r.closedReport(asha, "Dealt with.")
	r.closedReport(ravi, "Dealt with.")
	assert.Equal(t, 1, r.only(asha).Pending)

	r.answerWith(http.StatusInternalServerError, "")
	failed := r.deliverAfter(0)
	require.Len(t, failed, 1)
	r.answerWith(http.StatusOK, "")
	posts := r.deliverAfter(day)
	require.Len(t, posts, 1)
	event := list[map[string]any](r.harness, inboxPath, asha)[1]
	assert.JSONEq(t, object("type", "report.closed", "timestamp", event["at"], "data", event), posts[0].body)
	assert.Equal(t, failed[0].header.Get("Webhook-Id"), posts[0].header.Get("Webhook-Id"))
	assert.Empty(t, r.deliverAfter(day))
}
