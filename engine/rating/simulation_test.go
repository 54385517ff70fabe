package rating

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

// simulated is a player of the simulation. Both arrays hold the goats first.
type simulated struct {
	strength [2]float64
	ratings  [2]Rating
}

// playRound pairs the field at random for two games with sides swapped. Results follow Elo's curve, without draws.
func playRound(random *rand.Rand, field []simulated) {
	random.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
	for i := range field {
		goats, tigers := &field[i], &field[i^1]
		forGoats, forTigers := Loss, Win
		if random.Float64() < 1/(1+math.Pow(10, (tigers.strength[1]-goats.strength[0])/400)) {
			forGoats, forTigers = Win, Loss
		}
		g, t := goats.ratings[0], tigers.ratings[1]
		goats.ratings[0], tigers.ratings[1] = g.Against(t, forGoats), t.Against(g, forTigers)
	}
}

// fit says how well ratings match strengths.
type fit struct {
	sideError, meanError float64 // root mean squares: of a side's rating, and of the mean of the two
	advantage            float64 // of the average tiger rating over the average goat rating
	established          float64 // the share who are so on both sides
}

func fitOf(field []simulated) (f fit) {
	n := float64(len(field))
	for _, p := range field {
		goats, tigers := p.ratings[0].Value-p.strength[0], p.ratings[1].Value-p.strength[1]
		f.sideError += (square(goats) + square(tigers)) / 2 / n
		f.meanError += square((goats+tigers)/2) / n
		f.advantage += (p.ratings[1].Value - p.ratings[0].Value) / n
		if !p.ratings[0].Provisional() && !p.ratings[1].Provisional() {
			f.established += 1 / n
		}
	}
	f.sideError, f.meanError = math.Sqrt(f.sideError), math.Sqrt(f.meanError)
	return f
}

// TestRatingsFindHiddenStrengths logs the figures in docs/players/ratings.md.
func TestRatingsFindHiddenStrengths(t *testing.T) {
	for _, advantage := range []float64{0, 200} {
		random, field := rand.New(rand.NewPCG(1, 2)), make([]simulated, 2000)
		for i := range field {
			skill := 1500 + 200*random.NormFloat64()
			field[i] = simulated{[2]float64{skill - advantage/2, skill + advantage/2}, [2]Rating{Initial(), Initial()}}
		}
		// About a tenth above the figures. Without any games the error would be over 200.
		bounds := map[int]fit{20: {sideError: 150, meanError: 110}, 50: {sideError: 105, meanError: 75}, 100: {sideError: 80, meanError: 55}}
		for games := 2; games <= 100; games += 2 {
			playRound(random, field)
			if bound, measured := bounds[games]; measured {
				f := fitOf(field)
				t.Logf("tigers +%.0f, %d games: error %.0f a side, %.0f in the mean; advantage found %.0f; %.0f%% established",
					advantage, games, f.sideError, f.meanError, f.advantage, 100*f.established)
				assert.Less(t, f.sideError, bound.sideError)
				assert.Less(t, f.meanError, bound.meanError)
				assert.InDelta(t, advantage, f.advantage, 25)
			}
		}
	}
}
