package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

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
		r := parseRequest(terminal.Line{Text: text}, gameVocabulary)
		assert.Equal(t, want, [2]string{r.word, r.detail}, text)
	}
}
