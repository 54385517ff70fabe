package search

import (
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search/internal/network"
)

// stepsOfTigerInHand keeps placing a tiger from looking like a gain in mobility.
const stepsOfTigerInHand = 3

// evaluator judges positions of one rule set without searching.
type evaluator struct {
	geometry
	describer
	rules engine.Rules
	goats int
	// weights is indexed by the goats in hand and the captures.
	weights [][weighedCaptures + 1]features
	// network is set only while Hard searches, and only under rules that it has seen.
	network *network.Network
}

func newEvaluator(ruleSet *engine.RuleSet) evaluator {
	variant := ruleSet.Variant()
	e := evaluator{
		geometry:  newGeometry(variant.Board()),
		describer: newDescriber(ruleSet),
		rules:     ruleSet.Rules(),
		goats:     variant.Goats(),
	}
	e.weights = make([][weighedCaptures + 1]features, e.goats+1)
	for inHand := range e.weights {
		for captured := range e.weights[inHand] {
			e.weights[inHand][captured] = fittedFor(variant).weights.at(inHand, captured, e.goats)
		}
	}
	// The start counts as 0 under any rules. The correction fades as the goats are placed.
	var m measures
	e.measure(ruleSet.Start(), &m)
	start := e.sum(ruleSet.Start(), &m)
	for inHand := range e.weights {
		for captured := range e.weights[inHand] {
			e.weights[inHand][captured][always] -= start * inHand / e.goats
		}
	}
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
func (e *evaluator) estimate(n node) (int, threats) {
	p := n.position
	var m measures
	e.measure(p, &m)
	score := e.sum(p, &m) / weightsPerPoint
	if e.network != nil {
		score = withNetwork(score, e.network.Answer(e.describe(p, n.quiet, &m)))
	}
	// The margin is for the goat that quiesce may take off.
	const limit = maxEstimate - goatWorth
	return forSide(p.Turn(), min(max(score, -limit), limit)), m.danger
}

func (e *evaluator) sum(p engine.Position, m *measures) (sum int) {
	weights := &e.weights[p.GoatsInHand()][min(p.GoatsCaptured(), weighedCaptures)]
	for i, f := range &m.features {
		sum += f * weights[i]
	}
	return sum
}

// measures is what the evaluation reads off a position.
type measures struct {
	features features
	danger   threats
	// The points that shelteredPoints and exposedGoats count.
	sheltered, exposed engine.Set
}

func (e *evaluator) measure(p engine.Position, m *measures) {
	f := &m.features
	tigers, goats, empty := p.Tigers(), p.Goats(), e.empty(p)
	var danger threats
	for tiger := range tigers.All() {
		steps, t := e.neighbours[tiger]&empty, e.jumpsFrom(tiger, goats, empty)
		danger = threats{danger.prey | t.prey, danger.landings | t.landings}
		f[tigerSteps] += steps.Len()
		f[tigerLines] += len(e.jumps[tiger])
		if steps|t.prey == 0 {
			f[trappedTigers]++
		}
	}
	reach := empty
	if p.TigersInHand() > 0 {
		danger = threats{}
		f[tigerSteps] += stepsOfTigerInHand * p.TigersInHand()
	} else {
		reach = e.flood(tigers|danger.landings, empty)
	}
	f[shelteredPoints] = (empty &^ reach).Len()
	f[anyShelter] = min(f[shelteredPoints], 1)
	f[always] = 1
	if p.Turn() == engine.Tigers {
		f[tigersToMove] = 1
	}
	f[capturedGoats] = p.GoatsCaptured()
	f[anyCapture] = min(p.GoatsCaptured(), 1)
	f[threatenedGoats] = danger.prey.Len()

	beside := e.around(tigers)
	near := tigers | beside&empty
	open, lines := e.between(empty|tigers, goats)
	f[exposedLines] = lines
	f[exposedGoats] = (open & goats).Len()
	f[exposedNearby] = (open & goats & e.around(near)).Len()
	f[safePoints] = (empty &^ open).Len()
	f[nearPoints] = (e.around(near) & empty).Len()
	f[frontGoats] = (goats & e.around(reach)).Len()
	f[touchedGoats] = (goats & beside).Len()
	pinned, behind := e.beyond(tigers, goats), e.beyond(reach, goats)
	mobile := goats & e.around(empty)
	f[pinnedGoats] = (goats & pinned).Len()
	f[freeGoats] = (mobile &^ pinned).Len()
	f[noFreeGoat] = 1 - min(f[freeGoats], 1)
	f[spareGoats] = (mobile &^ behind).Len()
	f[anySpareGoat] = min(f[spareGoats], 1)
	f[openLandings] = (empty & behind).Len()
	f[loneGoats] = (goats &^ e.around(goats)).Len()
	f[edgeGoats] = (goats & e.edge).Len()
	f[cornerGoats] = (goats & e.corners).Len()
	f[hubGoats] = (goats & e.hubs).Len()
	f[pairedTigers] = (tigers & beside).Len()
	f[edgeTigers] = (tigers & e.edge).Len()
	f[hubTigers] = (tigers & e.hubs).Len()
	m.danger, m.sheltered, m.exposed = danger, empty&^reach, open&goats
}
