package rating

import (
	"math"
	"time"
)

// Outcome is how a game went for a player.
type Outcome string

// The outcomes.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
	Void Outcome = "void" // it counts for nothing
)

func (o Outcome) games() int {
	if o == Void {
		return 0
	}
	return 1
}

// Against returns the rating after one game.
func (r Rating) Against(opponent Rating, outcome Outcome) Rating {
	switch outcome {
	case Win:
		return r.After(Game{opponent, 1})
	case Draw:
		return r.After(Game{opponent, 0.5})
	case Loss:
		return r.After(Game{opponent, 0})
	}
	return r
}

// Record is a player's rating on one side of one variant, as their last game left it.
type Record struct {
	Rating
	Games    int
	PlayedAt time.Time // zero before the first game
}

// NewRecord is the record of somebody who has not played.
func NewRecord() Record { return Record{Rating: Initial()} }

// At returns the rating at a time, widened by the time since the last game.
func (r Record) At(now time.Time) Rating { return r.Idle(now.Sub(r.PlayedAt)) }

// Count returns the record after a game.
func (r Record) Count(opponent Rating, outcome Outcome, at time.Time) Record {
	r.Rating, r.Games = r.At(at).Against(opponent, outcome), r.Games+outcome.games()
	if at.After(r.PlayedAt) {
		r.PlayedAt = at
	}
	return r
}

// Correct returns the record after the outcome of a game between two ratings has changed. It adds the difference between
// what the game gives now and what it gave, which is exact if no game has counted since. Later games are not replayed.
func (r Record) Correct(own, opponent Rating, was, is Outcome) Record {
	gave, gives := own.Against(opponent, was), own.Against(opponent, is)
	r.Value += gives.Value - gave.Value
	r.Volatility *= gives.Volatility / gave.Volatility
	// What games add up is not the deviation but its inverse square.
	precision := 1/square(r.Deviation) + 1/square(gives.Deviation) - 1/square(gave.Deviation)
	r.Deviation = 1 / math.Sqrt(max(precision, 1/square(maxDeviation)))
	r.Games += is.games() - was.games()
	return r
}
