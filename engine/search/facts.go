package search

import (
	"math"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search/internal/network"
)

const (
	// A fact is that a point is in one of some sets, or that a count has a value, up to maxCount.
	maxCount = 15
	// The network has a head for each side to move in each stage of the game, with and without compulsory captures.
	// The stages are the moving phase, three parts of the placing phase, and the hunt for the last goats.
	stages, huntStage = 5, 4
	// The no-capture count is told in steps of so many moves.
	quietStep = 3
	// In a score, a log-odds of 1 is worth so many points, and the weighted sum is divided by so much.
	pointsPerLogOdds = 40
	weightsDiscount  = 8
)

// describer puts positions into the network's terms.
type describer struct {
	symmetries [][]engine.Point
	// extraCaptures is how far the target is above the usual one.
	extraCaptures int
	huntsAll      bool
	facts         []uint16
}

func newDescriber(ruleSet *engine.RuleSet) describer {
	base := ruleSet.Variant().Base()
	return describer{
		symmetries: base.Board().Symmetries(), huntsAll: huntsAll(ruleSet),
		extraCaptures: ruleSet.Rules().CapturesToWin - base.DefaultRules().CapturesToWin,
	}
}

// describe returns the facts of a measured position, after so many moves without a capture. They last until the next call.
func (e *evaluator) describe(p engine.Position, quiet int, m *measures) network.Input {
	facts, first := e.facts[:0], 0
	image := e.orientation(p.Goats())
	for _, set := range [...]engine.Set{p.Goats(), p.Tigers(), m.sheltered, m.exposed, m.danger.prey} {
		for point := range set.All() {
			facts = append(facts, uint16(first+int(image[point])))
		}
		first += maxPoints
	}
	facts = append(facts, uint16(first+p.GoatsInHand()))
	first += maxPoints
	counts := func(counts ...int) {
		for _, count := range counts {
			if count > 0 {
				facts = append(facts, uint16(first+min(count, maxCount)))
			}
			first += maxCount
		}
	}
	counts(m.features[:]...)
	// The default rules add no fact, so that what was learnt under them holds for the others too.
	counts(e.extraCaptures, -e.extraCaptures, p.TigersInHand(), oneIf(e.rules.CompulsoryCapture), oneIf(e.rules.MultiJump))
	// A hunt for all the goats is often a race against the no-capture limit. The other networks haven't learnt the count.
	if e.huntsAll {
		counts(quiet / quietStep)
	}
	e.facts = facts
	stage := (p.GoatsInHand()*(huntStage-1) + e.goats - 1) / e.goats
	if 2*p.GoatsCaptured() > e.goats {
		stage = huntStage
	}
	return network.Input{Facts: facts, Head: (oneIf(e.rules.CompulsoryCapture)*stages+stage)*2 + int(p.Turn())}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// orientation returns the symmetry that puts the goats latest in reading order, so that the network learns each pattern once.
func (d *describer) orientation(goats engine.Set) (best []engine.Point) {
	highest := -1
	for _, image := range d.symmetries {
		sum := 0
		for goat := range goats.All() {
			sum += int(image[goat])
		}
		if sum > highest {
			best, highest = image, sum
		}
	}
	return best
}

// withNetwork scores a position by the network's log-odds that the tigers win and that the goats do.
// A likely win counts in full, and a remote one for next to nothing, so that a safe draw is near 0.
// A small part of the score by the weights gives the search an aim where the result is not in doubt.
func withNetwork(score int, logOdds [2]int) int {
	ramp := func(x int) int { return (x + int(math.Sqrt(float64(int64(x)*int64(x)+4*network.One*network.One)))) / 2 }
	return (ramp(logOdds[0])-ramp(logOdds[1]))*pointsPerLogOdds/network.One + score/weightsDiscount
}
