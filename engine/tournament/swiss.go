package tournament

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/tigergoat/tigergoat/engine/tournament/internal/matching"
)

// SwissRounds returns how many rounds a Swiss has: as many as were asked for, or for 0 enough to leave one player
// who won every match, but no more than it takes for everybody to meet.
func SwissRounds(asked, players int) int {
	players = max(players, 2)
	return min(cmp.Or(asked, bits.Len(uint(players-1))), players-1+players%2)
}

// pairSwiss pairs a round of a seeded field, from the top down with the bye last.
// There is none once all who still play have met.
func pairSwiss(field []Entrant, played []Match) (next []Match) {
	table := newSwissTable(playing(field), played)
	if table.allMet() {
		return nil
	}
	n := len(table.players)
	var bye []Match
	for i, j := range matching.Cheapest(n+n%2, table.cost) {
		switch {
		case j < i:
		case j < n:
			next = append(next, Match{Players: [2]string{table.players[i].PlayerID, table.players[j].PlayerID}})
		case table.met[i][n] == 0: // or else withdrawals have left only players who had a bye, and this one sits out
			bye = []Match{{Players: [2]string{table.players[i].PlayerID}, Results: [2]Result{FirstWins, FirstWins}}}
		}
	}
	return append(next, bye...)
}

// swissTable prices the pairs of a round. The index after the last player stands for the bye.
type swissTable struct {
	players []Entrant     // by score, then by seeding
	score   []int64       // in half points
	level   map[int64]int // how many have each score
	met     [][]int

	// Each of these costs more than any pairing can save on all those before it.
	gap, byePlace, repeat, secondBye int64
}

func newSwissTable(players []Entrant, played []Match) *swissTable {
	scores := map[string]int64{}
	for _, m := range played {
		for side, points := range m.Points() {
			scores[m.Players[side]] += int64(2 * points)
		}
	}
	slices.SortStableFunc(players, func(a, b Entrant) int { return cmp.Compare(scores[b.PlayerID], scores[a.PlayerID]) })
	t := &swissTable{players: players, level: map[int64]int{}, met: meetings(players, played)}
	mostMet := 0
	for i, e := range players {
		t.score = append(t.score, scores[e.PlayerID])
		t.level[t.score[i]]++
		mostMet = max(mostMet, slices.Max(t.met[i]))
	}
	n, spread := int64(len(players)), t.score[0]-t.score[len(players)-1]
	t.gap = n / 2 * n
	t.byePlace = t.gap * (n/2*spread*spread + 1)
	t.repeat = t.byePlace * n
	t.secondBye = t.repeat * int64(mostMet+2) // passing the bye on changes only one pair
	return t
}

func (t *swissTable) allMet() bool {
	for i := range t.players {
		if slices.Contains(t.met[i][:i], 0) {
			return false
		}
	}
	return true
}

// cost ranks pairings by, in this order: no second bye, the fewest repeats, the bye as low as can be, the least sum
// of squared gaps in score, and the top half of each score against its bottom half.
func (t *swissTable) cost(i, j int) int64 {
	if j == len(t.players) {
		return int64(min(t.met[i][j], 1))*t.secondBye + int64(j-1-i)*t.byePlace
	}
	gap, misfit := t.score[i]-t.score[j], j-i
	if gap == 0 {
		misfit -= t.level[t.score[i]] / 2
	}
	return int64(t.met[i][j])*t.repeat + gap*gap*t.gap + int64(max(misfit, -misfit))
}
