package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const (
	maxNameLength    = 40
	maxLabelLength   = 60
	maxTitleLength   = 80
	maxMessageLength = 500
	maxNoteLength    = 500
	maxReportLength  = 2000
)

// Name returns a player's name trimmed and in NFC: 1 to 40 code points in any script, on one line.
func Name(text string) (string, error) { return displayText(text, "name", maxNameLength, "") }

// Label is like Name, with up to 60 code points.
func Label(text string) (string, error) { return displayText(text, "label", maxLabelLength, "") }

// Title is like Name, for a tournament, with up to 80 code points.
func Title(text string) (string, error) { return displayText(text, "name", maxTitleLength, "") }

// Message is like Name, with up to 500 code points, line breaks and tabs.
func Message(text string) (string, error) { return prose(text, "message", maxMessageLength) }

// Note is like Message, for the operator's reasons.
func Note(text string) (string, error) { return prose(text, "note", maxNoteLength) }

// Report is like Message, with up to 2,000 code points.
func Report(text string) (string, error) { return prose(text, "report", maxReportLength) }

func prose(text, noun string, maxLength int) (string, error) {
	return displayText(strings.ReplaceAll(text, "\r\n", "\n"), noun, maxLength, "\n\t")
}

func displayText(text, noun string, maxLength int, allowedControls string) (string, error) {
	if !utf8.ValidString(text) {
		return "", cause.BadField.New("the %s is not valid UTF-8: send it as UTF-8", noun)
	}
	text = norm.NFC.String(strings.TrimSpace(text))
	if text == "" {
		return "", cause.TextEmpty.New("the %s is empty: use 1 to %d characters", noun, maxLength)
	}
	if length := utf8.RuneCountInString(text); length > maxLength {
		return "", cause.TextTooLong(maxLength).New("the %s has %d characters: shorten it to %d or fewer", noun, length, maxLength)
	}
	for _, r := range text {
		switch {
		case strings.ContainsRune(allowedControls, r):
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			return "", cause.TextHasControlCharacter.New("the %s has the control character %U: remove it", noun, r)
		case redirectsText(r):
			return "", cause.TextHasControlCharacter.New("the %s has %U, which changes the direction of the text around it: remove it", noun, r)
		}
	}
	if !strings.ContainsFunc(text, isVisible) {
		first, _ := utf8.DecodeRuneInString(text)
		return "", cause.TextInvisible.New("the %s has nothing visible, only characters such as %U: add a letter, digit or symbol", noun, first)
	}
	return text, nil
}

// redirectsText reports bidi embeddings, overrides and isolates, whose effect would spill out of the name.
func redirectsText(r rune) bool {
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// isVisible excludes rather than includes, so that emoji newer than Go's tables count.
func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
