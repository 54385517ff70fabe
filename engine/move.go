package engine

// Move is one turn: a placement, a step, a jump or a whole chain of jumps. It is a
// small value that can be compared with ==. The zero Move is never legal.
type Move struct {
	// core holds, from the low bits up: To, From, Captured, and the stops of a
	// chain that overflow stops.
	core uint64
	// stops holds the points where a chain lands and jumps on, the first lowest.
	stops uint64
}

const (
	fromShift     = pointBits
	capturedShift = fromShift + pointBits
	overflowShift = capturedShift + maxPoints
	stopsPerWord  = 64 / pointBits

	// maxJumps is the longest chain that a Move holds: one more than it has room for stops.
	maxJumps = stopsPerWord + (64-overflowShift)/pointBits + 1
	// hand is the origin of a placement; no board has this point.
	hand Point = pointMask
)

func placement(to Point) Move { return step(hand, to) }

func step(from, to Point) Move { return Move{core: uint64(from)<<fromShift | uint64(to)} }

// standing is the start of a chain: a tiger that has not jumped yet.
func standing(at Point) Move { return step(at, at) }

// then returns m continued by one more jump.
func (m Move) then(jump Jump) Move {
	if stop := m.Captured().Len() - 1; stop >= stopsPerWord {
		m.core |= uint64(m.To()) << (overflowShift + (stop-stopsPerWord)*pointBits)
	} else if stop >= 0 {
		m.stops |= uint64(m.To()) << (stop * pointBits)
	}
	m.core = m.core&^pointMask | uint64(jump.To) | uint64(only(jump.Over))<<capturedShift
	return m
}

func (m Move) stop(i int) Point {
	if i >= stopsPerWord {
		return Point(m.core >> (overflowShift + (i-stopsPerWord)*pointBits) & pointMask)
	}
	return Point(m.stops >> (i * pointBits) & pointMask)
}

// IsPlacement reports whether the move brings a piece from the hand onto the board.
func (m Move) IsPlacement() bool { return m.From() == hand }

// From returns the point that the piece leaves. For a placement it is a point
// that no board has.
func (m Move) From() Point { return Point(m.core >> fromShift & pointMask) }

// To returns the point where the piece ends. A chain may end where it began.
func (m Move) To() Point { return Point(m.core & pointMask) }

// Captured returns the points of the goats that the move takes.
func (m Move) Captured() Set { return Set(m.core>>capturedShift) & anyPoint }

// Path returns the points that the piece stands on in turn: one for a placement,
// two for a step or a jump, and one more for each further jump.
func (m Move) Path() []Point {
	if m.IsPlacement() {
		return []Point{m.To()}
	}
	stops := max(m.Captured().Len()-1, 0)
	path := append(make([]Point, 0, stops+2), m.From())
	for i := range stops {
		path = append(path, m.stop(i))
	}
	return append(path, m.To())
}
