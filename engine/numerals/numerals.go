// Package numerals reads the digits of any script, as a phone's Nepali, Telugu or Tamil keyboard types them.
package numerals

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsForeign is true of a decimal digit other than 0 to 9.
func IsForeign(r rune) bool { return r >= utf8.RuneSelf && unicode.IsDigit(r) }

// Digit returns the Latin digit with the value of r, or r if it is no digit.
func Digit(r rune) rune {
	if !IsForeign(r) {
		return r
	}
	// Unicode keeps each script's digits together, from zero to nine.
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}

// Latin returns text with each digit as one of 0 to 9.
func Latin(text string) string {
	if !strings.ContainsFunc(text, IsForeign) {
		return text
	}
	return strings.Map(Digit, text)
}
