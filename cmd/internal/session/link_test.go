package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLinksAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]Link{
		"abc":                               {ID: "abc"},
		"abc#key":                           {ID: "abc", Invite: "key"},
		"<https://example.org/g/abc#key> .": {Server: "https://example.org", ID: "abc", Invite: "key"},
		"example.org/g/abc/?from=chat#key":  {Server: "example.org", ID: "abc", Invite: "key"},
		"http://[::1]:80/t/abc%23key":       {Server: "http://[::1]:80", ID: "abc", Invite: "key", Tournament: true},
	} {
		got, err := ParseLink(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{" ", "https://example.org", "https://example.org/sign-in#secret", "../me"} {
		_, err := ParseLink(text)
		if assert.Error(t, err, text) {
			assert.NotContains(t, err.Error(), "secret")
		}
	}
}

func TestPuzzleLinksAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]PuzzleLink{
		"":                                      {},
		"ABC":                                   {ID: "abc"},
		"Puli Meka":                             {Variant: "Puli Meka"},
		"<https://example.org/puzzles/abc>.":    {Server: "https://example.org", ID: "abc"},
		"example.org/puzzles?variant=puli-meka": {Server: "example.org", Variant: "puli-meka"},
		"localhost:1/v1/puzzles/daily":          {Server: "localhost:1"},
	} {
		got, err := ParsePuzzleLink(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	_, err := ParsePuzzleLink("https://example.org/g/abc#secret")
	assert.ErrorContains(t, err, "tigergoat play")
}
