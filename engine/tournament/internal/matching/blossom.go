package matching

import "slices"

// A blossom is one vertex, or a ring of an odd number of blossoms that the search treats as one vertex.
// All its vertices but the base are matched within it.
type blossom struct {
	base     int
	vertices []int
	parent   *blossom

	ring    []*blossom // from the one that holds the base; nil for one vertex
	links   []edge     // links[i] leads from ring[i] to the next, and those with an odd i are matched
	price   int64      // how far its vertices' prices have risen together, and so how far they may fall
	nearest []int      // for each vertex elsewhere, the one in here with the least slack to it

	label  label
	up     edge // to its parent in the tree
	across edge // if it is outer, the edge with the least slack to what was outer before it
}

func (b *blossom) nearestTo(v int) int {
	if b.ring == nil {
		return b.base
	}
	return b.nearest[v]
}

// holder returns where in a blossom's ring a vertex lies.
func (s *solver) holder(b *blossom, v int) int {
	child := s.leaves[v]
	for child.parent != b {
		child = child.parent
	}
	return slices.Index(b.ring, child)
}

// pathToRoot returns a blossom and those above it in the tree.
func (s *solver) pathToRoot(b *blossom) []*blossom {
	path := []*blossom{b}
	for b.up != noEdge {
		b = s.top[b.up.to]
		path = append(path, b)
	}
	return path
}

// shrink makes one outer blossom of the cycle that an edge between two outer blossoms closes.
func (s *solver) shrink(e edge) {
	left, right := s.pathToRoot(s.top[e.from]), s.pathToRoot(s.top[e.to])
	var fork *blossom
	for len(left) > 0 && len(right) > 0 && left[len(left)-1] == right[len(right)-1] {
		fork, left, right = left[len(left)-1], left[:len(left)-1], right[:len(right)-1]
	}
	b := &blossom{base: fork.base, ring: []*blossom{fork}, nearest: make([]int, len(s.top))}
	for _, child := range slices.Backward(left) {
		b.ring, b.links = append(b.ring, child), append(b.links, child.up.reversed())
	}
	b.links = append(b.links, e)
	for _, child := range right {
		b.ring, b.links = append(b.ring, child), append(b.links, child.up)
	}

	for _, child := range b.ring {
		child.parent = b
		b.vertices = append(b.vertices, child.vertices...)
	}
	for _, v := range b.vertices {
		s.top[v] = b
	}
	// The prices within a blossom move together, so this stays true for as long as it lasts.
	for v, other := range s.top {
		if other == b {
			continue
		}
		b.nearest[v] = fork.nearestTo(v)
		for _, child := range b.ring[1:] {
			if u := child.nearestTo(v); s.slack(u, v) < s.slack(b.nearest[v], v) {
				b.nearest[v] = u
			}
		}
	}
	s.makeOuter(b, fork.up)
}

// towardsBase returns the next place in the ring, and the link to it, on the way from a place to the base that
// takes an even number of links. That way begins with a matched link.
func (b *blossom) towardsBase(start, at int) (next int, link edge) {
	if start%2 == 1 {
		return (at + 1) % len(b.ring), b.links[at]
	}
	return at - 1, b.links[at-1].reversed()
}

// expand undoes an inner blossom. The even way round its ring stays in the tree, and the rest leaves.
func (s *solver) expand(b *blossom) {
	start := s.holder(b, b.up.from)
	for _, child := range b.ring {
		child.parent, child.label = nil, outside
		for _, v := range child.vertices {
			s.top[v] = child
		}
	}
	b.ring[start].label, b.ring[start].up = inner, b.up
	for at := start; at != 0; {
		middle, matched := b.towardsBase(start, at)
		next, link := b.towardsBase(start, middle)
		s.makeOuter(b.ring[middle], matched.reversed())
		b.ring[next].label, b.ring[next].up = inner, link.reversed()
		at = next
	}
}

// match pairs the ends of an edge, which lie in the two blossoms.
func (s *solver) match(e edge, from, to *blossom) {
	s.rebase(from, e.from)
	s.rebase(to, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}

// rebase matches a blossom's vertices anew so that v is the one left over.
func (s *solver) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	start := s.holder(b, v)
	s.rebase(b.ring[start], v)
	for at := start; at != 0; {
		middle, _ := b.towardsBase(start, at)
		next, link := b.towardsBase(start, middle)
		s.match(link, b.ring[middle], b.ring[next])
		at = next
	}
	b.base = v
	b.ring = slices.Concat(b.ring[start:], b.ring[:start])
	b.links = slices.Concat(b.links[start:], b.links[:start])
}
