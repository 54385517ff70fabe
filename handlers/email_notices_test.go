package handlers_test

import (
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
)

func TestMailTellsOfATurnAReminderAnOfferAndAResult(t *testing.T) {
	h := withMail(t)
	g := h.startGameBetween(h.subscriber("Asha", ashasAddress).Token, h.player("बिना").Token, `{"turn_time":"1h"}`)
	turn := h.onlyMail()
	assert.Equal(t, "Your turn against बिना", turn.Subject)
	assert.Contains(t, turn.Body, mailBaseURL+"/g/"+g.ID)

	h.advance(50 * time.Minute)
	h.sweep()
	assert.Contains(t, h.onlyMail().Subject, "running out")
	g.act(g.tigers, "messages", object("text", "hello")).is(201)
	g.act(g.tigers, "draw", object("action", "offer")).ok()
	assert.Contains(t, h.onlyMail().Body, "offers you a draw")
	g.act(g.tigers, "resign", "").ok()
	assert.Contains(t, h.onlyMail().Body, "You won")
}

func TestNoMailInAFastGameOrOnceThePlayerHasMoved(t *testing.T) {
	h := withMail(t)
	token := h.subscriber("Asha", ashasAddress).Token
	fast := h.startGameBetween(token, anonymous, `{"turn_time":"59m"}`)
	assert.Empty(t, h.mails())
	fast.act(fast.tigers, "resign", "").ok()
	untimed := h.startGameBetween(token, anonymous, "")
	untimed.play("c3")
	assert.Empty(t, h.mails())
	untimed.play("a1-a2", "c2", "a2-a1")
	assert.Contains(t, h.onlyMail().Body, "a2-a1")
}

func TestANameStaysText(t *testing.T) {
	h := withMail(t)
	token := h.subscriber("Asha", ashasAddress).Token
	h.startGameBetween(token, h.player("=?utf-8?q?x=0D=0Ay?= http://example.org").Token, "")
	turn := h.onlyMail()
	assert.Contains(t, turn.Subject, "x=0D=0Ay")
	assert.NotContains(t, turn.Subject+turn.Body, "http://")
	assert.Contains(t, turn.Header.Get("Content-Type"), "text/plain")
}

func TestUnsubscribingStopsNoticesOnly(t *testing.T) {
	const multipart = "--b\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--b--\r\n"
	for name, unsubscribe := range map[string]func(h mailHarness, path, code string) response{
		"form": func(h mailHarness, path, _ string) response {
			return h.post(path, anonymous, "List-Unsubscribe=One-Click")
		},
		"multipart": func(h mailHarness, path, _ string) response {
			return h.post(path, anonymous, multipart, "Content-Type: multipart/form-data; boundary=b")
		},
		"JSON": func(h mailHarness, _, code string) response {
			return h.post("/v1/email/unsubscribe", anonymous, object("code", code))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := withMail(t)
			token := h.subscriber("Asha", ashasAddress).Token
			g := h.startGameBetween(token, anonymous, "")
			turn := h.onlyMail()
			code := turn.Codes("/unsubscribe")[0]
			path := strings.TrimPrefix(strings.Trim(turn.Header.Get("List-Unsubscribe"), "<>"), mailBaseURL)
			assert.Equal(t, "List-Unsubscribe=One-Click", turn.Header.Get("List-Unsubscribe-Post"))

			assert.Equal(t, "/unsubscribe#"+code, h.get(path, anonymous).is(303).header.Get("Location"))
			unsubscribe(h, path+"x", code+"x").invalid("/code")
			assert.True(t, h.emailOf(token).Subscribed)

			g.play("c3", "a1-a2")
			unsubscribe(h, path, code).is(204)
			unsubscribe(h, path, code).is(204)
			assert.Equal(t, emailState{ashasAddress, true, false}, h.emailOf(token))
			assert.Empty(t, h.mails())
			h.redeem(h.signInCode(ashasAddress)).is(201)

			for range 2 {
				assert.Equal(t, emailState{ashasAddress, true, true}, decode[emailState](h.setEmail(token, ashasAddress).ok()))
			}
			g.play("c2", "a2-a1")
			assert.Equal(t, []string{code}, h.onlyMail().Codes("/unsubscribe"))
		})
	}
}

func TestOnlyADeadMailboxEndsItsNotices(t *testing.T) {
	h := withMail(t)
	token := h.subscriber("Asha", ashasAddress).Token
	g := h.startGameBetween(token, anonymous, "")
	h.relay.RecipientRefusal.Store(&smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "relay access denied"})
	assert.Empty(t, h.mails())
	h.relay.RecipientRefusal.Store(nil)
	h.advance(time.Minute)
	h.onlyMail()

	h.relay.RecipientRefusal.Store(&smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "user unknown"})
	g.play("c3", "a1-a2")
	assert.Empty(t, h.mails())
	assert.False(t, h.emailOf(token).Subscribed)
	h.relay.RecipientRefusal.Store(nil)
	h.setEmail(token, ashasAddress).ok()
	g.play("c2", "a2-a1")
	h.onlyMail()
}
