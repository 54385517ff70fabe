package tablebase

import (
	"math/bits"

	"github.com/tigergoat/tigergoat/engine"
)

// space numbers the boards with one number of tigers. The tigers' placement, turned into the least of its mirror images,
// picks a home. Each other point has a slot there, and a set of goats is the number with their slots' bits set.
type space struct {
	board      *engine.Board
	slots      int // points without a tiger
	symmetries [][]engine.Point
	homes      []home
	ways       map[engine.Set]way // for every placement of the tigers
}

type home struct {
	tigers engine.Set
	slot   [32]uint8 // by point
}

// way leads from a placement of the tigers to its home.
type way struct{ home, symmetry int }

func newSpace(board *engine.Board, count int) *space {
	s := &space{board: board, slots: board.Size() - count, symmetries: board.Symmetries(), ways: map[engine.Set]way{}}
	// In rising order, the least of a placement's images comes first, so its home exists when the others need it.
	tigers := engine.Set(1)<<count - 1
	for range binomial[board.Size()][count] {
		least, turn := tigers, 0
		for i, symmetry := range s.symmetries {
			if turned := image(tigers, symmetry); turned < least {
				least, turn = turned, i
			}
		}
		if least == tigers {
			s.ways[tigers] = way{home: len(s.homes)}
			s.homes = append(s.homes, s.newHome(tigers))
		} else {
			s.ways[tigers] = way{home: s.ways[least].home, symmetry: turn}
		}
		tigers = nextOfSameSize(tigers)
	}
	return s
}

// newHome gives each point its own number as its slot, and moves the last points into the slots that tigers free.
// Neighbouring placements then number nearly all points alike, which makes a tiger's step cheap to follow.
func (s *space) newHome(tigers engine.Set) home {
	h, spare := home{tigers: tigers}, uint32(tigers)
	for point := range s.free(tigers).All() {
		if h.slot[point] = uint8(point); int(point) >= s.slots {
			h.slot[point] = uint8(bits.TrailingZeros32(spare))
			spare &= spare - 1
		}
	}
	return h
}

// words is the length of a home's cube.
func (s *space) words() int { return 1 << (s.slots - wordSlots) }

// free returns the points without a tiger.
func (s *space) free(tigers engine.Set) engine.Set { return (1<<s.board.Size() - 1) &^ tigers }

// locate returns a board's home, and its goats' number there.
func (s *space) locate(p engine.Position) (home int, goats uint32) {
	way := s.ways[p.Tigers()]
	slot, symmetry := &s.homes[way.home].slot, s.symmetries[way.symmetry]
	for point := range p.Goats().All() {
		goats |= 1 << slot[symmetry[point]]
	}
	return way.home, goats
}

func image(points engine.Set, symmetry []engine.Point) (turned engine.Set) {
	for point := range points.All() {
		turned |= 1 << symmetry[point]
	}
	return turned
}

// nextOfSameSize returns the next larger number with as many bits set (Gosper's method).
func nextOfSameSize(set engine.Set) engine.Set {
	carried := set + set&-set
	return carried | (set^carried)>>(bits.TrailingZeros32(uint32(set))+2)
}

// binomial[n][k] is the number of ways to choose k of n.
var binomial = func() (table [33][33]int) {
	for n := range table {
		table[n][0] = 1
		for k := 1; k <= n; k++ {
			table[n][k] = table[n-1][k-1] + table[n-1][k]
		}
	}
	return table
}()

// rank counts the smaller numbers with as many bits set, which numbers the sets of one size without gaps.
func rank(goats uint32) (smaller int) {
	for k := 1; goats != 0; k, goats = k+1, goats&(goats-1) {
		smaller += binomial[bits.TrailingZeros32(goats)][k]
	}
	return smaller
}
