package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Board is a set of points joined by lines. Steps and jumps are derived from the
// lines. Methods that take a Point panic unless it is less than Size.
type Board struct {
	points     []PointDefinition
	byName     map[string]Point
	rowLengths []int
	lines      [][]Point
	all        Set
	neighbours []Set
	jumps      [][]Jump
}

// Jump leads from a point, over the next one on a line, to the one behind that.
type Jump struct {
	Over, To Point
}

// Size returns the number of points.
func (b *Board) Size() int { return len(b.points) }

// Name returns the name of p in the notation, such as "c3".
func (b *Board) Name(p Point) string { return b.points[p].Name }

// Coordinates returns where to draw p in a square from 0 to 1, with y growing
// downwards. On the built-in boards every line is straight.
func (b *Board) Coordinates(p Point) (x, y float64) { return b.points[p].X, b.points[p].Y }

// Lines returns every line as its points from end to end.
func (b *Board) Lines() [][]Point {
	lines := make([][]Point, len(b.lines))
	for i, line := range b.lines {
		lines[i] = slices.Clone(line)
	}
	return lines
}

// Neighbours returns the points one step from p.
func (b *Board) Neighbours(p Point) Set { return b.neighbours[p] }

// Jumps returns the jumps that the lines allow from p.
func (b *Board) Jumps(p Point) []Jump { return slices.Clone(b.jumps[p]) }

func (b *Board) jumpTo(from, to Point) (Jump, bool) {
	for _, jump := range b.jumps[from] {
		if jump.To == to {
			return jump, true
		}
	}
	return Jump{}, false
}

// chainBound returns a length that no chain exceeds. Each jump takes another goat, from
// among the points that lie under the jumps which the tiger can get to by jumping.
func (b *Board) chainBound() (bound int) {
	for start := range b.all.All() {
		var visited, jumped Set
		for open := only(start); open != 0; open &^= visited {
			from := open.first()
			visited |= only(from)
			for _, jump := range b.jumps[from] {
				open, jumped = open|only(jump.To), jumped|only(jump.Over)
			}
		}
		bound = max(bound, jumped.Len())
	}
	return bound
}

// Columns stop at l because the notation gives m and x a meaning of their own.
var pointName = regexp.MustCompile(`^[a-l][0-9]$`)

func newBoard(points []PointDefinition, lines []string) (*Board, error) {
	if len(points) == 0 || len(points) > maxPoints {
		return nil, fmt.Errorf("a board has 1 to %d points, not %d", maxPoints, len(points))
	}
	b := &Board{
		byName:     map[string]Point{},
		neighbours: make([]Set, len(points)),
		jumps:      make([][]Jump, len(points)),
	}
	for _, point := range points {
		if err := b.addPoint(point); err != nil {
			return nil, err
		}
	}
	for _, line := range lines {
		if err := b.addLine(line); err != nil {
			return nil, fmt.Errorf("line %q: %w", line, err)
		}
	}
	return b, nil
}

func (b *Board) addPoint(def PointDefinition) error {
	point := Point(len(b.points))
	for _, name := range append([]string{def.Name}, def.Aliases...) {
		if !pointName.MatchString(name) {
			return fmt.Errorf("point name %q is not a letter from a to l and a digit", name)
		}
		if _, taken := b.byName[name]; taken {
			return fmt.Errorf("point name %q is used twice", name)
		}
		b.byName[name] = point
	}
	if inside := def.X >= 0 && def.X <= 1 && def.Y >= 0 && def.Y <= 1; !inside {
		return fmt.Errorf("point %s lies outside the square from 0 to 1", def.Name)
	}
	if other, taken := b.pointAt(def.X, def.Y); taken {
		return fmt.Errorf("points %s and %s have the same coordinates", b.Name(other), def.Name)
	}
	column, row := def.Name[0], def.Name[1]
	switch {
	case point == 0 || row > b.Name(point - 1)[1]:
		b.rowLengths = append(b.rowLengths, 1)
	case row == b.Name(point - 1)[1] && column > b.Name(point - 1)[0]:
		b.rowLengths[len(b.rowLengths)-1]++
	default:
		return fmt.Errorf("point %s is out of reading order", def.Name)
	}
	b.points = append(b.points, PointDefinition{Name: def.Name, X: def.X, Y: def.Y})
	b.all |= only(point)
	return nil
}

func (b *Board) addLine(names string) error {
	line, err := b.distinctPoints(names)
	if err != nil {
		return err
	}
	if len(line) < 2 {
		return errors.New("a line needs at least two points")
	}
	for i := 1; i < len(line); i++ {
		if err := b.checkUnjoined(line[i-1], line[i]); err != nil {
			return err
		}
		b.neighbours[line[i-1]] |= only(line[i])
		b.neighbours[line[i]] |= only(line[i-1])
	}
	for i := 2; i < len(line); i++ {
		from, over, to := line[i-2], line[i-1], line[i]
		if err := b.checkUnjoined(from, to); err != nil {
			return err
		}
		b.jumps[from] = append(b.jumps[from], Jump{over, to})
		b.jumps[to] = append(b.jumps[to], Jump{over, from})
	}
	b.lines = append(b.lines, line)
	return nil
}

// checkUnjoined refuses a second way between two points: a move is written by
// its ends, so it could not tell the two apart.
func (b *Board) checkUnjoined(from, to Point) error {
	if _, jumps := b.jumpTo(from, to); jumps || b.neighbours[from].Has(to) {
		return fmt.Errorf("another line already leads from %s to %s", b.Name(from), b.Name(to))
	}
	return nil
}

func (b *Board) distinctPoints(names string) ([]Point, error) {
	var points []Point
	for name := range strings.FieldsSeq(names) {
		point, known := b.byName[name]
		if !known {
			return nil, fmt.Errorf("there is no point %q", name)
		}
		if slices.Contains(points, point) {
			return nil, fmt.Errorf("%s is named twice", name)
		}
		points = append(points, point)
	}
	return points, nil
}
