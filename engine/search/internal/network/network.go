// Package network is a small neural network that answers two yes-or-no questions about a set of facts.
// It knows nothing of games. It answers in integers, so that every machine gets the same.
package network

import "encoding/binary"

const (
	// Facts is how many different facts there can be.
	Facts = 768
	// Heads is how many kinds of case there can be. They share the first layer, and each has the other two to itself.
	Heads = 20
	// One is the integer that stands for 1 in weights and answers.
	One = 1 << fractionBits

	fractionBits = 9
	wide, narrow = 64, 32 // the units of the two hidden layers
)

// Input is one case.
type Input struct {
	// Facts lists what is true of it, each below [Facts].
	Facts []uint16
	Head  int
}

// parameters are floats while they are fitted, and int16 in a file.
type parameters[T float32 | int16] struct {
	First [Facts][wide]T
	Heads [Heads]head[T]
}

type head[T float32 | int16] struct {
	Second     [wide][narrow]T
	SecondBias [narrow]T
	Last       [2][narrow]T
	LastBias   [2]T
}

// Network is safe for concurrent use. Its first two layers hold several weights in a word, so that one addition serves them all.
type Network struct {
	first  [Facts][wide / 4]int64
	second [Heads][wide][narrow / 2]int64
	heads  [Heads]head[int16]
}

// Decode reads what [Fit] returned.
func Decode(data []byte) (*Network, error) {
	p := new(parameters[int16])
	if _, err := binary.Decode(data, binary.LittleEndian, p); err != nil {
		return nil, err
	}
	n := &Network{heads: p.Heads}
	for fact := range p.First {
		pack(n.first[fact][:], p.First[fact][:])
	}
	for h := range p.Heads {
		for unit := range wide {
			pack(n.second[h][unit][:], p.Heads[h].Second[unit][:])
		}
	}
	return n, nil
}

// pack adds the weights into equal lanes of the words. A negative one borrows from the lane above it.
func pack(words []int64, weights []int16) {
	lanes := len(weights) / len(words)
	for i, w := range weights {
		words[i/lanes] += int64(w) << (i % lanes * 64 / lanes)
	}
}

// Answer returns the log-odds of a yes to each question.
func (n *Network) Answer(in Input) (logOdds [2]int) {
	var first [wide / 4]int64
	for _, fact := range in.Facts {
		addTimes(&first, &n.first[fact], 1)
	}
	var second [narrow / 2]int64
	for i, word := range &first {
		for lane := range 4 {
			sum := int64(int16(word))
			word = (word - sum) >> 16
			if sum > 0 {
				addTimes(&second, &n.second[in.Head][4*i+lane], sum)
			}
		}
	}
	h := &n.heads[in.Head]
	for i, word := range &second {
		for lane := range 2 {
			sum := int64(int32(word))
			word = (word - sum) >> 32
			unit := 2*i + lane
			active := max(int(sum>>fractionBits)+int(h.SecondBias[unit]), 0)
			logOdds[0] += active * int(h.Last[0][unit])
			logOdds[1] += active * int(h.Last[1][unit])
		}
	}
	return [2]int{logOdds[0]>>fractionBits + int(h.LastBias[0]), logOdds[1]>>fractionBits + int(h.LastBias[1])}
}

// addTimes is where a search spends most of its time, and the compiler unrolls no loop.
func addTimes(sum, row *[16]int64, times int64) {
	for i := 0; i < 16; i += 4 {
		sum[i] += times * row[i]
		sum[i+1] += times * row[i+1]
		sum[i+2] += times * row[i+2]
		sum[i+3] += times * row[i+3]
	}
}
