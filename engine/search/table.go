package search

// tableBits gives 8 MiB at 16 bytes an entry.
const tableBits = 19

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

type entry struct {
	key uint64
	// score counts the plies of a win from this position, not from the root.
	score int16
	// move is an index into the position's legal moves.
	move         uint16
	depth, quiet uint8
	bound        bound
	generation   uint8
}

// table is the transposition table. Keys are whole positions, so none collide.
type table struct {
	entries    *[1 << tableBits]entry
	generation uint8
}

func newTable() table { return table{entries: new([1 << tableBits]entry)} }

// forget empties the table, mostly without touching its memory.
func (t *table) forget() {
	t.generation++
	if t.generation == 0 {
		clear(t.entries[:])
		t.generation = 1
	}
}

func (t *table) slot(key uint64) *entry {
	const goldenRatio = 0x9e3779b97f4a7c15
	return &t.entries[(key^key>>29)*goldenRatio>>(64-tableBits)]
}

func (t *table) find(key uint64) *entry {
	if e := t.slot(key); e.key == key && e.generation == t.generation {
		return e
	}
	return nil
}

// store keeps another position's entry only if that cost more to compute.
func (t *table) store(e entry) {
	e.generation = t.generation
	if old := t.slot(e.key); old.generation != e.generation || old.key == e.key || old.depth <= e.depth {
		*old = e
	}
}
