package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

const (
	inNepali = `\p{Devanagari}{3}`
	inTamil  = `\p{Tamil}{3}`
	inTelugu = `\p{Telugu}{3}`
)

func (h *harness) setLanguage(token, tag string) response {
	h.t.Helper()
	return h.patch("/v1/me", token, object("language", tag))
}

func TestAPlayerChoosesALanguage(t *testing.T) {
	h := parallel(t)
	asha := h.player("Asha")
	stored := func() string { return decode[struct{ Language string }](h.get("/v1/me", asha.Token).ok()).Language }
	for want, typed := range map[string]string{"ne": "ne", "ta-IN": " TA_in ", "en-GB": "en-GB", "": ""} {
		h.setLanguage(asha.Token, typed).ok()
		assert.Equal(t, want, stored())
	}
	h.setLanguage(asha.Token, "te").ok()
	for _, typed := range []string{"fr", "Nepali", "und-NP", "ne\x00", "ne-x" + strings.Repeat("-abcdefgh", 9)} {
		assert.Contains(t, h.setLanguage(asha.Token, typed).is(http.StatusUnprocessableEntity).body, "en, ne, ta, te", typed)
	}
	h.patch("/v1/me", asha.Token, `{"name":"Asha Rao"}`).ok()
	assert.Equal(t, "te", stored())
}

func TestEveryNoticeIsInThePlayersLanguage(t *testing.T) {
	s := newStage(t)
	asha := s.player("Asha")
	s.do(http.MethodPut, "/v1/me/email", asha.Token, object("email", ashasAddress), "Accept-Language: fr, en;q=0.5, ta-LK;q=0.8").ok()
	confirmation := s.onlyMail()
	assert.Regexp(t, inTamil, confirmation.Subject)
	s.confirm(confirmation.Codes("/confirm")[0]).ok()
	signInMail := func() string {
		s.post("/v1/sign-ins", anonymous, object("email", ashasAddress), "Accept-Language: te").is(http.StatusAccepted)
		return s.onlyMail().Body
	}
	assert.Regexp(t, inTelugu, signInMail())
	s.setLanguage(asha.Token, "ne-NP").ok()
	assert.Regexp(t, inNepali, signInMail(), "the player's own comes first")

	s.startGameBetween(asha.Token, anonymous, "")
	turn := s.onlyMail()
	assert.Regexp(t, inNepali, turn.Subject)
	assert.NotRegexp(t, `Bagh-Chal|To stop`, turn.Body)

	ravi := s.player("Ravi")
	s.setLanguage(ravi.Token, "ta").ok()
	s.post(webhooksPath+"/"+s.hooks.create(ravi.Token, "ntfy").ID+"/test", ravi.Token, "").ok()
	s.startGameBetween(ravi.Token, anonymous, "")
	lines := s.hooks.deliverAfter(0)
	require.Len(t, lines, 2)
	for _, line := range lines {
		assert.Regexp(t, inTamil, line.body)
	}

	mina := s.player("Mina")
	phone := s.hooks.subscribe(mina.Token)
	for range models.NoticesPerPeriod + 1 {
		s.createGame(anonymous, object("opponent", mina.ID))
	}
	s.setLanguage(mina.Token, "te-IN").ok() // which counts for what is waiting too
	pushes := append(phone.pushesAfter(0), phone.pushesAfter(models.NoticePeriod)...)
	require.Len(t, pushes, models.NoticesPerPeriod+1, "the last is a summary")
	for _, p := range pushes {
		assert.Regexp(t, inTelugu, p.Body)
		assert.Equal(t, "te", p.Lang)
	}
}
