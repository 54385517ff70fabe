package search

import "github.com/tigergoat/tigergoat/engine"

// The features of a position. Its estimate is their weighted sum.
const (
	capturedGoats   = iota
	capturedSquared // each capture makes the next one easier
	threatenedGoats // goats that a tiger could jump now
	tigerSteps      // steps open to the tigers
	trappedTigers   // tigers that can neither step nor jump
	shelteredPoints // empty points that no tiger can walk to: the goats' spare moves
	noShelter       // goats on the board if there is no such point
	exposedGoats    // lines on which a goat has an empty point on both sides
	edgeGoats       // goats on points that at most one line crosses
	placedGoats     // the phase: goats that have left the hand
	featureCount
)

type (
	features [featureCount]int
	// weights are from the tigers' side.
	weights [featureCount]int
)

var (
	baghChalWeights = weights{
		capturedGoats: 100, capturedSquared: 4, threatenedGoats: 15, tigerSteps: 3, trappedTigers: -12,
		shelteredPoints: -12, noShelter: 1, exposedGoats: 3, edgeGoats: -2, placedGoats: 2,
	}
	puliMekaWeights = weights{
		capturedGoats: 100, capturedSquared: 4, threatenedGoats: 15, tigerSteps: 6, trappedTigers: -12,
		shelteredPoints: -6, noShelter: 1, exposedGoats: 3, edgeGoats: -2, placedGoats: 2,
	}
)

func weightsOf(variant *engine.Variant) weights {
	if variant.ID() == "puli-meka" {
		return puliMekaWeights
	}
	return baghChalWeights
}
