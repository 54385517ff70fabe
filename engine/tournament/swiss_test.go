package tournament

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSwissRounds(t *testing.T) {
	for _, c := range []struct{ asked, players, want int }{
		{0, 0, 1}, {0, 2, 1}, {0, 3, 2}, {0, 8, 3}, {0, 9, 4}, {0, 500, 9}, {4, 100, 4}, {20, 2, 1}, {20, 5, 5}, {20, 6, 5},
	} {
		assert.Equal(t, c.want, SwissRounds(c.asked, c.players), "%+v", c)
	}
}

func TestSwissPairsTopHalfAgainstBottomHalf(t *testing.T) {
	c := newContest(Plan{Format: Swiss}, 8, 0)
	c.result = always(FirstWins)
	assert.Equal(t, []string{"1-5", "2-6", "3-7", "4-8"}, pairsOf(c.round()))
	assert.Equal(t, []string{"1-3", "2-4", "5-7", "6-8"}, pairsOf(c.round()))
	assert.Equal(t, "1-2", pairsOf(c.round())[0])
	assert.Empty(t, c.round())

	first := newContest(Plan{Format: Swiss}, 5, 0).round()
	assert.Equal(t, []string{"1-3", "2-4", "5-"}, pairsOf(first))
	assert.Equal(t, Match{Round: 1, Players: [2]string{"5"}, Results: [2]Result{FirstWins, FirstWins}}, first[2])
}

func TestSwissAfterWithdrawals(t *testing.T) {
	c := newContest(Plan{Format: Swiss, Rounds: 9}, 9, 0)
	var hadBye []string
	for range 3 {
		round := c.round()
		hadBye = append(hadBye, round[len(round)-1].Players[0])
	}
	for i, e := range c.field {
		if !slices.Contains(hadBye, e.PlayerID) {
			c.field[i].Status = Withdrawn
		}
	}
	rounds := 0
	for round := c.round(); len(round) > 0; round = c.round() {
		rounds++
		require.Len(t, round, 1, "the third has had a bye, and sits out")
	}
	assert.Positive(t, rounds)
	assert.LessOrEqual(t, rounds, 3, "it ends when the three have met")
}

// judge rates the pairings of a round by the stated priorities, apart from the code that makes them.
type judge struct {
	order  []string // from the top, then "" if one must be left over
	points map[string]float64
	met    map[[2]string]int
}

// faults are second byes, repeats, players below the bye, and squared gaps in score.
type faults [4]float64

func newJudge(c *contest) judge {
	j := judge{points: map[string]float64{}, met: map[[2]string]int{}}
	for _, m := range c.played {
		j.points[m.Players[0]] += m.Points()[0]
		j.points[m.Players[1]] += m.Points()[1]
		j.met[pairOf(m.Players[0], m.Players[1])]++
	}
	for _, e := range playing(c.field) {
		j.order = append(j.order, e.PlayerID)
	}
	slices.SortFunc(j.order, func(a, b string) int {
		return cmp.Or(cmp.Compare(j.points[b], j.points[a]), c.entrant(a).Place-c.entrant(b).Place)
	})
	if len(j.order)%2 == 1 {
		j.order = append(j.order, "")
	}
	return j
}

func (j judge) add(f faults, a, b string) faults {
	met, gap := float64(j.met[pairOf(a, b)]), j.points[a]-j.points[b]
	if b == "" {
		return faults{f[0] + met, f[1], f[2] + float64(len(j.order)-2-slices.Index(j.order, a)), f[3]}
	}
	return faults{f[0], f[1] + met, f[2], f[3] + gap*gap}
}

// fewest tries every pairing of those left.
func (j judge) fewest(left []string, sofar faults) (best faults) {
	if len(left) == 0 {
		return sofar
	}
	for i := 1; i < len(left); i++ {
		f := j.fewest(slices.Concat(left[1:i], left[i+1:]), j.add(sofar, left[0], left[i]))
		if i == 1 || slices.Compare(f[:], best[:]) < 0 {
			best = f
		}
	}
	return best
}

func TestSwissAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	forcedRepeats := 0
	for seed := range uint64(270) {
		players := 2 + int(seed%9)
		c := newContest(Plan{Format: Swiss, Rounds: SwissRounds(20, players)}, players, seed)
		for number := 1; ; number++ {
			j, round := newJudge(c), c.round()
			if len(round) == 0 {
				break
			}
			require.LessOrEqual(t, number, c.plan.Rounds)
			var got faults
			left := slices.Clone(j.order)
			for _, m := range round {
				require.Equal(t, number, m.Round)
				require.Subset(t, left, m.Players[:], "seed %d: paired twice, or after leaving", seed)
				require.False(t, m.Bye() && j.met[pairOf(m.Players[0], "")] > 0, "seed %d: a second bye", seed)
				left = slices.DeleteFunc(left, func(id string) bool { return slices.Contains(m.Players[:], id) })
				got = j.add(got, m.Players[0], m.Players[1])
			}
			if len(left) > 0 {
				require.Equal(t, []string{left[0], ""}, left)
				got = j.add(got, left[0], "")
				require.Positive(t, got[0], "seed %d: only a player who had a bye sits out", seed)
			}
			require.Equal(t, j.fewest(j.order, faults{}), got, "seed %d, round %d", seed, number)
			forcedRepeats += int(got[1])
			if seed%2 == 1 {
				c.sometimesWithdraw()
			}
		}
	}
	assert.Positive(t, forcedRepeats, "no field was hard enough")
}

func TestLargeSwissHasNoRepeatsAndIsDeterministic(t *testing.T) {
	t.Parallel()
	c := newContest(Plan{Format: Swiss, Rounds: 20}, 75, 1)
	for range 20 {
		expected, _ := NextRound(c.plan, c.field, c.played)
		slices.Reverse(c.field)
		slices.Reverse(c.played)
		round := c.round()
		require.Equal(t, pairsOf(expected), pairsOf(round))
		require.Len(t, round, (len(playing(c.field))+1)/2)
		c.sometimesWithdraw()
	}
	assert.Empty(t, c.round())
	assert.Len(t, newJudge(c).met, len(c.played), "a pair or a bye came twice")
}

// BenchmarkSwissOf500 plays the longest Swiss of the largest field, and reports how long the first two,
// the last and the slowest round took to pair.
func BenchmarkSwissOf500(b *testing.B) {
	for name, result := range map[string]Result{"random": Pending, "drawn": Drawn, "favourites": FirstWins} {
		b.Run(name, func(b *testing.B) {
			var took [20]time.Duration // the worst of each round
			for b.Loop() {
				c := newContest(Plan{Format: Swiss, Rounds: len(took)}, 500, 1)
				if result != Pending {
					c.result = always(result)
				}
				for round := range took {
					if round == 10 {
						c.field[0].Status = Withdrawn // so that half the rounds have a bye
					}
					start := time.Now()
					require.Len(b, c.round(), 250)
					took[round] = max(took[round], time.Since(start))
				}
			}
			for unit, d := range map[string]time.Duration{
				"ms/round-1": took[0], "ms/round-2": took[1], "ms/round-20": took[19], "ms/slowest-round": slices.Max(took[:]),
			} {
				b.ReportMetric(float64(d.Milliseconds()), unit)
			}
		})
	}
}
