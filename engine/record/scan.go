package record

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tigergoat/tigergoat/engine/refusal"
)

// sheet is a record's text with all that is only for people taken out.
type sheet struct {
	tags   map[string]string // by lower-case name
	moves  []word
	score  string // the result after the moves, if any
	titled bool
}

type word struct {
	text string // in lower case
	line int
}

var (
	tagPattern = regexp.MustCompile(`^\[\s*(\w+)\s+(?:"((?:[^"\\\n]|\\.)*)"|“([^”\n]*)”)\s*\]`)
	// What may stand between moves: a comment, an alternative in brackets, or a code fence.
	asidePattern = regexp.MustCompile("^(?:\\{[^}]*\\}|\\((?:[^()]|\\([^()]*\\))*\\)|/\\*(?s:.*?)\\*/|(?://|#|%|```).*)")
	// A word may hold OBX's captured point, and a hyphen or an x with spaces or a line break around it.
	wordPattern = regexp.MustCompile(`^(?:\s*[-–—]\s*|[ \t]+[xX×][ \t]+|\(\w\d\)|[^\s\pZ,;|{(\[])+`)
	numberMark  = regexp.MustCompile(`^\d+(?:\.+|[):])|^\.+|^\$\d+$`)
	dashes      = strings.NewReplacer("–", "-", "—", "-", "−", "-", "×", "x", "⁄", "/")
	unescape    = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// scanner walks through a record's text.
type scanner struct {
	sheet
	rest string
	line int
}

func scan(text string) (sheet, error) {
	s := scanner{sheet: sheet{tags: map[string]string{}}, line: 1}
	s.rest = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "").Replace(text)
	for s.skipSeparators(); s.rest != ""; s.skipSeparators() {
		if err := s.next(); err != nil {
			return sheet{}, err
		}
	}
	return s.sheet, nil
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(taken, "\n")
	return taken
}

func (s *scanner) skipSeparators() {
	s.take(len(s.rest) - len(strings.TrimLeft(s.rest, " \t\n\f\v,|\u00a0\u202f\u3000")))
}

func (s *scanner) next() error {
	if tag := tagPattern.FindStringSubmatch(s.rest); tag != nil {
		return s.readTag(tag)
	}
	if aside := asidePattern.FindString(s.rest); aside != "" {
		s.take(len(aside))
		return nil
	}
	restOfLine, _, _ := strings.Cut(s.rest, "\n")
	switch {
	case s.rest[0] == ';' && movesOnly(restOfLine[1:]): // a separator, where PGN would have a comment
		s.take(1)
	case s.rest[0] == ';':
		s.take(len(restOfLine))
	case s.rest[0] == '{':
		return invalid("line %d opens a comment with { and nothing closes it; add the }", s.line)
	case len(s.moves) == 0 && isTitle(restOfLine):
		s.titled = true
		s.take(len(restOfLine))
	default:
		return s.readWord(restOfLine)
	}
	return nil
}

func (s *scanner) readTag(tag []string) error {
	name := strings.ToLower(tag[1])
	if _, repeated := s.tags[name]; repeated || len(s.moves) > 0 {
		return invalid("a second game begins at line %d; send one game at a time", s.line)
	}
	s.tags[name] = strings.TrimSpace(unescape.Replace(tag[2]) + tag[3])
	s.take(len(tag[0]))
	return nil
}

func (s *scanner) readWord(restOfLine string) error {
	line, typed := s.line, wordPattern.FindString(s.rest)
	if typed == "" {
		return invalid(`line %d has %.30q, which is neither a move, a comment nor a tag such as [Variant "bagh-chal"]`, line, restOfLine)
	}
	switch text := tidy(s.take(len(typed))); {
	case isFiller(text):
	case s.score != "":
		return invalid("line %d goes on with %.30q after the result %s; send one game at a time", line, typed, s.score)
	case isScore(text):
		s.score = text
	default:
		s.moves = append(s.moves, word{text: text, line: line})
	}
	return nil
}

// tidy strips a word of its move number, its annotations and the ways in which keyboards differ.
func tidy(typed string) string {
	text := strings.ToLower(dashes.Replace(norm.NFKC.String(strings.Join(strings.Fields(typed), ""))))
	return strings.TrimRight(numberMark.ReplaceAllString(strings.Trim(text, `"'“”`), ""), "!?+#.")
}

// isFiller is true of what remains of a move number, with or without its full stop, and of a rule across the page.
func isFiller(text string) bool {
	return strings.Trim(text, "0123456789") == "" || strings.Trim(text, "-=") == ""
}

func isScore(text string) bool {
	return slices.Contains([]string{goatsWon, tigersWon, drawn, unfinished}, text)
}

// countWords counts a line's words, and those of them that look like moves.
func countWords(line string) (words, moves int) {
	for _, typed := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;|\u00a0", r) }) {
		if text := tidy(typed); !isFiller(text) {
			words++
			if isScore(text) || notationOf(text) != nil {
				moves++
			}
		}
	}
	return words, moves
}

func movesOnly(line string) bool {
	words, moves := countWords(line[:min(len(line), lookAhead)])
	return words-moves <= min(len(line)/lookAhead, 1) // the cut may spoil the last word
}

// lookAhead is how much of a line decides what it is. The bound keeps a huge line from being read again and again.
const lookAhead = 200

// isTitle is true of a line before the moves that is mostly something else.
// A line of moves with a slip in the first is no title: dropping it would misread the game.
func isTitle(line string) bool {
	line = line[:min(len(line), lookAhead)]
	first := wordPattern.FindString(line)
	if first == "" || numberMark.MatchString(first) || notationOf(tidy(first)) != nil || isScore(tidy(first)) {
		return false
	}
	words, moves := countWords(line)
	return 2*moves < words
}

func invalid(format string, args ...any) error { return refusal.Invalid("/record", format, args...) }
