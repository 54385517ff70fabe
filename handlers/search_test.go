package handlers_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (h *harness) handlesAt(path, token string) (handles []string) {
	h.t.Helper()
	for _, p := range list[identity](h, path, token) {
		handles = append(handles, p.Handle)
	}
	return handles
}

func (h *harness) searchFor(text string) []string {
	h.t.Helper()
	return h.handlesAt("/v1/players?limit=2&q="+url.QueryEscape(text), anonymous)
}

func TestSearchFindsAnyPartInAnyScriptAndCase(t *testing.T) {
	h := parallel(t)
	h.player("Asha the guest")
	for handle, name := range map[string]string{
		"nepali": "बाघचाल गर्\u200dयो", "telugu": "పులి మేక", "greek": "Οδυσσέας", "russian": "ТИГР", "german": "Groß  Müller",
		"turkish": "Işık", "wide": "ＫＥＮ 山田", "korean": "호랑이", "signs": "100%_\"x\" 🐯", "long": strings.Repeat("ﷺ", 40),
	} {
		h.listedPlayer(name, handle)
	}
	for text, want := range map[string]string{
		"घचा": "nepali", "गर्यो": "nepali", "ि": "", "మేక": "telugu", "లి మ": "telugu", "ΣΕΑΣ": "greek", "игр": "russian",
		"GROSS MULL": "german", "mu\u0308l": "german", "IŞIK": "turkish", "ken": "wide", "田": "wide", "랑": "korean",
		"%": "signs", "_": "signs", `"x"`: "signs", "🐯": "signs", "ﷺ": "long", " @ELUG ": "telugu", "asha": "", "nepalis": "", "\U0010ffffq": "",
	} {
		assert.Equal(t, strings.Fields(want), append([]string{}, h.searchFor(text)...), text)
	}
}

func TestSearchPutsTheLikeliestFirst(t *testing.T) {
	h := parallel(t)
	for handle, name := range map[string]string{"natasha": "N", "rai": "Asha Rai", "asha-2": "Asha", "asha": "Sasha Asha", "old-ashan": "O", "bina": "B"} {
		h.listedPlayer(name, handle)
	}
	assert.Equal(t, []string{"asha", "asha-2", "rai", "old-ashan", "natasha"}, h.searchFor("asha"))
	assert.Equal(t, []string{"asha", "asha-2", "bina", "natasha", "old-ashan", "rai"}, h.searchFor(""))
}

func TestSearchAgreesWithReadingEveryName(t *testing.T) {
	h := parallel(t)
	random := rand.New(rand.NewPCG(1, 3))
	word := func(letters int) (text string) {
		for range letters {
			text += string([]rune("abक")[random.IntN(3)])
		}
		return text
	}
	var all []identity
	for i := range 10 {
		body := object("name", word(3)+" "+word(4), "handle", fmt.Sprint(strings.ReplaceAll(word(4), "क", "-"), i), "bot", i%3 == 0)
		all = append(all, decode[identity](h.patch("/v1/me", h.listedPlayer("abab", fmt.Sprint("aba", i)).Token, body).ok()))
	}
	for i := range 24 {
		text, bot := word(i%4), []string{"", "true", "false"}[i%3]
		var want []string
		for _, p := range all {
			if strings.Contains(p.Handle+"\n"+p.Name, text) && (bot == "" || bot == fmt.Sprint(p.Bot)) {
				want = append(want, p.Handle)
			}
		}
		query := url.Values{"q": {text}, "limit": {"3"}}
		if bot != "" {
			query.Set("bot", bot)
		}
		assert.ElementsMatch(t, want, h.handlesAt("/v1/players?"+query.Encode(), anonymous), "%v", query)
	}
}

func TestSearchForgetsWhoeverGivesUpTheirHandle(t *testing.T) {
	h := parallel(t)
	p := h.listedPlayer("Asha", "rai")
	assert.Equal(t, []string{"rai"}, h.searchFor("ash"))
	h.askForHandle(p, "").ok()
	assert.Empty(t, h.searchFor("ash"))
	assert.JSONEq(t, `{"items":[]}`, h.get("/v1/players", anonymous).ok().body)
}

func TestBadSearches(t *testing.T) {
	h := parallel(t)
	cursor := func(text string) string { return "cursor=" + base64.RawURLEncoding.EncodeToString([]byte(text)) }
	for query, want := range map[string]string{
		"q=%00": "bad-parameter", "q=%ff": "bad-parameter", "bot=maybe": "bad-parameter", "cursor=!": "bad-cursor",
		cursor("newest 0 1"): "bad-cursor", cursor(`players 0 "\x00" ""`): "bad-cursor", cursor(`players 0 "" "\xff"`): "bad-cursor",
	} {
		assert.Equal(t, want, because(h.get("/v1/players?"+query, anonymous).is(400)), query)
	}
}
