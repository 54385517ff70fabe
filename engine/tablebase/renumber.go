package tablebase

import (
	"math/bits"
	"slices"
)

// renumbering reads another home's cube with this home's slots. A tiger's move needs one, as it leads to another home.
// It is a shuffle of whole words, then an exchange of slots for each of the six that pick the bit.
type renumbering struct {
	there     []uint8 // for each slot here, its slot in the other home
	here      []uint8 // the reverse
	wordSlot  []uint8 // where each slot of a word's index goes
	exchanges []exchange
}

type exchange struct{ low, other uint8 }

func newRenumbering(there []uint8) renumbering {
	r := renumbering{there: slices.Clone(there), here: make([]uint8, len(there))}
	for slot, other := range there {
		r.here[other] = uint8(slot)
	}
	for low := range uint8(wordSlots) {
		if other := uint8(slices.Index(there, low)); other != low {
			there[low], there[other] = there[other], there[low]
			r.exchanges = append(r.exchanges, exchange{low, other})
		}
	}
	slices.Reverse(r.exchanges)
	r.wordSlot = there[wordSlots:]
	return r
}

// renumber gives a single set of goats other slots.
func renumber(goats uint32, slots []uint8) (renumbered uint32) {
	for ; goats != 0; goats &= goats - 1 {
		renumbered |= 1 << slots[bits.TrailingZeros32(goats)]
	}
	return renumbered
}

// apply fills the sets of scratch's layer in which one slot is empty, and leaves rubbish in the rest of it.
func (r *renumbering) apply(l *layer, scratch, from cube, empty uint32) {
	// If the slot is part of the word's index and stays so, half of the words are of no use.
	unused := empty >> wordSlots
	if slices.ContainsFunc(r.exchanges, func(e exchange) bool { return 1<<e.other == empty }) {
		unused = 0
	}
	words := l.where(0, unused)
	// Two small tables give a word's index in the other home, one byte of it at a time.
	var byByte [3][256]uint32
	for i, slot := range r.wordSlot {
		table, bit := &byByte[i/8], 1<<(i%8)
		for rest := range bit {
			table[bit|rest] = table[rest] | 1<<(slot-wordSlots)
		}
	}
	for _, word := range words {
		scratch[word] = from[byByte[0][uint8(word)]|byByte[1][uint8(word>>8)]|byByte[2][uint8(word>>16)]]
	}
	for _, e := range r.exchanges {
		if e.other < wordSlots {
			e.withinWords(words, scratch)
		} else {
			e.betweenWords(l, scratch, unused)
		}
	}
}

// withinWords swaps the sets that have a goat in the low slot alone with those that have one in the other alone.
func (e exchange) withinWords(words []uint32, c cube) {
	distance, movers := 1<<e.other-1<<e.low, slotEmpty[e.other]&^slotEmpty[e.low]
	for _, word := range words {
		differing := (c[word] ^ bits.RotateLeft64(c[word], -distance)) & movers
		c[word] ^= differing | bits.RotateLeft64(differing, distance)
	}
}

// betweenWords does the same where the other slot is part of the word's index.
func (e exchange) betweenWords(l *layer, c cube, unused uint32) {
	across, distance, movers := uint32(1)<<(e.other-wordSlots), 1<<e.low, slotEmpty[e.low]
	for _, word := range l.where(0, across) {
		if word&unused != 0 {
			continue
		}
		differing := (bits.RotateLeft64(c[word], -distance) ^ c[word|across]) & movers
		c[word|across] ^= differing
		c[word] ^= bits.RotateLeft64(differing, distance)
	}
}
