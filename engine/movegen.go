package engine

// AppendMoves appends the legal moves of p to moves and returns the result. It
// allocates nothing if moves has room. There are none once the tigers have reached
// their target; draws need a history, which [Game] has. Captures come first, and
// the order is the same on every call.
func (rs *RuleSet) AppendMoves(moves []Move, p Position) []Move {
	if rs.capturesNeeded(p) <= 0 {
		return moves
	}
	empty := rs.empty(p)
	pieces, inHand := p.mover()
	if inHand > 0 {
		return appendArrivals(moves, hand, empty)
	}
	if p.turn == Tigers {
		before := len(moves)
		moves = rs.appendCaptures(moves, p)
		if rs.rules.CompulsoryCapture && len(moves) > before {
			return moves
		}
	}
	for ; pieces != 0; pieces = pieces.withoutFirst() {
		from := pieces.first()
		moves = appendArrivals(moves, from, rs.board.neighbours[from]&empty)
	}
	return moves
}

func appendArrivals(moves []Move, from Point, targets Set) []Move {
	for ; targets != 0; targets = targets.withoutFirst() {
		moves = append(moves, step(from, targets.first()))
	}
	return moves
}

func (rs *RuleSet) appendCaptures(moves []Move, p Position) []Move {
	empty := rs.empty(p)
	jumpsLeft := rs.jumpsAllowed(p)
	for tigers := p.tigers; tigers != 0; tigers = tigers.withoutFirst() {
		if from := tigers.first(); rs.board.neighbours[from]&p.goats != 0 {
			moves = rs.appendChains(moves, standing(from), p.goats, empty|only(from), jumpsLeft)
		}
	}
	return moves
}

// jumpsAllowed returns the most jumps that one move may have in p.
func (rs *RuleSet) jumpsAllowed(p Position) int {
	if rs.rules.MultiJump {
		return rs.capturesNeeded(p)
	}
	return 1
}

// appendChains appends the ways to continue chain. The jumping tiger is in the
// air: its own point counts as empty.
func (rs *RuleSet) appendChains(moves []Move, chain Move, goats, empty Set, jumpsLeft int) []Move {
	for _, jump := range rs.board.jumps[chain.To()] {
		prey := only(jump.Over)
		if goats&prey == 0 || empty&only(jump.To) == 0 {
			continue
		}
		longer := chain.then(jump)
		before := len(moves)
		if jumpsLeft > 1 {
			moves = rs.appendChains(moves, longer, goats&^prey, empty|prey, jumpsLeft-1)
		}
		if mustGoOn := rs.rules.CompulsoryCapture && len(moves) > before; !mustGoOn {
			moves = append(moves, longer)
		}
	}
	return moves
}
