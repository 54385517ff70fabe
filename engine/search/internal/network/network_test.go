package network

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// No sum of weights can tell whether an odd number of facts hold, and only the head can tell which answer is wanted.
func TestLearnsParity(t *testing.T) {
	example := func(n int) (in Input, answers [2]bool) {
		in.Head = n >> 3 * (Heads - 1)
		for bit, fact := range []uint16{0, 100, Facts - 1} {
			if n>>bit&1 == 1 {
				in.Facts = append(in.Facts, fact)
			}
		}
		return in, [2]bool{len(in.Facts)%2 == 1, len(in.Facts) > 1 == (in.Head == 0)}
	}
	random := rand.New(rand.NewPCG(1, 2))
	data, err := Fit(nil, 30_000, random, func() (Input, [2]bool) { return example(random.IntN(16)) })
	require.NoError(t, err)
	network, err := Decode(data)
	require.NoError(t, err)
	for n := range 16 {
		in, want := example(n)
		got := network.Answer(in)
		assert.Equal(t, want, [2]bool{got[0] > 0, got[1] > 0}, "%v", in)
	}
	same, err := Fit(data, 0, random, func() (Input, [2]bool) { return example(0) })
	require.NoError(t, err)
	assert.Equal(t, data, same, "a fit goes on from where the earlier one ended")

	_, err = Decode(data[1:])
	assert.Error(t, err)
}

func TestASumThatMayOverflowIsRefused(t *testing.T) {
	p := new(parameters[float32])
	p.First[1][5], p.First[2][5] = -30, -30
	with := func(facts ...uint16) error {
		return checkLanes(p, func() (Input, [2]bool) { return Input{Facts: facts}, [2]bool{} })
	}
	assert.NoError(t, with(1))
	assert.ErrorContains(t, with(1, 2), "a sum of 60")
}
