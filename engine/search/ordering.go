package search

import "github.com/tigergoat/tigergoat/engine"

// A move's rank is its priority above its index, so that ranks compare as numbers.
const (
	indexBits = 16
	noIndex   = -1

	killerPriority  = 1 << 40
	rescuePriority  = 1 << 41
	capturePriority = 1 << 42
	tablePriority   = 1 << 47
)

// moveList holds the legal moves of one ply and the ranks of those not yet tried.
type moveList struct {
	moves []engine.Move
	ranks []uint64
}

// next takes the most promising move. Most nodes need only one, so nothing is sorted.
func (l *moveList) next() (index int, ordinary bool) {
	at, top := 0, l.ranks[0]
	for i, rank := range l.ranks {
		if rank > top {
			at, top = i, rank
		}
	}
	last := len(l.ranks) - 1
	l.ranks[at], l.ranks = l.ranks[last], l.ranks[:last]
	return int(top & (1<<indexBits - 1)), top>>indexBits < killerPriority
}

// ordering remembers the moves that refuted others.
type ordering struct {
	killers [maxPly]engine.Move
	// history is indexed by side, origin and destination.
	history [2][32][32]uint32
}

func (o *ordering) rank(list *moveList, n node, tableMove int, danger threats) {
	history := &o.history[n.position.Turn()]
	list.ranks = list.ranks[:0]
	for i, m := range list.moves {
		priority := uint64(history[m.From()][m.To()])
		switch {
		case i == tableMove:
			priority = tablePriority
		case m.Captured() != 0:
			priority += capturePriority * uint64(m.Captured().Len())
		case danger.answeredBy(m):
			priority += rescuePriority
		case m == o.killers[n.ply]:
			priority = killerPriority
		}
		list.ranks = append(list.ranks, priority<<indexBits|uint64(i))
	}
}

func (o *ordering) reward(n node, m engine.Move, depth int) {
	if m.Captured() == 0 {
		o.killers[n.ply] = m
		o.history[n.position.Turn()][m.From()][m.To()] += uint32(depth * depth)
	}
}
