package search

import "github.com/tigergoat/tigergoat/engine"

// stepsOfTigerInHand keeps placing a tiger from looking like a gain in mobility.
const stepsOfTigerInHand = 3

// evaluator judges positions of one rule set without searching.
type evaluator struct {
	geometry
	rules   engine.Rules
	goats   int
	weights weights
	// level is the weighted sum at the start, which counts as 0.
	level int
}

func newEvaluator(ruleSet *engine.RuleSet) evaluator {
	variant := ruleSet.Variant()
	e := evaluator{
		geometry: newGeometry(variant.Board()),
		rules:    ruleSet.Rules(),
		goats:    variant.Goats(),
		weights:  weightsOf(variant),
	}
	start, _ := e.estimate(ruleSet.Start())
	e.level = forSide(ruleSet.Start().Turn(), start)
	return e
}

// threats are the single jumps open to the tigers.
type threats struct {
	prey, landings engine.Set
}

// answeredBy reports whether a goat's move flees from a jump or blocks one.
func (t threats) answeredBy(m engine.Move) bool {
	return t.landings.Has(m.To()) || t.prey.Has(m.From())
}

func (e *evaluator) threats(p engine.Position) threats {
	if p.TigersInHand() > 0 {
		return threats{}
	}
	var all threats
	empty := e.empty(p)
	for tiger := range p.Tigers().All() {
		t := e.jumpsFrom(tiger, p.Goats(), empty)
		all = threats{all.prey | t.prey, all.landings | t.landings}
	}
	return all
}

// hasLost reports whether the side to move has lost, without listing its moves.
func (e *evaluator) hasLost(p engine.Position) bool {
	empty := e.empty(p)
	if p.Turn() == engine.Tigers {
		return p.TigersInHand() == 0 && e.around(p.Tigers())&empty == 0 && e.threats(p).prey == 0
	}
	return p.GoatsCaptured() >= e.rules.CapturesToWin || p.GoatsInHand() == 0 && e.around(p.Goats())&empty == 0
}

// estimate returns the score for the side to move, and the threats met on the way.
func (e *evaluator) estimate(p engine.Position) (int, threats) {
	var f features
	danger := e.measure(p, &f)
	sum := -e.level
	for i := range f {
		sum += f[i] * e.weights[i]
	}
	// The margin is for the goat that quiesce may take off.
	limit := maxEstimate - e.weights[capturedGoats]
	return forSide(p.Turn(), min(max(sum, -limit), limit)), danger
}

func (e *evaluator) measure(p engine.Position, f *features) threats {
	goats, empty := p.Goats(), e.empty(p)
	var danger threats
	for tiger := range p.Tigers().All() {
		steps, t := e.neighbours[tiger]&empty, e.jumpsFrom(tiger, goats, empty)
		danger = threats{danger.prey | t.prey, danger.landings | t.landings}
		f[tigerSteps] += steps.Len()
		if steps|t.prey == 0 {
			f[trappedTigers]++
		}
	}
	if p.TigersInHand() > 0 {
		danger = threats{}
		f[tigerSteps] += stepsOfTigerInHand * p.TigersInHand()
	} else {
		f[shelteredPoints] = (empty &^ e.flood(p.Tigers()|danger.landings, empty)).Len()
	}
	if f[shelteredPoints] == 0 {
		f[noShelter] = goats.Len()
	}
	f[capturedGoats] = p.GoatsCaptured()
	f[capturedSquared] = p.GoatsCaptured() * p.GoatsCaptured()
	f[threatenedGoats] = danger.prey.Len()
	f[exposedGoats] = e.exposures(goats, empty)
	f[edgeGoats] = (goats & e.edge).Len()
	f[placedGoats] = e.goats - p.GoatsInHand()
	return danger
}
