package terminal

import (
	"strings"
	"unicode"
)

// Clean makes another's text safe to print: one line, with nothing that steers the terminal or reorders what follows.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}
