package engine

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tigergoat/tigergoat/engine/numerals"
)

// FormatPosition writes p as the first four fields of OBX: the rows from the top,
// the side to move, goats in hand and goats captured. Bagh-Chal starts at
// "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0".
func (rs *RuleSet) FormatPosition(p Position) string {
	var rows []byte
	var point Point
	for row, length := range rs.board.rowLengths {
		if row > 0 {
			rows = append(rows, '/')
		}
		for range length {
			rows = append(rows, letterAt(p, point))
			point++
		}
	}
	return fmt.Sprintf("%s %c @%d c%d", rows, p.turn.String()[0], p.goatsInHand, p.captured)
}

func letterAt(p Position, point Point) byte {
	switch {
	case p.tigers.Has(point):
		return 'T'
	case p.goats.Has(point):
		return 'G'
	default:
		return 'X'
	}
}

// ParsePosition reads what [RuleSet.FormatPosition] writes, in any letter case.
// OBX's last-move and move-number fields may follow and have no effect. Pieces
// must add up under these rules, but the position need not be reachable in play.
//
// It also reads the form of the Python baghchal library, "B3B/5/2G2/5/B3B B 1".
func (rs *RuleSet) ParsePosition(text string) (Position, error) {
	if len(text) > longestPositionText {
		return Position{}, fmt.Errorf("%s is too long to be a position", quote(text))
	}
	fields := strings.Fields(numerals.Latin(text))
	if parts := libraryPosition.FindStringSubmatch(strings.ToUpper(strings.Join(fields, " "))); parts != nil {
		fields = rs.fromLibrary(parts[1], parts[2], parts[3])
	}
	if len(fields) < 4 {
		return Position{}, fmt.Errorf("a position is the rows, the side to move, goats in hand and goats captured, as in %q",
			rs.FormatPosition(rs.Start()))
	}
	var p Position
	var err error
	if p.tigers, p.goats, err = rs.parseRows(fields[0]); err != nil {
		return Position{}, err
	}
	if p.turn, err = parseTurn(fields[1]); err != nil {
		return Position{}, err
	}
	if p.goatsInHand, err = parseCount(fields[2], "@", "goats in hand"); err != nil {
		return Position{}, err
	}
	if p.captured, err = parseCount(fields[3], "c", "goats captured"); err != nil {
		return Position{}, err
	}
	if rest := strings.Join(fields[4:], " "); !obxExtras.MatchString(rest) {
		return Position{}, fmt.Errorf("only a last move and a move number may follow a position, not %s", quote(rest))
	}
	if err := rs.checkCounts(p); err != nil {
		return Position{}, err
	}
	p.tigersInHand = uint8(rs.variant.Tigers() - p.tigers.Len())
	return p, nil
}

var obxExtras = regexp.MustCompile(`(?i)^(?:-|m?[a-z][0-9][-a-z0-9(),]*)?(?:(?:^| )(?:-|#[a-z0-9]*|[0-9]+))?$`)

const longestPositionText = 64 << 10

// libraryPosition is the rows, the side to move and the number of moves that the goats have made.
var libraryPosition = regexp.MustCompile(`^([BG1-9/]+) ([BG]) ([0-9]{1,6})$`)

// fromLibrary returns OBX's fields for the library's, in which B is a tiger (bagh) and a digit is so many empty points.
func (rs *RuleSet) fromLibrary(rows, turn, goatMoves string) []string {
	var points strings.Builder
	for _, letter := range strings.ReplaceAll(rows, "B", "T") {
		if unicode.IsDigit(letter) {
			points.WriteString(strings.Repeat("X", int(letter-'0')))
		} else {
			points.WriteRune(letter)
		}
	}
	moves, _ := strconv.Atoi(goatMoves) // six digits at most
	placed := min(moves, rs.variant.goats)
	captured := max(placed-strings.Count(rows, "G"), 0)
	return []string{points.String(), strings.ReplaceAll(turn, "B", "T"), fmt.Sprint("@", rs.variant.goats-placed), fmt.Sprint("c", captured)}
}

func (rs *RuleSet) parseRows(field string) (tigers, goats Set, err error) {
	lengths := rs.board.rowLengths
	if rows := strings.Count(field, "/") + 1; rows != len(lengths) {
		return 0, 0, fmt.Errorf("a %s position has %d rows, not %d", rs.variant.id, len(lengths), rows)
	}
	var point Point
	for i, row := range strings.Split(field, "/") {
		if length := utf8.RuneCountInString(row); length != lengths[i] {
			return 0, 0, fmt.Errorf("the length of row %c is %d, but %s has %d",
				rs.board.Name(point)[1], lengths[i], quote(row), length)
		}
		for _, letter := range row {
			switch letter {
			case 'T', 't':
				tigers |= only(point)
			case 'G', 'g':
				goats |= only(point)
			case 'X', 'x':
			default:
				return 0, 0, fmt.Errorf("a point is T (tiger), G (goat) or X (empty), not %s", quote(string(letter)))
			}
			point++
		}
	}
	return tigers, goats, nil
}

func parseTurn(field string) (Side, error) {
	switch field {
	case "g", "G":
		return Goats, nil
	case "t", "T":
		return Tigers, nil
	}
	return 0, fmt.Errorf("the side to move is g or t, not %s", quote(field))
}

func parseCount(field, prefix, what string) (uint8, error) {
	digits, prefixed := strings.CutPrefix(strings.ToLower(field), prefix)
	count, err := strconv.ParseUint(digits, 10, 8)
	if !prefixed || err != nil {
		return 0, fmt.Errorf("%s are written like %s3, not %s", what, prefix, quote(field))
	}
	return uint8(count), nil
}

func (rs *RuleSet) checkCounts(p Position) error {
	v, tigers := rs.variant, p.tigers.Len()
	switch goats := p.goats.Len() + p.GoatsInHand() + p.GoatsCaptured(); {
	case goats != v.goats:
		return miscounted(CountOfGoats, "%s has %d goats, but %d on the board, %d in hand and %d captured make %d",
			v.subject(), v.goats, p.goats.Len(), p.goatsInHand, p.captured, goats)
	case tigers > v.Tigers(), tigers < v.Tigers() && rs.rules.TigersStart == OnBoard:
		return miscounted(CountOfTigers, "these rules have %d tigers on the board, not %d", v.Tigers(), tigers)
	case tigers < v.Tigers() && p.captured > 0:
		return miscounted(CountOfCaptures, "no goat can have been captured while a tiger is in hand")
	case rs.capturesNeeded(p) < 0:
		return miscounted(CountOfCaptures, "the game ends at %d captures, so there cannot be %d", rs.rules.CapturesToWin, p.captured)
	}
	return nil
}
