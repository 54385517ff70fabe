package record

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/tigergoat/tigergoat/engine/numerals"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// maxSteps bounds the time that playing one game through can take.
const maxSteps = 20_000

// scanner walks through a file's text. It counts the games and keeps one.
type scanner struct {
	sheet // the game that is being read
	rest  string
	line  int

	games, wanted int
	kept          sheet

	spaced     bool // a separator came before the rest
	number     int  // the move number that the last word was, or 0
	untitled   int  // the last line that was found to be no title
	semicolons int  // the last line on which a semicolon stood between moves
	doubtful   word // a title that names a move

	measured  int // the last line whose end was found
	afterLine int // the length of the text from that end on
}

var invisibles = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "")

// latinOutsideTags leaves the digits in tags as they are, as those may belong to a name.
func latinOutsideTags(text string) string {
	if !strings.ContainsFunc(text, numerals.IsForeign) {
		return text
	}
	inTag := false
	return strings.Map(func(r rune) rune {
		if inTag = r == '[' || inTag && r != ']' && r != '\n'; inTag {
			return r
		}
		return numerals.Digit(r)
	}, text)
}

// scan returns a file's wanted game, counting from 1, and how many it has. A fault in another game does no harm.
func scan(text string, wanted int) (game sheet, games int, err error) {
	s := scanner{rest: latinOutsideTags(invisibles.Replace(text)), line: 1, wanted: wanted}
	for s.skipSeparators(); s.rest != ""; s.skipSeparators() {
		if err := s.next(); err != nil {
			return sheet{}, 0, err
		}
	}
	if s.games == 0 || !s.isEmpty() {
		s.endGame()
	} else if s.title.text != "" && s.games == wanted && s.kept.fault == nil {
		s.kept.fault = afterResult(s.title, s.kept.score)
	}
	return s.kept, s.games, nil
}

func (s *scanner) endGame() {
	if s.games++; s.games == s.wanted {
		s.kept, s.steps = s.sheet, nil
	}
	s.sheet, s.doubtful = sheet{steps: s.steps[:0]}, word{}
}

// fail notes the wanted game's first fault. Wording every fault of a large file would be slow.
func (s *scanner) fail(fault func() error) {
	if !s.faulty && s.games+1 == s.wanted {
		s.fault = fault()
	}
	s.faulty = true
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(taken, "\n")
	return taken
}

func (s *scanner) skipSeparators() {
	rest := strings.TrimLeftFunc(s.rest, func(r rune) bool { return r == ',' || r == '|' || unicode.IsSpace(r) })
	s.spaced = s.take(len(s.rest)-len(rest)) != ""
}

// restOfLine looks for the end of each line once, because a whole game may be on one line.
func (s *scanner) restOfLine() string {
	if s.measured != s.line {
		line, _, _ := strings.Cut(s.rest, "\n")
		s.measured, s.afterLine = s.line, len(s.rest)-len(line)
	}
	return s.rest[:len(s.rest)-s.afterLine]
}

func (s *scanner) next() error {
	line := s.restOfLine()
	if line[0] == '{' || line[0] == '(' || strings.HasPrefix(line, "/*") {
		if s.take(commentLength(s.rest)) == "" {
			return cause.RecordUnclosedComment(s.line).At(field, "line %d opens a comment and nothing closes it; add its end", s.line)
		}
		return nil
	}
	if aside := s.asideIn(line); aside > 0 {
		s.take(aside)
		return nil
	}
	if s.score.text != "" && s.score.line < s.line {
		s.endGame()
	}
	switch {
	case line[0] == '[' && s.readTag():
	case beginsWithPosition(line):
		s.readPosition(line)
	case len(s.steps) == 0 && s.line != s.untitled && s.score.text == "" && !isGameTag(line):
		s.readTitle(line)
	default:
		s.readWord(line)
	}
	return nil
}

