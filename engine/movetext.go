package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tigergoat/tigergoat/engine/numerals"
)

// FormatMove writes a move of this rule set: "c3" places, "a1-b2" steps, "a1xc3"
// jumps from a1 to c3, and "c0xc2xe2" is a chain.
func (rs *RuleSet) FormatMove(m Move) string {
	separator := "-"
	if m.Captured() != 0 {
		separator = "x"
	}
	return strings.Join(texts(m.Path(), rs.board.Name), separator)
}

// ParseMove reads a move and checks that it is legal in p. Any error is a
// [*MoveError]. Draws need a history, so only [Game.Parse] knows of them.
//
// Besides what [RuleSet.FormatMove] writes, it accepts any letter case, any script's
// digits, spaces, any dash or none between points ("a1b2", "a1-c3" for a jump), "@c3", and OBX's
// "mC3", "mA1B1" and "mA1C1(B1)". It never guesses: a jump names its landing point.
func (rs *RuleSet) ParseMove(p Position, text string) (Move, error) {
	written, ok := scanMove(text)
	if !ok {
		return Move{}, broken(RuleUnreadable,
			"%s is not a move: name one point to place a piece or two to move one%s", quote(text), rs.example(p))
	}
	path, err := rs.pointsIn(written.path)
	if err != nil {
		return Move{}, err
	}
	m, err := rs.judge(p, path)
	if err != nil {
		return Move{}, err
	}
	if err := rs.checkClaims(written, m); err != nil {
		return Move{}, err
	}
	return m, nil
}

// writtenMove is a move's text in lower case and without spaces, in its two parts.
type writtenMove struct {
	path     string // "a1xc1"
	captured string // "b1", from OBX's brackets
}

const (
	pointPattern = `[a-z][0-9]+`
	// longestMoveText leaves room for the longest chain, spaced out, with its goats.
	longestMoveText = 256
)

var (
	writtenPoint = regexp.MustCompile(pointPattern)
	moveSyntax   = regexp.MustCompile(strings.ReplaceAll(`^(?:@(P)|m?(P(?:[-x]?P)*)(?:\((P(?:,?P)*)\))?)$`, "P", pointPattern))
	typography   = strings.NewReplacer("‐", "-", "‑", "-", "–", "-", "—", "-", "−", "-", "×", "x")
)

func scanMove(text string) (writtenMove, bool) {
	if len(text) > longestMoveText {
		return writtenMove{}, false
	}
	plain := typography.Replace(strings.Join(strings.Fields(strings.ToLower(numerals.Latin(text))), ""))
	parts := moveSyntax.FindStringSubmatch(plain)
	if parts == nil {
		return writtenMove{}, false
	}
	return writtenMove{path: parts[1] + parts[2], captured: parts[3]}, true
}

func (rs *RuleSet) pointsIn(text string) ([]Point, error) {
	var points []Point
	for _, name := range writtenPoint.FindAllString(text, -1) {
		point, known := rs.board.byName[name]
		if !known {
			return nil, brokenAt(name, RuleNoSuchPoint, "there is no point %s on this board", quote(name))
		}
		points = append(points, point)
	}
	return points, nil
}

// checkClaims refuses a legal move whose text says that it captures something else.
func (rs *RuleSet) checkClaims(written writtenMove, m Move) error {
	if m.Captured() == 0 {
		if written.captured != "" || strings.Contains(written.path, "x") {
			return broken(RuleWrongCapture, "that move captures nothing, so it is written %s", rs.FormatMove(m))
		}
		return nil
	}
	claimed, err := rs.pointsIn(written.captured)
	if err != nil || len(claimed) == 0 {
		return err
	}
	slices.Sort(claimed)
	if captured := slices.Collect(m.Captured().All()); !slices.Equal(claimed, captured) {
		return broken(RuleWrongCapture, "%s captures %s, not %s",
			rs.FormatMove(m), list(texts(captured, rs.board.Name), "and"), quote(written.captured))
	}
	return nil
}
