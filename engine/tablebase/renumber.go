package tablebase

import (
	"math/bits"
	"slices"
)

// renumbering reads another home's cube with this home's slots. A tiger's move needs one, as it leads to another home.
// It is a shuffle of whole words, then an exchange of slots for each of the six that pick the bit.
type renumbering struct {
	wordSlot  []uint8 // where each slot of a word's index goes
	exchanges []exchange
}

type exchange struct{ low, other uint8 }

// newRenumbering takes, for each slot here, its slot in the other home.
func newRenumbering(there []uint8) renumbering {
	var r renumbering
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

// apply fills the layer of scratch, and leaves rubbish in the rest of it.
func (r *renumbering) apply(l *layer, scratch, from cube) {
	// Two small tables give a word's index in the other home, one byte of it at a time.
	var byByte [3][256]uint32
	for i, slot := range r.wordSlot {
		table, bit := &byByte[i/8], 1<<(i%8)
		for rest := range bit {
			table[bit|rest] = table[rest] | 1<<(slot-wordSlots)
		}
	}
	for _, word := range l.words {
		scratch[word] = from[byByte[0][uint8(word)]|byByte[1][uint8(word>>8)]|byByte[2][uint8(word>>16)]]
	}
	for _, e := range r.exchanges {
		if e.other < wordSlots {
			e.withinWords(l, scratch)
		} else {
			e.betweenWords(l, scratch)
		}
	}
}

// withinWords swaps the sets that have a goat in the low slot alone with those that have one in the other alone.
func (e exchange) withinWords(l *layer, c cube) {
	distance, movers := 1<<e.other-1<<e.low, slotEmpty[e.other]&^slotEmpty[e.low]
	for _, word := range l.words {
		differing := (c[word] ^ bits.RotateLeft64(c[word], -distance)) & movers
		c[word] ^= differing | bits.RotateLeft64(differing, distance)
	}
}

// betweenWords does the same where the other slot is part of the word's index.
func (e exchange) betweenWords(l *layer, c cube) {
	across, distance, movers := uint32(1)<<(e.other-wordSlots), 1<<e.low, slotEmpty[e.low]
	for _, word := range l.where(0, across) {
		differing := (bits.RotateLeft64(c[word], -distance) ^ c[word|across]) & movers
		c[word|across] ^= differing
		c[word] ^= bits.RotateLeft64(differing, distance)
	}
}
