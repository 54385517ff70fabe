package handlers_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPreviewIsInTheSharersLanguageAndThePageInTheReaders(t *testing.T) {
	h := parallel(t)
	const name = "రామ్\u200cకుమార్"
	ram := h.player(name)
	h.patch("/v1/me", ram.Token, object("language", "te-IN", "handle", "ram")).ok()
	create := func(path, body string) string {
		return decode[struct{ ID string }](h.post(path, ram.Token, body).is(http.StatusCreated)).ID
	}
	game := "/g/" + create("/v1/games", object("variant", "puli-meka", "turn_time", "౩d"))
	cup := "/t/" + create("/v1/tournaments", object("variant", "puli-meka", "name", name, "format", "swiss", "turn_time", "1d"))
	for _, path := range []string{game, cup, "/@ram"} {
		page := h.get(path, anonymous).ok().body
		assert.Regexp(t, `og:title" content="[^"]*`+name, page)
		assert.Regexp(t, `og:description" content="[^"]*`+inTelugu, page, path)
		assert.NotRegexp(t, `og:title" content="[^"]*Puli`, page)
	}
	page := h.do(http.MethodGet, game, anonymous, "", "Accept-Language: ta").ok().body
	assert.Contains(t, page, `<html lang="ta"`)
	assert.Regexp(t, `og:description" content="[^"]*`+inTelugu, page)
}
