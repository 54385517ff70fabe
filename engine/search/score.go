package search

import "github.com/tigergoat/tigergoat/engine"

// Win is the score of a game that the tigers have won. Scores are from the tigers'
// side, about 100 a goat and 0 for a level game. A win proven within some plies is
// ±(Win − plies), and estimates stay within ±3000.
const Win = 10000

const (
	maxEstimate = 3000
	infinity    = Win + 1
)

// Value is the result with best play, where the search proved it.
type Value string

// The values. Unproven says that the score is an estimate.
const (
	Unproven  Value = ""
	TigersWin Value = "tigers"
	GoatsWin  Value = "goats"
	Draw      Value = "draw"
)

func decisive(score int) bool { return score > maxEstimate || score < -maxEstimate }

func pliesToEnd(decisiveScore int) int { return Win - max(decisiveScore, -decisiveScore) }

// forSide turns a score from the tigers' side to the given one, or back.
func forSide(side engine.Side, score int) int {
	if side == engine.Goats {
		return -score
	}
	return score
}

// sooner brings a decisive score closer to the end of the game by some plies.
func sooner(score, plies int) int {
	switch {
	case score > maxEstimate:
		return score + plies
	case score < -maxEstimate:
		return score - plies
	}
	return score
}
