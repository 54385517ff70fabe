// Package plain words games and problems for a person at a terminal. It works from the API's own objects,
// so the text shows a caller nothing that the JSON would not.
package plain

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

const lineWidth = 80

// page gathers lines. No line may begin with a player's text, which could then pass for a label.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(clean(fmt.Sprintf(format, args...)) + "\n")
}

// field writes a labelled line, if there is a value.
func (p *page) field(label string, value *string) {
	if value != nil {
		p.line("%s: %s", label, *value)
	}
}

// list writes the server's own words after a label, on as many lines as they need.
func (p *page) list(label string, words []string) {
	if len(words) == 0 {
		return
	}
	line := label + ":"
	for _, word := range words {
		if len(line)+1+len(word) > lineWidth {
			p.line("%s", line)
			line = " "
		}
		line += " " + word
	}
	p.line("%s", line)
}

// clean keeps text on one line, and takes out what a terminal would obey.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

// Problem says what was refused and why.
func Problem(problem api.Problem) string {
	var p page
	p.line("Error %d (%s): %s", problem.Status, problem.Code, problem.Detail)
	if problem.Errors != nil {
		for _, fault := range *problem.Errors {
			if !strings.Contains(problem.Detail, fault.Detail) {
				p.line("- %s", fault.Detail)
			}
		}
	}
	if problem.LegalMoves != nil {
		p.list("Legal moves", *problem.LegalMoves)
	}
	return p.String()
}
