package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// contest plays a tournament as the server would.
type contest struct {
	plan   Plan
	field  []Entrant
	played []Match
	rng    *rand.Rand
	result func(Match) Result
}

// newContest has players called "1", "2" and so on by seeding, listed in no order, whose games end at random.
func newContest(plan Plan, players int, seed uint64) *contest {
	c := &contest{plan: plan, rng: rand.New(rand.NewPCG(seed, 0))}
	for _, i := range c.rng.Perm(players) {
		c.field = append(c.field, Entrant{PlayerID: fmt.Sprint(i + 1), Status: Playing, Place: i + 1})
	}
	c.result = func(Match) Result {
		return []Result{FirstWins, FirstWins, SecondWins, SecondWins, Drawn, Void}[c.rng.IntN(6)]
	}
	return c
}

func (c *contest) entrant(id string) *Entrant {
	return &c.field[slices.IndexFunc(c.field, func(e Entrant) bool { return e.PlayerID == id })]
}

// round pairs and plays the next round, and returns it.
func (c *contest) round() []Match {
	next, eliminated := NextRound(c.plan, c.field, c.played)
	for _, id := range eliminated {
		c.entrant(id).Status = Eliminated
	}
	for i, m := range next {
		if !m.Over() {
			next[i].Results = [2]Result{c.result(m), c.result(m)}
		}
	}
	c.played = append(c.played, next...)
	return next
}

// sometimesWithdraw takes a player out one time in three.
func (c *contest) sometimesWithdraw() {
	if e := &c.field[c.rng.IntN(len(c.field))]; e.Status == Playing && c.rng.IntN(3) == 0 {
		e.Status = Withdrawn
	}
}

func always(result Result) func(Match) Result { return func(Match) Result { return result } }

func pairOf(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

func pairsOf(matches []Match) (pairs []string) {
	for _, m := range matches {
		pairs = append(pairs, m.Players[0]+"-"+m.Players[1])
	}
	return pairs
}
