package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

func TestLinksAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]link{
		"abc":                               {id: "abc"},
		"abc#key":                           {id: "abc", invite: "key"},
		" <https://example.org/g/abc#key>.": {server: "https://example.org", id: "abc", invite: "key"},
		"example.org/g/abc/?from=chat#key":  {server: "example.org", id: "abc", invite: "key"},
		"http://[::1]:80/t/abc%23key":       {server: "http://[::1]:80", id: "abc", invite: "key", tournament: true},
	} {
		got, err := parseLink(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{" ", "https://example.org", "https://example.org/sign-in#secret", "../me"} {
		_, err := parseLink(text)
		if assert.Error(t, err, text) {
			assert.NotContains(t, err.Error(), "secret")
		}
	}
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string][2]string{
		"mA1C3(B2)":        {"move"},
		" @C3 ":            {"move"},
		"a1 – b2":          {"move"},
		"Take back":        {"takeback"},
		"offer a draw":     {"draw"},
		"draw accept":      {"accept", "draw"},
		"Decline the undo": {"decline", "takeback"},
		"/msg  C3 Resign":  {"say", "C3 Resign"},
		"resign later":     {},
		"no draw":          {},
		"don't accept":     {},
		"offer":            {},
	} {
		r := parseRequest(terminal.Line{Text: text})
		assert.Equal(t, want, [2]string{r.word, r.detail}, text)
	}
}
