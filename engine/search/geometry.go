package search

import (
	"slices"

	"github.com/tigergoat/tigergoat/engine"
)

const (
	maxPoints = 25
	// A set is looked up in chunks, to keep the tables small.
	chunkBits = 9
	chunkMask = 1<<chunkBits - 1
	chunks    = 3
)

// geometry is a board in the shapes that the evaluation reads fastest.
type geometry struct {
	all, edge  engine.Set
	neighbours [maxPoints]engine.Set
	jumps      [maxPoints][]engine.Jump
	adjacent   [chunks][1 << chunkBits]engine.Set
	crossings  []crossing
}

// crossing holds the points that can be jumped from a fixed distance before them in
// reading order to a fixed distance after, so that one shift tests them all.
type crossing struct {
	before, after engine.Point
	over          engine.Set
}

func newGeometry(board *engine.Board) geometry {
	g := geometry{all: 1<<board.Size() - 1}
	var linesAcross [maxPoints]int
	for point := range g.all.All() {
		g.neighbours[point], g.jumps[point] = board.Neighbours(point), board.Jumps(point)
		chunk := &g.adjacent[point/chunkBits]
		for set := range chunk {
			if engine.Set(set).Has(point % chunkBits) {
				chunk[set] |= g.neighbours[point]
			}
		}
		for _, jump := range g.jumps[point] {
			if point < jump.Over && jump.Over < jump.To {
				g.addCrossing(point, jump)
				linesAcross[jump.Over]++
			}
		}
	}
	for point := range g.all.All() {
		if linesAcross[point] <= 1 {
			g.edge |= 1 << point
		}
	}
	return g
}

func (g *geometry) addCrossing(from engine.Point, jump engine.Jump) {
	before, after := jump.Over-from, jump.To-jump.Over
	i := slices.IndexFunc(g.crossings, func(c crossing) bool { return c.before == before && c.after == after })
	if i < 0 {
		i, g.crossings = len(g.crossings), append(g.crossings, crossing{before: before, after: after})
	}
	g.crossings[i].over |= 1 << jump.Over
}

func (g *geometry) empty(p engine.Position) engine.Set { return g.all &^ (p.Tigers() | p.Goats()) }

// around returns the points one step from any in set.
func (g *geometry) around(set engine.Set) engine.Set {
	return g.adjacent[0][set&chunkMask] |
		g.adjacent[1][set>>chunkBits&chunkMask] |
		g.adjacent[2][set>>(2*chunkBits)&chunkMask]
}

// flood returns reached and all that steps over empty points lead to from there.
func (g *geometry) flood(reached, empty engine.Set) engine.Set {
	for {
		further := reached | g.around(reached)&empty
		if further == reached {
			return reached
		}
		reached = further
	}
}

func (g *geometry) jumpsFrom(tiger engine.Point, goats, empty engine.Set) (t threats) {
	for _, jump := range g.jumps[tiger] {
		// No branch, because the processor could not predict it.
		over, to := jump.Over&31, jump.To&31
		open := goats >> over & (empty >> to) & 1
		t.prey |= open << over
		t.landings |= open << to
	}
	return t
}

func (g *geometry) exposures(goats, empty engine.Set) (count int) {
	for _, c := range g.crossings {
		count += (goats & c.over & (empty << (c.before & 31)) & (empty >> (c.after & 31))).Len()
	}
	return count
}
