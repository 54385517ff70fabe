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
	all engine.Set
	// At most one line crosses an edge point and none a corner. Hubs have the most neighbours of their kind.
	edge, corners, hubs engine.Set
	neighbours          [maxPoints]engine.Set
	jumps               [maxPoints][]engine.Jump
	adjacent            [chunks][1 << chunkBits]engine.Set
	crossings           []crossing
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
		if linesAcross[point] == 0 {
			g.corners |= 1 << point
		}
		if g.neighbours[point].Len() >= 5 || linesAcross[point] == 0 && g.neighbours[point].Len() > 3 {
			g.hubs |= 1 << point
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

// between returns the points that have a point of ends on both sides, and how many such lines cross goats.
func (g *geometry) between(ends, goats engine.Set) (points engine.Set, lines int) {
	for _, c := range g.crossings {
		open := c.over & (ends << (c.before & 31)) & (ends >> (c.after & 31))
		points |= open
		lines += (open & goats).Len()
	}
	return points, lines
}

// beyond returns where jumps from some points over goats would land, free or not.
func (g *geometry) beyond(from, goats engine.Set) (landings engine.Set) {
	for _, c := range g.crossings {
		over, before, after := goats&c.over, c.before&31, c.after&31
		landings |= (over&(from<<before))<<after | (over&(from>>after))>>before
	}
	return landings
}
