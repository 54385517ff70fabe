// Package matching finds the cheapest way to put an even number of things in pairs. That is a maximum-weight
// matching in a general graph, with each weight a constant less the cost.
//
// It is Edmonds' primal-dual blossom algorithm, in O(n³) time. Every vertex has a price, and an edge's slack is its
// cost less the prices of its ends. No slack between blossoms is ever negative and only edges without slack are
// matched, so a matching that covers every vertex is the cheapest. A tree of alternating paths grows from an
// unmatched vertex until it reaches another, and prices move just enough to allow each step.
package matching

import "math"

const none = -1

// An edge has a direction only to say which end lies where.
type edge struct{ from, to int }

var noEdge = edge{none, none}

func (e edge) reversed() edge { return edge{e.to, e.from} }

// A label is the place of a top-level blossom in the tree.
type label int8

const (
	outside label = iota
	outer         // at an even depth, like the root
	inner         // at an odd depth
)

type solver struct {
	cost    [][]int64 // doubled, which keeps prices whole
	price   []int64
	mate    []int
	top     []*blossom // the largest blossom around each vertex
	leaves  []*blossom // each vertex as a blossom
	closest []int      // for a vertex that is not outer, the outer vertex with the least slack to it
}

// Cheapest returns the partner of each of n vertices, such that the costs of the pairs have the least sum.
// n must be even. It asks for each cost once, with i < j, and costs must lie between 0 and 2⁶⁰/n.
func Cheapest(n int, cost func(i, j int) int64) []int {
	if n%2 != 0 {
		panic("matching: an odd number of vertices")
	}
	s := &solver{
		cost: make([][]int64, n), price: make([]int64, n), mate: make([]int, n),
		top: make([]*blossom, n), leaves: make([]*blossom, n), closest: make([]int, n),
	}
	for v := range n {
		s.cost[v] = make([]int64, n)
		for u := range v {
			s.cost[v][u] = 2 * cost(u, v)
			s.cost[u][v] = s.cost[v][u]
		}
		s.mate[v] = none
		s.leaves[v] = &blossom{base: v, vertices: []int{v}}
		s.top[v] = s.leaves[v]
	}
	for v := range n {
		if s.mate[v] == none {
			s.search(v)
		}
	}
	return s.mate
}

// slack holds for an edge between two top-level blossoms.
func (s *solver) slack(from, to int) int64 { return s.cost[from][to] - s.price[from] - s.price[to] }

// search grows a tree from an unmatched vertex until it is matched.
func (s *solver) search(root int) {
	for v, b := range s.top {
		b.label, s.closest[v] = outside, none
	}
	s.makeOuter(s.top[root], noEdge)
	for {
		e, spent, change := s.nextStep()
		s.reprice(change)
		switch {
		case spent != nil:
			s.expand(spent)
		case s.top[e.to].label == outer:
			s.shrink(e)
		case s.unmatched(e.to):
			s.augment(e)
			return
		default:
			b := s.top[e.to]
			b.label, b.up = inner, e.reversed()
			mate := s.mate[b.base]
			s.makeOuter(s.top[mate], edge{mate, b.base})
		}
	}
}

func (s *solver) unmatched(v int) bool { return s.mate[s.top[v].base] == none }

// nextStep finds the least change of prices that takes the slack out of an edge from an outer vertex, or else
// uses up the price of an inner blossom.
func (s *solver) nextStep() (e edge, spent *blossom, change int64) {
	change = math.MaxInt64
	for v, b := range s.top {
		switch {
		case b.label == outside:
			// Among equals, the edge that ends the search saves growing the tree.
			if slack := s.slack(s.closest[v], v); slack < change || slack == change && s.unmatched(v) {
				e, spent, change = edge{s.closest[v], v}, nil, slack
			}
		case v != b.base: // once for each blossom
		case b.label == outer && b.across != noEdge:
			// Both ends move. The slack is even, because edges without slack join the whole tree.
			if half := s.slack(b.across.from, b.across.to) / 2; half < change {
				e, spent, change = b.across, nil, half
			}
		case b.label == inner && b.ring != nil && b.price < change:
			e, spent, change = noEdge, b, b.price
		}
	}
	return e, spent, change
}

// reprice raises the prices of what is outer and lowers those of what is inner, so the tree's edges gain no slack.
func (s *solver) reprice(change int64) {
	if change == 0 {
		return
	}
	byLabel := [...]int64{outer: change, inner: -change}
	for v, b := range s.top {
		s.price[v] += byLabel[b.label]
		if v == b.base {
			b.price += byLabel[b.label]
		}
	}
}

// makeOuter hangs a blossom in the tree, and notes the edges that it offers.
func (s *solver) makeOuter(b *blossom, up edge) {
	b.label, b.up, b.across = outer, up, noEdge
	for v, other := range s.top {
		if other == b {
			continue
		}
		u := b.nearestTo(v)
		slack := s.slack(u, v)
		if other.label != outer {
			if s.closest[v] == none || slack < s.slack(s.closest[v], v) {
				s.closest[v] = u
			}
		} else if b.across == noEdge || slack < s.slack(b.across.from, b.across.to) {
			b.across = edge{u, v}
		}
	}
}

// augment matches an edge from the tree to an unmatched blossom, and flips the path from there to the root.
func (s *solver) augment(e edge) {
	for {
		b := s.top[e.from]
		s.match(e, b, s.top[e.to])
		if b.up == noEdge {
			return
		}
		e = s.top[b.up.to].up.reversed()
	}
}
