package network

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// The learning rates, which fall evenly to 0: for random weights, and for those of an earlier fit.
const newRate, laterRate float32 = 0.012, 0.007

// Most examples soon become easy. One that is missed by less than smallMiss is learnt from only
// now and then, and then counts for more, which saves time without a bias.
const smallMiss = 0.05

// Fit runs stochastic gradient descent on the cross-entropy of so many examples, and returns a network for [Decode].
// It goes on from an earlier one, or with nil from random weights. Only tests call it, to write the networks that are embedded.
func Fit(earlier []byte, steps int, random *rand.Rand, example func() (Input, [2]bool)) ([]byte, error) {
	p, firstRate := randomParameters(random), newRate
	if earlier != nil {
		if err := decodeInto(p, earlier); err != nil {
			return nil, err
		}
		firstRate = laterRate
	}
	var pass pass
	for step := range steps {
		in, answers := example()
		var miss [2]float32
		for i, logOdds := range pass.forward(p, in) {
			miss[i] = float32(1 / (1 + math.Exp(-float64(logOdds))))
			if answers[i] {
				miss[i]--
			}
		}
		chance := min(max(miss[0], -miss[0], miss[1], -miss[1])/smallMiss, 1)
		if random.Float32() < chance {
			rate := firstRate * float32(steps-step) / float32(steps) / chance
			pass.backward(p, in, [2]float32{-rate * miss[0], -rate * miss[1]})
		}
	}
	if err := checkLanes(p, example); err != nil {
		return nil, err
	}
	return encode(p)
}

// checkLanes tries further examples, as [Network.Answer] adds up the first layer in 16 bits.
func checkLanes(p *parameters[float32], example func() (Input, [2]bool)) error {
	const examples, limit = 10_000, 0.9 * math.MaxInt16 / One
	var pass pass
	for range examples {
		in, _ := example()
		pass.forward(p, in)
		if sum := max(slices.Max(pass.first[:]), -slices.Min(pass.first[:])); sum > limit {
			return fmt.Errorf("a sum of %.0f in the first layer is close to overflow; fit for fewer steps", sum)
		}
	}
	return nil
}

func randomParameters(random *rand.Rand) *parameters[float32] {
	p := new(parameters[float32])
	fill := func(row []float32, deviation float64) {
		for i := range row {
			row[i] = float32(random.NormFloat64() * deviation)
		}
	}
	for fact := range p.First {
		fill(p.First[fact][:], 0.05)
	}
	// The heads start alike, so that they ask alike of the first layer.
	h := &p.Heads[0]
	for unit := range h.Second {
		fill(h.Second[unit][:], 0.15)
	}
	fill(h.Last[0][:], 0.2)
	fill(h.Last[1][:], 0.2)
	for i := range p.Heads {
		p.Heads[i] = *h
	}
	return p
}

// pass holds the sums of the hidden units for one example. A unit is active if its sum is positive.
type pass struct {
	first  [wide]float32
	second [narrow]float32
}

func (s *pass) forward(p *parameters[float32], in Input) [2]float32 {
	h := &p.Heads[in.Head]
	*s = pass{second: h.SecondBias}
	for _, fact := range in.Facts {
		addScaled(s.first[:], p.First[fact][:], 1)
	}
	for unit, sum := range &s.first {
		if sum > 0 {
			addScaled(s.second[:], h.Second[unit][:], sum)
		}
	}
	logOdds := h.LastBias
	for unit, sum := range &s.second {
		if sum > 0 {
			logOdds[0] += sum * h.Last[0][unit]
			logOdds[1] += sum * h.Last[1][unit]
		}
	}
	return logOdds
}

// backward moves every parameter by its share in the wanted change of the log-odds.
func (s *pass) backward(p *parameters[float32], in Input, change [2]float32) {
	h := &p.Heads[in.Head]
	var wanted pass
	for i, c := range change {
		h.LastBias[i] += c
		for unit, sum := range &s.second {
			if sum > 0 {
				wanted.second[unit] += c * h.Last[i][unit]
				h.Last[i][unit] += c * sum
			}
		}
	}
	addScaled(h.SecondBias[:], wanted.second[:], 1)
	for unit, sum := range &s.first {
		if sum > 0 {
			for next, weight := range &h.Second[unit] {
				wanted.first[unit] += weight * wanted.second[next]
			}
			addScaled(h.Second[unit][:], wanted.second[:], sum)
		}
	}
	for _, fact := range in.Facts {
		addScaled(p.First[fact][:], wanted.first[:], 1)
	}
}

func addScaled(sum, row []float32, scale float32) {
	for i := 0; i < len(sum); i += 8 {
		s, r := (*[8]float32)(sum[i:i+8]), (*[8]float32)(row[i:i+8])
		s[0] += scale * r[0]
		s[1] += scale * r[1]
		s[2] += scale * r[2]
		s[3] += scale * r[3]
		s[4] += scale * r[4]
		s[5] += scale * r[5]
		s[6] += scale * r[6]
		s[7] += scale * r[7]
	}
}

func encode(p *parameters[float32]) (data []byte, err error) {
	raw, err := binary.Append(nil, binary.LittleEndian, p)
	for ; len(raw) > 0; raw = raw[4:] {
		weight := math.Float32frombits(binary.LittleEndian.Uint32(raw))
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight)*One))))
	}
	return data, err
}

// decodeInto undoes encode.
func decodeInto(p *parameters[float32], data []byte) error {
	var raw []byte
	for ; len(data) >= 2; data = data[2:] {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(float32(int16(binary.LittleEndian.Uint16(data)))/One))
	}
	_, err := binary.Decode(raw, binary.LittleEndian, p)
	return err
}
