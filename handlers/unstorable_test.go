package handlers_test

import (
	"io"
	"net/http"
	"net/url"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unstorable is text that PostgreSQL refuses, even to compare.
var unstorable = []string{"a\x00b", "a\xffb"}

func TestUnstorableTextInARequestIsTheClientsFault(t *testing.T) {
	r := newHookRig(t, withMailSending)
	g := r.startGameBetween(r.player("Asha").Token, anonymous, "")
	room := r.createGame(anonymous, "")
	for _, text := range unstorable {
		id := url.PathEscape(text)
		for _, answer := range []response{
			r.get("/v1/games/"+id, g.goats),
			r.get("/v1/games/"+id+"/events", g.goats),
			r.post("/v1/games/"+id+"/moves", g.goats, object("move", "c3")),
			r.do(http.MethodDelete, "/v1/me/tokens/"+id, g.goats, ""),
			r.do(http.MethodDelete, webhooksPath+"/"+id, g.goats, ""),
			r.post(webhooksPath+"/"+id+"/test", g.goats, ""),
			r.get("/g/"+id, anonymous),
			r.get("/v1/games?variant="+id, anonymous),
			r.get("/v1/games?cursor="+id, anonymous),
			r.get("/v1/me", text),
			r.post(room.path("/join"), anonymous, object("invite", text)),
			r.post("/v1/players", anonymous, object("name", text)),
			r.post("/v1/me/tokens", g.goats, object("label", text)),
			r.post("/v1/me/tokens", g.goats, "", "Idempotency-Key: "+text),
			r.post("/v1/email/confirm", anonymous, object("code", text+"."+text)),
			r.post("/v1/email/unsubscribe", anonymous, object("code", text+"."+text)),
			r.post("/v1/sign-ins/redeem", anonymous, object("code", text+"."+text)),
			g.act(g.goats, "messages", object("text", text)),
		} {
			assert.Less(t, answer.status, 500, "%s", answer)
		}
	}
}

func TestUnstorableTextFromAReceiverIsAnOrdinaryFailure(t *testing.T) {
	r := newHookRig(t)
	g, hook := r.waiting("standard")
	for _, text := range unstorable {
		for _, raw := range []string{text + "\r\n\r\n", "HTTP/1.1 500 " + text + "\r\nConnection: close\r\n\r\n" + text} {
			r.mu.Lock()
			r.answer = func(w http.ResponseWriter, _ *http.Request) {
				if conn, _, err := http.NewResponseController(w).Hijack(); assert.NoError(t, err) {
					_, _ = io.WriteString(conn, raw)
					_ = conn.Close()
				}
			}
			r.mu.Unlock()
			require.NotEmpty(t, r.deliverAfter(day))
			r.post(webhooksPath+"/"+hook.ID+"/test", g.tigers, "").ok()
			assert.NotEmpty(t, r.only(g.tigers).LastFailure.Detail)
		}
	}
}

func TestUnstorableTextFromARelayIsAnOrdinaryFailure(t *testing.T) {
	h := withMail(t)
	h.startGameBetween(h.subscriber("Asha", ashasAddress).Token, anonymous, "")
	for _, text := range unstorable {
		h.relay.RecipientRefusal.Store(&smtp.SMTPError{Code: 451, Message: text})
		h.advance(day)
		assert.Empty(t, h.mails())
	}
}
