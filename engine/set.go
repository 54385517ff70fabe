package engine

import (
	"iter"
	"math/bits"
)

// Point is a place where a piece can stand. Points are numbered from 0 in
// reading order: the top row first, each row from the left.
type Point uint8

const (
	// maxPoints is what Position.Key and Move have room for.
	maxPoints = 25
	pointBits = 5
	pointMask = 1<<pointBits - 1
	anyPoint  = Set(1<<maxPoints - 1)
)

// Set is a set of points: bit n stands for Point n.
type Set uint32

// Has reports whether p is in the set.
func (s Set) Has(p Point) bool { return s>>p&1 != 0 }

// Len returns the number of points in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the points of the set in reading order.
func (s Set) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := s; rest != 0; rest = rest.withoutFirst() {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s Set) first() Point      { return Point(bits.TrailingZeros32(uint32(s))) }
func (s Set) withoutFirst() Set { return s & (s - 1) }

// only returns the set of p alone. The mask spares the compiler a range check.
func only(p Point) Set { return 1 << (p & pointMask) }
