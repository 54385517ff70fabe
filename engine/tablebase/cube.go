package tablebase

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

// cube holds one bit for every set of goats in a home: whether the side to move gets its way there.
// The lowest six slots pick the bit in a word, and the others pick the word.
type cube []uint64

func newCubes(count, words int) []cube {
	return slices.Collect(slices.Chunk(make(cube, count*words), words))
}

func (c cube) has(goats uint32) bool { return c[goats>>wordSlots]>>(goats&inWord)&1 != 0 }

func (c cube) flip(goats uint32) { c[goats>>wordSlots] ^= 1 << (goats & inWord) }

const (
	wordSlots = 6
	inWord    = 1<<wordSlots - 1
)

// slotEmpty[s] marks the bits of a word whose sets have no goat in slot s.
var slotEmpty = [wordSlots]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

// pattern is a move, as it acts on every set of goats at once. Each field is a set of slots.
type pattern struct {
	full, empty uint32 // what the move needs
	flip        uint32 // what it changes
}

func (p pattern) fits(goats uint32) bool { return goats&(p.full|p.empty) == p.full }

// layer is the part of a cube whose sets have certain numbers of goats. It lies in a fraction of the words.
type layer struct {
	words []uint32
	masks [32]uint64 // the layer's bits in a word, by the number of goats that the word's index stands for

	matching [32][32]atomic.Pointer[[]uint32] // see where
}

func newLayer(slots, fewest, most int) *layer {
	l := &layer{}
	for high := range l.masks {
		for bit := range uint(64) {
			if goats := high + bits.OnesCount(bit); fewest <= goats && goats <= most {
				l.masks[high] |= 1 << bit
			}
		}
	}
	for word := range uint32(1) << (slots - wordSlots) {
		if l.mask(word) != 0 {
			l.words = append(l.words, word)
		}
	}
	return l
}

func (l *layer) mask(word uint32) uint64 { return l.masks[bits.OnesCount32(word)&31] }

// where returns the layer's words whose index has one bit set and another clear. Either may be 0, for no condition.
func (l *layer) where(set, unset uint32) []uint32 {
	cached := &l.matching[bits.Len32(set)][bits.Len32(unset)]
	if words := cached.Load(); words != nil {
		return *words
	}
	var words []uint32
	for _, word := range l.words {
		if word&(set|unset) == set {
			words = append(words, word)
		}
	}
	cached.Store(&words) // two threads may both get here, with the same result
	return words
}

// addWins marks in mine each set of the layer from which the move leads to one that is unmarked in theirs.
// This one operation is every move of both sides. It leaves rubbish outside the layer.
func (l *layer) addWins(mine, theirs cube, move pattern) {
	allowed := ^uint64(0)
	for slot, empty := range slotEmpty {
		if move.empty>>slot&1 != 0 {
			allowed &= empty
		} else if move.full>>slot&1 != 0 {
			allowed &^= empty
		}
	}
	// Within a word, adding a goat moves a set's bit up by the slot's value, and taking one moves it down.
	shift := int(move.flip&move.full&inWord) - int(move.flip&move.empty&inWord)
	across := move.flip >> wordSlots
	for _, word := range l.where(move.full>>wordSlots, move.empty>>wordSlots) {
		mine[word] |= ^bits.RotateLeft64(theirs[word^across], shift) & allowed
	}
}

// copy takes the layer over from another cube.
func (l *layer) copy(to, from cube) {
	for _, word := range l.words {
		to[word] ^= (to[word] ^ from[word]) & l.mask(word)
	}
}

// combine fills the layer with the sets that the first cube marks and the second doesn't, and those that the third marks.
func (l *layer) combine(to, from, remove, add cube) {
	for _, word := range l.words {
		to[word] ^= (to[word] ^ (from[word]&^remove[word] | add[word])) & l.mask(word)
	}
}

// differences visits the layer's sets on which two cubes disagree.
func (l *layer) differences(a, b cube, visit func(goats uint32)) {
	for _, word := range l.words {
		for rest := (a[word] ^ b[word]) & l.mask(word); rest != 0; rest &= rest - 1 {
			visit(word<<wordSlots | uint32(bits.TrailingZeros64(rest)))
		}
	}
}