// asideIn measures what is only for people at the start of the rest of a line.
func (s *scanner) asideIn(line string) int {
	switch rule := len(line) - len(strings.TrimLeft(line, "-=_")); {
	case rule >= 3:
		return rule
	case line[0] == '#':
		return numberOrComment(line)
	case line[0] == ';' && s.separates(line[1:]):
		s.semicolons = s.line
		return 1
	case strings.HasPrefix(line, "```") && beginsWithMoves(strings.TrimLeft(line, "` ")):
		return len(line) - len(strings.TrimLeft(line, "`"))
	case line[0] == ';' || line[0] == '%' || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```"):
		return len(line)
	}
	return 0
}

// numberOrComment measures a move number such as OBX's #g1, or else the comment that # opens.
func numberOrComment(line string) int {
	mark := line[:len(line)-len(strings.TrimLeftFunc(line[1:], isNameLetter))]
	after := strings.TrimLeft(line[len(mark):], " \t,;|.:")
	switch number := strings.TrimLeft(mark[1:], "gtGT"); {
	case isNumber(number) && len(number) == len(mark)-2,
		isNumber(mark[1:]) && beginsWithMoves(after),
		mark == "#" && strings.HasPrefix(strings.ToLower(after[:min(len(after), 1)]), "m") && beginsWithMoves(after):
		return len(mark)
	}
	return len(line)
}

// separates tells a semicolon between moves from one that opens a comment, as in PGN.
func (s *scanner) separates(after string) bool {
	item, _, more := strings.Cut(after, ";")
	item, listed := strings.TrimSpace(item), more || s.semicolons == s.line
	if beginsWithMoves(item) || beginsWithPosition(item) {
		return listed || !s.spaced
	}
	// In a list, an empty item or a slip in a move must not hide the rest.
	return listed && len(s.steps) > 0 && (item == "" || strings.ContainsAny(item, digits) && !strings.ContainsAny(item, blanks))
}

func (s *scanner) readTag() bool {
	tag, length := tagAt(s.rest)
	if length == 0 {
		return false
	}
	name := strings.ToLower(tag.Name)
	if _, repeated := s.tags[name]; repeated || len(s.steps) > 0 || s.score.text != "" {
		s.endGame()
	}
	if s.tags == nil {
		s.tags = map[string]word{}
	}
	s.tags[name], s.title = word{tag.Value, s.line}, word{}
	s.take(length)
	return true
}

func (s *scanner) readTitle(line string) {
	title, namesMove := titleIn(line)
	if s.title.text == "" {
		s.title = word{title, s.line}
	}
	if namesMove {
		s.doubtful = word{title, s.line}
	}
	s.untitled = s.line
	s.take(len(title))
}

func (s *scanner) readPosition(line string) {
	position, move, length := positionAt(line)
	if len(s.steps) > 0 && isUsualStart(position) && !isUsualStart(s.steps[len(s.steps)-1].position) {
		s.endGame()
	}
	s.take(length)
	s.addStep(step{word{move, s.line}, position})
}

func (s *scanner) readWord(restOfLine string) {
	line, typed := s.line, wordAt(s.rest)
	if typed == "" {
		unread := word{s.take(len(restOfLine)), line}
		s.fail(func() error {
			return cause.RecordUnreadable(line, unread.excerpt()).At(field,
				`line %d has %q, which is neither a move, a comment nor a tag such as [Variant "bagh-chal"]`, line, unread.excerpt())
		})
		return
	}
	text, number := tidy(s.take(len(typed))), s.number
	s.number = 0
	switch {
	case isFiller(text), number == 0 && s.isNextNumber(text):
		s.number = numberAt(typed)
	case isScore(text) && s.score.text == "":
		s.score = word{text, line}
	default:
		if title := s.doubtful; len(s.steps) == 0 && max(number, numberBefore(typed)) > 1 && title.text != "" && s.tag(tagPosition).text == "" {
			s.fail(func() error {
				return cause.RecordMovesInTitle(title.line, title.excerpt()).At(field,
					"line %d (%q) seems to have the first moves among other words; put those words in {braces}", title.line, title.excerpt())
			})
		}
		s.addStep(step{word: word{text, line}})
	}
}

func (s *scanner) addStep(next step) {
	switch {
	case s.score.text != "":
		s.fail(func() error { return afterResult(word{next.position + next.text, next.line}, s.score) })
	case len(s.steps) == maxSteps:
		s.fail(func() error {
			return cause.RecordTooLong(next.line, maxSteps).At(field, "on line %d the game passes the limit of %d plies", next.line, maxSteps)
		})
	default:
		s.steps = append(s.steps, next)
	}
}

func afterResult(more, score word) error {
	return cause.RecordAfterResult(more.line, more.excerpt()).At(field,
		"line %d goes on with %q after the result %s; remove it, or begin the next game on a new line", more.line, more.excerpt(), score.text)
}

// isNextNumber is true of a move number without its full stop. Any other number may be a slip in a move.
func (s *scanner) isNextNumber(text string) bool {
	n, played := numberAt(text), len(s.steps)
	return isNumber(text) && (n == played/2+1 || n == (played+1)/2+1 || n == played+1)
}

// numberAt returns the number with which a word begins, or 0.
func numberAt(typed string) (n int) {
	if number := typed[:len(typed)-len(afterDigits(typed))]; number != "" {
		n, _ = strconv.Atoi(number) // the greatest, if it is too great
	}
	return n
}

// numberBefore returns the move number in a word such as 2.c3, or 0.
func numberBefore(typed string) int {
	if !strings.HasPrefix(afterDigits(typed), ".") {
		return 0
	}
	return numberAt(typed)
}
