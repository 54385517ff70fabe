package tournament

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRoundRobinTakesTheFewestRounds(t *testing.T) {
	for players := 2; players <= 20; players++ {
		c, rounds := newContest(Plan{Format: RoundRobin}, players, 0), 0
		for round := c.round(); len(round) > 0; round = c.round() {
			rounds++
			require.Len(t, round, players/2)
		}
		assert.Equal(t, players-1+players%2, rounds)

		c = newContest(Plan{Format: RoundRobin, Together: true}, players, 0)
		assert.Len(t, c.round(), players*(players-1)/2)
		assert.Empty(t, c.round())
	}
}

func groupsInTable(c *contest) map[int][]int {
	groups := map[int][]int{}
	for _, line := range Standings(RoundRobin, c.field, c.played) {
		if line.Stage == lastStage(c.played) {
			groups[line.Group] = append(groups[line.Group], line.Place)
			slices.Sort(groups[line.Group])
		}
	}
	return groups
}

func TestGroupWinnersGoOn(t *testing.T) {
	c := newContest(Plan{Format: RoundRobin, GroupSize: 4}, 10, 0)
	c.result = always(SecondWins) // the lower seed
	c.round()
	assert.Equal(t, map[int][]int{1: {1, 6, 7}, 2: {2, 5, 8}, 3: {3, 4, 9, 10}}, groupsInTable(c), "7 and 8 sit out, and have a group")
	c.round()
	c.round()
	c.entrant("10").Status = Withdrawn
	for len(c.round()) > 0 {
		assert.Equal(t, map[int][]int{1: {7, 8, 9}}, groupsInTable(c))
	}
	table := Standings(RoundRobin, c.field, c.played)
	assert.Equal(t, Standing{Entrant: Entrant{"9", Playing, 9}, Rank: 1, Stage: 2, Group: 1, Wins: 4, Points: 4, SonnebornBerger: 4, Buchholz: 2}, table[0])
	assert.Equal(t, Entrant{"7", Playing, 7}, table[2].Entrant, "last in the final is above all who missed it")
	assert.Equal(t, Entrant{"10", Withdrawn, 10}, table[3].Entrant)
	assert.Equal(t, Eliminated, table[4].Status)
}

func TestWhenOneMeetsAPlayerWhoLeavesDoesNotMatter(t *testing.T) {
	c := newContest(Plan{Format: RoundRobin}, 4, 0)
	c.result = func(m Match) Result {
		if m.Players[1] == "4" {
			return FirstWins
		}
		return Drawn
	}
	c.round()
	c.entrant("4").Status = Withdrawn
	for len(c.round()) > 0 {
		continue
	}
	for _, line := range Standings(RoundRobin, c.field, c.played)[:3] {
		assert.Equal(t, [2]float64{1, 4}, [2]float64{float64(line.Rank), line.Points})
	}
}

func TestLevelWinners(t *testing.T) {
	c := newContest(Plan{Format: RoundRobin, GroupSize: 3, Together: true}, 9, 0)
	c.result = func(m Match) Result {
		if m.Stage == 1 && m.Group > 1 {
			return FirstWins
		}
		return Drawn
	}
	c.round()
	c.round()
	assert.Equal(t, map[int][]int{1: {1, 6, 7}, 2: {2, 3}}, groupsInTable(c), "all of a level group go on")
	c.round()
	assert.Equal(t, map[int][]int{1: {1, 2}}, groupsInTable(c), "when the field would not shrink, seeding decides")
	assert.Empty(t, c.round())
}

func TestRoundRobinsEndWithEverybodyHavingMetOnce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		size, players := []int{0, 3, 4, 5, 8}[seed%5], 2+int(seed%19)
		if size > 0 {
			players += int(seed % 23)
		}
		c := newContest(Plan{Format: RoundRobin, GroupSize: size, Together: seed%3 == 0}, players, seed)
		if seed%7 == 0 {
			c.result = always(Drawn)
		}
		for number := 1; ; number++ {
			c.sometimesWithdraw()
			stage, groups := lastStage(c.played), groupsInTable(c)
			stayed := playing(c.field)
			round := c.round()
			if number > 1 && (len(round) == 0 || round[0].Stage != stage) {
				requireAllMet(t, stayed, groups, inStage(c.played, stage))
			}
			if len(round) == 0 {
				require.True(t, len(playing(c.field)) < 2 || len(groups) == 1, "seed %d: it ended without a final", seed)
				break
			}
			require.Less(t, number, 100, "seed %d: it doesn't end", seed)
			busy := map[string]bool{}
			for _, m := range round {
				require.Equal(t, number, m.Round)
				require.Equal(t, size > 0, m.Stage > 0 && m.Group > 0)
				if first, second := c.entrant(m.Players[0]).Status == Playing, c.entrant(m.Players[1]).Status == Playing; first != second {
					require.Equal(t, first, m.Points()[0] == 2, "seed %d: a walkover is for who stayed", seed)
					require.Equal(t, second, m.Points()[1] == 2, "seed %d: a walkover is for who stayed", seed)
					continue
				}
				for _, id := range m.Players {
					require.Equal(t, Playing, c.entrant(id).Status)
					require.False(t, busy[id], "seed %d: two opponents in a round", seed)
					busy[id] = !c.plan.Together
				}
			}
			for _, group := range groupsInTable(c) {
				require.True(t, size == 0 || len(group) <= size, "seed %d: a group of %d", seed, len(group))
			}
		}
	}
}

// requireAllMet holds a stage's matches against its groups, which list places.
func requireAllMet(t *testing.T, stayed []Entrant, groups map[int][]int, matches []Match) {
	t.Helper()
	met := map[[2]string]int{}
	for _, m := range matches {
		met[pairOf(m.Players[0], m.Players[1])]++
	}
	require.Len(t, met, len(matches), "a pair met twice")
	groupOf := map[int]int{}
	for number, places := range groups {
		for _, place := range places {
			groupOf[place] = number
		}
	}
	for i, a := range stayed {
		for _, b := range stayed[:i] {
			if together := groupOf[a.Place] == groupOf[b.Place]; together != (met[pairOf(a.PlayerID, b.PlayerID)] == 1) {
				t.Fatalf("%v and %v in the groups %v after %v", a, b, groups, pairsOf(matches))
			}
		}
	}
}
