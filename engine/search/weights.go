package search

// The features of a position. Its estimate is their weighted sum.
const (
	always = iota
	tigersToMove
	capturedGoats
	anyCapture
	threatenedGoats // goats that a tiger could jump now
	tigerSteps      // steps open to the tigers
	tigerLines      // jumps that the board allows from where the tigers stand
	trappedTigers   // tigers that can neither step nor jump
	pairedTigers    // tigers next to another
	edgeTigers
	hubTigers
	nearPoints      // empty points within two steps of a tiger
	shelteredPoints // empty points that no tiger can walk to: the goats' spare moves
	anyShelter
	safePoints    // empty points where a goat would not be exposed
	exposedLines  // lines on which a goat has no goat on either side
	exposedGoats  // goats on such a line
	exposedNearby // those of them within two steps of a tiger
	frontGoats    // goats that a tiger can walk up to
	touchedGoats  // goats next to a tiger
	pinnedGoats   // goats that block a jump
	freeGoats     // other goats that can step
	noFreeGoat
	spareGoats // goats that can step and block no jump from anywhere a tiger can walk to
	anySpareGoat
	openLandings // empty points that a tiger could walk and then jump to
	loneGoats    // goats next to no other
	edgeGoats
	cornerGoats
	hubGoats
	featureCount
)

const (
	goatWorth = 100
	// Weights are finer than scores, so that blending phases loses little to rounding.
	weightsPerPoint = 4
	// A weight has a term for each phase (the start, half of the goats placed, all of them)
	// and one for each capture, up to weighedCaptures.
	phases          = 3
	terms           = phases + 1
	weighedCaptures = 4
)

type (
	features [featureCount]int
	// weights are from the tigers' side.
	weights [featureCount][terms]int
)

// blend returns how much each term counts, times goats.
func blend(inHand, captured, goats int) [terms]int {
	early, late := max(2*inHand-goats, 0), max(goats-2*inHand, 0)
	return [terms]int{early, goats - early - late, late, min(captured, weighedCaptures) * goats}
}

func (w *weights) at(inHand, captured, goats int) (blended features) {
	for i := range blended {
		for term, share := range blend(inHand, captured, goats) {
			blended[i] += w[i][term] * share
		}
		blended[i] /= goats
	}
	return blended
}
