package search

import "github.com/tigergoat/tigergoat/engine"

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
	phases, terms   = 3, 4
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

func weightsOf(variant *engine.Variant) *weights {
	if variant.ID() == "puli-meka" {
		return &puliMekaWeights
	}
	return &baghChalWeights
}

// TestFit prints these weights, a row for each feature, by regression against the solved games.
var baghChalWeights = weights{
	always:          {290, -92, -9, 18},
	tigersToMove:    {163, 196, 142, -10},
	capturedGoats:   {25, 10, 18, -4},
	anyCapture:      {92, 45, 135, 18},
	threatenedGoats: {61, 62, 60, 0},
	tigerSteps:      {9, 11, 38, -6},
	tigerLines:      {-26, 4, 9, 0},
	trappedTigers:   {-55, -47, -54, 0},
	pairedTigers:    {22, -12, 13, 3},
	edgeTigers:      {-35, -69, -78, 21},
	hubTigers:       {27, 34, 26, -17},
	nearPoints:      {-7, 21, -4, 21},
	shelteredPoints: {-70, -92, -33, 2},
	anyShelter:      {-38, -49, -14, -15},
	safePoints:      {-75, -75, -54, 3},
	exposedLines:    {194, 206, 123, -8},
	exposedGoats:    {-44, -72, -72, 0},
	exposedNearby:   {1, -30, -37, 52},
	frontGoats:      {5, -60, -9, -5},
	touchedGoats:    {-25, -13, -48, 14},
	pinnedGoats:     {-22, -42, -3, 1},
	freeGoats:       {-9, -17, -49, 9},
	noFreeGoat:      {38, 42, 48, -82},
	spareGoats:      {7, 20, 1, -4},
	anySpareGoat:    {-116, -113, -102, -11},
	openLandings:    {0, -13, -8, -11},
	loneGoats:       {34, 24, 50, -10},
	edgeGoats:       {45, 113, 50, -11},
	cornerGoats:     {-119, -158, -100, 22},
	hubGoats:        {-121, -91, -56, 20},
}

var puliMekaWeights = weights{
	always:          {-963, -869, -449, -221},
	tigersToMove:    {333, 303, 140, 22},
	capturedGoats:   {278, 309, 254, 92},
	anyCapture:      {325, 316, 333, -221},
	threatenedGoats: {210, 201, 130, 30},
	tigerSteps:      {20, 52, 79, -22},
	tigerLines:      {112, 105, 92, -18},
	trappedTigers:   {-49, -58, -37, -43},
	pairedTigers:    {-10, 25, 23, -12},
	edgeTigers:      {-206, -228, -167, 34},
	hubTigers:       {179, 147, 174, -21},
	nearPoints:      {15, -9, -42, 21},
	shelteredPoints: {-46, -25, -95, 18},
	anyShelter:      {158, 169, 118, -21},
	safePoints:      {-151, -178, -88, 20},
	exposedLines:    {117, 198, 97, -15},
	exposedGoats:    {-4, -3, -64, 5},
	exposedNearby:   {15, 49, 9, 26},
	frontGoats:      {-198, -196, -159, 40},
	touchedGoats:    {-27, -41, -4, 3},
	pinnedGoats:     {-89, -98, -17, 2},
	freeGoats:       {-24, -38, -9, 1},
	noFreeGoat:      {259, 259, 259, -78},
	spareGoats:      {47, -30, -37, -2},
	anySpareGoat:    {-10, -19, -68, -56},
	openLandings:    {-41, 8, 18, 8},
	loneGoats:       {7, -33, -24, -3},
	edgeGoats:       {230, 223, 93, -32},
	cornerGoats:     {83, 61, 76, -5},
	hubGoats:        {-249, -254, -137, 24},
}
