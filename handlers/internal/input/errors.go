// Package input reads what people type and what their tools send: JSON bodies, choices, durations and names.
// It forgives whatever has only one meaning, and refuses the rest with a message that says what to do.
package input

import (
	"fmt"
	"strconv"
	"strings"
)

// SyntaxError says why a body is not readable text or not one well-formed JSON object.
type SyntaxError struct {
	Detail string
}

func (e *SyntaxError) Error() string { return e.Detail }

func syntaxErrorf(format string, args ...any) error {
	return &SyntaxError{Detail: fmt.Sprintf(format, args...)}
}

// FieldError is a fault in one field. Pointer locates it as RFC 6901 says, and Detail names it too.
type FieldError struct {
	Pointer string
	Detail  string
}

// FieldErrors lists the unknown, repeated, missing and wrongly typed fields of a well-formed body.
type FieldErrors []FieldError

func (e FieldErrors) Error() string {
	details := make([]string, len(e))
	for i, fault := range e {
		details[i] = fault.Detail
	}
	return strings.Join(details, "; ")
}

const maxEchoLength = 40

// quote makes a user's text safe and short enough to repeat in a message.
func quote(text string) string {
	count := 0
	for i := range text {
		if count == maxEchoLength {
			return strconv.Quote(text[:i] + "…")
		}
		count++
	}
	return strconv.Quote(text)
}
