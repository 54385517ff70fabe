package matching

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// leastSum tries every pairing, remembering the best for each set of vertices.
func leastSum(cost [][]int64) int64 {
	best := map[uint]int64{0: 0}
	var of func(set uint) int64
	of = func(set uint) int64 {
		sum, known := best[set]
		if known {
			return sum
		}
		sum = math.MaxInt64
		i := bits.TrailingZeros(set)
		for j := i + 1; j < len(cost); j++ {
			if set&(1<<j) != 0 {
				sum = min(sum, cost[i][j]+of(set&^(1<<i|1<<j)))
			}
		}
		best[set] = sum
		return sum
	}
	return of(1<<len(cost) - 1)
}

// randomCosts are drawn freely, or are distances between points, whose clusters make blossoms within blossoms.
func randomCosts(rng *rand.Rand, n int) [][]int64 {
	limit := []int64{2, 5, 30, 1000, 1 << 50}[rng.IntN(5)]
	distances := rng.IntN(2) == 0
	cost, x, y := make([][]int64, n), make([]int64, n), make([]int64, n)
	for j := range n {
		cost[j], x[j], y[j] = make([]int64, n), rng.Int64N(limit), rng.Int64N(limit)
		for i := range j {
			cost[i][j] = rng.Int64N(limit)
			if distances {
				cost[i][j] = int64(math.Hypot(float64(x[i]-x[j]), float64(y[i]-y[j])))
			}
		}
	}
	return cost
}

func cheapestSum(t *testing.T, n int, cost func(i, j int) int64) (sum int64) {
	t.Helper()
	mates := Cheapest(n, cost)
	for i, j := range mates {
		if j == none || j == i || mates[j] != i {
			t.Fatalf("%v is no pairing", mates)
		}
		if i < j {
			sum += cost(i, j)
		}
	}
	return sum
}

func TestCheapestAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		cost := randomCosts(rng, 2*rng.IntN(8))
		if got, want := cheapestSum(t, len(cost), func(i, j int) int64 { return cost[i][j] }), leastSum(cost); got != want {
			t.Fatalf("seed %d: the pairs cost %d, and the least is %d", seed, got, want)
		}
	}
}

// Beyond the reach of brute force, another order of the vertices makes another search, which must find the same sum.
func TestOrderDoesNotChangeTheSum(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 1))
		n := 20 + 2*rng.IntN(40)
		cost, order := randomCosts(rng, n), rng.Perm(n)
		plain := cheapestSum(t, n, func(i, j int) int64 { return cost[i][j] })
		shuffled := cheapestSum(t, n, func(i, j int) int64 { return cost[min(order[i], order[j])][max(order[i], order[j])] })
		if plain != shuffled {
			t.Fatalf("seed %d: the pairs cost %d in one order and %d in another", seed, plain, shuffled)
		}
	}
}
