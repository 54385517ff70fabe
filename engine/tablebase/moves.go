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
	slot, symmetry := &s.homes[way.home].slot, s.symmetries[way.symmetry]
	there := make([]uint8, s.slots)
	for point := range s.free(h.tigers).All() {
		there[h.slot[point]] = slot[symmetry[point]]
	}
	there[h.slot[to]] = slot[symmetry[from]]
	return tigerMove{pattern: move, home: way.home, view: newRenumbering(there)}
}
