package engine

// Side is one of the two players.
type Side uint8

// The two sides. Goats move first.
const (
	Goats Side = iota
	Tigers
)

// String returns "goats" or "tigers".
func (s Side) String() string {
	if s == Tigers {
		return "tigers"
	}
	return "goats"
}

// Other returns the opponent of s.
func (s Side) Other() Side { return s ^ 1 }

// piece names one of the side's pieces in a message.
func (s Side) piece() string {
	if s == Tigers {
		return "tiger"
	}
	return "goat"
}
