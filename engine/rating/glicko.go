// Package rating is Glickman's Glicko-2 system, with a rating period for each game.
package rating

import (
	"math"
	"time"
)

const (
	// tau limits how fast a volatility can change.
	tau = 0.5
	// scale is how many rating points make one unit of the system's own scale.
	scale = 173.7178
	// tolerance ends the search for a volatility.
	tolerance = 1e-6

	maxDeviation         = 350
	provisionalDeviation = 110
	// idlePeriod is how much time widens a deviation as a rating period without a game would.
	idlePeriod = 7 * 24 * time.Hour
)

// Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Initial is the rating of somebody who has not played.
func Initial() Rating { return Rating{Value: 1500, Deviation: maxDeviation, Volatility: 0.06} }

// Provisional reports whether the rating is too uncertain to rank by.
func (r Rating) Provisional() bool { return r.Deviation > provisionalDeviation }

// Game is a game of a rating period. Its score is 1 for a win, ½ for a draw and 0 for a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

// After returns the rating at the end of a period.
func (r Rating) After(games ...Game) Rating {
	if len(games) == 0 {
		return r.Idle(idlePeriod)
	}
	var information, surprise float64
	for _, game := range games {
		weight := 1 / math.Sqrt(1+3*square(game.Opponent.Deviation/scale/math.Pi))
		lead := weight * (r.Value - game.Opponent.Value) / scale
		// The second is 1 - expected, which a subtraction would round to 0 for a great lead.
		expected, unexpected := 1/(1+math.Exp(-lead)), 1/(1+math.Exp(lead))
		information += square(weight) * expected * unexpected
		surprise += weight * (game.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	variance := 1 / (1/(square(r.Deviation/scale)+square(volatility)) + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), maxDeviation),
		Volatility: volatility,
	}
}

// nextVolatility is the paper's step 5, for its v and Δ. It finds the root of f by the Illinois algorithm.
func (r Rating) nextVolatility(v, delta float64) float64 {
	start, spread := math.Log(square(r.Volatility)), square(r.Deviation/scale)+v
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(square(delta)-spread-ex)/(2*square(spread+ex)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if square(delta) > spread {
		b = math.Log(square(delta) - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

// Idle returns the rating after a time without games.
func (r Rating) Idle(d time.Duration) Rating {
	if d > 0 {
		periods := float64(d) / float64(idlePeriod)
		r.Deviation = min(math.Sqrt(square(r.Deviation)+periods*square(scale*r.Volatility)), maxDeviation)
	}
	return r
}

// EstablishedFor returns how much idle time makes the rating provisional, up to a century.
func (r Rating) EstablishedFor() time.Duration {
	const century = 5218 // periods
	periods := (square(provisionalDeviation) - square(r.Deviation)) / square(scale*r.Volatility)
	return time.Duration(max(0, min(periods, century)) * float64(idlePeriod))
}

func square(x float64) float64 { return x * x }
