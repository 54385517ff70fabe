package tablebase

import "github.com/tigergoat/tigergoat/engine"

// moves are all that either side could play in a home, whatever the goats.
type moves struct {
	placements, goatSteps []pattern
	tigerSteps, jumps     []tigerMove
}

// tigerMove leads to another home.
type tigerMove struct {
	pattern
	home int
	view renumbering
	// The tiger's place among its home's tigers, before and after the move.
	tiger, lands int
}

func (s *space) movesIn(h *home) (m moves) {
	free := s.free(h.tigers)
	bit := func(point engine.Point) uint32 { return 1 << h.slot[point] }
	for from := range free.All() {
		m.placements = append(m.placements, pattern{empty: bit(from), flip: bit(from)})
		for to := range (s.board.Neighbours(from) & free).All() {
			m.goatSteps = append(m.goatSteps, pattern{full: bit(from), empty: bit(to), flip: bit(from) | bit(to)})
		}
	}
	for from := range h.tigers.All() {
		for to := range (s.board.Neighbours(from) & free).All() {
			m.tigerSteps = append(m.tigerSteps, s.tigerMove(h, from, to, pattern{empty: bit(to)}))
		}
		for _, jump := range s.board.Jumps(from) {
			if free.Has(jump.Over) && free.Has(jump.To) {
				capture := pattern{full: bit(jump.Over), empty: bit(jump.To), flip: bit(jump.Over)}
				m.jumps = append(m.jumps, s.tigerMove(h, from, jump.To, capture))
			}
		}
	}
	return m
}

// tigerMove lets the slot of the point that the tiger takes stand for the one that it leaves: both are empty.
func (s *space) tigerMove(h *home, from, to engine.Point, move pattern) tigerMove {
	way := s.ways[h.tigers^(1<<from|1<<to)]
	other, symmetry := &s.homes[way.home], s.symmetries[way.symmetry]
	there := s.slotsIn(h, other, symmetry)
	there[h.slot[to]] = other.slot[symmetry[from]]
	return tigerMove{
		pattern: move, home: way.home, view: newRenumbering(there),
		tiger: placeAmong(h.tigers, from), lands: placeAmong(other.tigers, symmetry[to]),
	}
}

func placeAmong(points engine.Set, point engine.Point) int { return (points & (1<<point - 1)).Len() }

// tigerPlacement leads to the space with one more tiger. That has a slot fewer, so the last stands for the tiger's point.
func (s *space) tigerPlacement(h *home, to engine.Point, next *space) tigerMove {
	way := next.ways[h.tigers|1<<to]
	there := s.slotsIn(h, &next.homes[way.home], s.symmetries[way.symmetry])
	there[h.slot[to]] = uint8(next.slots)
	return tigerMove{pattern: pattern{empty: 1 << h.slot[to]}, home: way.home, view: newRenumbering(there)}
}

// slotsIn returns, for each slot of a home, the slot that its point's image has in another.
func (s *space) slotsIn(h, other *home, symmetry []engine.Point) []uint8 {
	there := make([]uint8, s.slots)
	for point := range s.free(h.tigers).All() {
		there[h.slot[point]] = other.slot[symmetry[point]]
	}
	return there
}
