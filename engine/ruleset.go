package engine

// RuleSet is a variant with checked rules. [Variant.With] makes one.
type RuleSet struct {
	variant *Variant
	board   *Board
	rules   Rules
}

// Variant returns the variant being played.
func (rs *RuleSet) Variant() *Variant { return rs.variant }

// Rules returns the chosen rules.
func (rs *RuleSet) Rules() Rules { return rs.rules }

// Start returns the position before the first move.
func (rs *RuleSet) Start() Position {
	p := Position{offBoard: offBoard{goatsInHand: uint8(rs.variant.goats)}}
	if rs.rules.TigersStart == OneAtATime {
		p.tigersInHand = uint8(rs.variant.Tigers())
	} else {
		p.tigers = rs.variant.tigers
	}
	return p
}

func (rs *RuleSet) empty(p Position) Set { return rs.board.all &^ (p.tigers | p.goats) }

// capturesNeeded returns how many more goats the tigers must capture.
func (rs *RuleSet) capturesNeeded(p Position) int { return rs.rules.CapturesToWin - p.GoatsCaptured() }
