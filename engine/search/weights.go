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

// The weights were tuned by self-play (SPSA), with a captured goat held at 100.
// Bagh-Chal's placedGoats is lower than that gave, or goats far ahead settle for a draw.
var (
	baghChalWeights = weights{
		capturedGoats: 100, capturedSquared: 7, threatenedGoats: 34, tigerSteps: 5, trappedTigers: -9,
		shelteredPoints: -17, noShelter: 2, exposedGoats: 12, edgeGoats: 3, placedGoats: -6,
	}
	puliMekaWeights = weights{
		capturedGoats: 100, capturedSquared: 1, threatenedGoats: 38, tigerSteps: 11, trappedTigers: -18,
		shelteredPoints: -18, noShelter: 0, exposedGoats: 3, edgeGoats: 3, placedGoats: -4,
	}
)

func weightsOf(variant *engine.Variant) weights {
	if variant.ID() == "puli-meka" {
		return puliMekaWeights
	}
	return baghChalWeights
}
