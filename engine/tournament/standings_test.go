package tournament

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func linesOf(table []Standing) (lines []string) {
	for _, s := range table {
		lines = append(lines, fmt.Sprintf("%d. %s %v (+%d =%d -%d) %v %v",
			s.Rank, s.PlayerID, s.Points, s.Wins, s.Draws, s.Losses, s.SonnebornBerger, s.Buchholz))
	}
	return lines
}

func TestStandings(t *testing.T) {
	meeting := func(first, second string, a, b Result) Match {
		return Match{Players: [2]string{first, second}, Results: [2]Result{a, b}}
	}
	for name, c := range map[string]struct {
		played []Match
		want   []string
	}{
		"before any result": {
			[]Match{meeting("1", "2", Pending, Pending)},
			[]string{"1. 1 0 (+0 =0 -0) 0 0", "1. 2 0 (+0 =0 -0) 0 0", "1. 3 0 (+0 =0 -0) 0 0", "1. 4 0 (+0 =0 -0) 0 0"},
		},
		"level players share a rank": {
			[]Match{meeting("1", "2", Drawn, Pending), meeting("3", "4", SecondWins, Void)},
			[]string{"1. 4 1 (+1 =0 -0) 0 0", "2. 1 0.5 (+0 =1 -0) 0.25 0.5", "2. 2 0.5 (+0 =1 -0) 0.25 0.5", "4. 3 0 (+0 =0 -1) 0 1"},
		},
		"Sonneborn-Berger decides": {
			[]Match{meeting("1", "3", FirstWins, FirstWins), meeting("2", "4", FirstWins, SecondWins), meeting("1", "4", SecondWins, SecondWins), meeting("2", "3", Drawn, Drawn)},
			[]string{"1. 4 3 (+3 =0 -1) 6 4", "2. 2 2 (+1 =2 -1) 4 4", "3. 1 2 (+2 =0 -2) 2 4", "4. 3 1 (+0 =2 -2) 2 4"},
		},
		"Buchholz decides, and a bye adds to neither": {
			[]Match{meeting("3", "", FirstWins, FirstWins), meeting("4", "2", FirstWins, FirstWins)},
			[]string{"1. 3 2 (+2 =0 -0) 0 0", "1. 4 2 (+2 =0 -0) 0 0", "3. 2 0 (+0 =0 -2) 0 2", "4. 1 0 (+0 =0 -0) 0 0"},
		},
	} {
		assert.Equal(t, c.want, linesOf(Standings(Swiss, newContest(Plan{}, 4, 0).field, c.played)), name)
	}
}

func TestStandingsOfALadderGoByPlace(t *testing.T) {
	field := []Entrant{{"gone", Withdrawn, 0}, {"second", Playing, 2}, {"first", Playing, 1}}
	played := []Match{{Players: [2]string{"second", "gone"}, Results: [2]Result{FirstWins, FirstWins}}}
	assert.Equal(t, []string{"1. first 0 (+0 =0 -0) 0 0", "2. second 2 (+2 =0 -0) 0 0", "3. gone 0 (+0 =0 -2) 0 2"},
		linesOf(Standings(Ladder, field, played)))
}
