package tournament

import (
	"cmp"
	"slices"
)

// Plan is what decides a tournament's rounds.
type Plan struct {
	Format    Format
	Rounds    int  // of a Swiss, from SwissRounds
	GroupSize int  // the most players in a group of a round robin, from 3, or 0 for no groups
	Together  bool // all of a group's matches are one round
}

// NextRound pairs the round after the matches played, which must be over. It also names the players whom the end
// of a stage puts out, who must be Eliminated in later calls. If it returns no matches, the tournament is over.
// A ladder has no rounds.
func NextRound(plan Plan, field []Entrant, played []Match) (next []Match, eliminated []string) {
	field = seeded(field)
	if len(playing(field)) < 2 {
		return nil, nil
	}
	round := 1
	for _, m := range played {
		round = max(round, m.Round+1)
	}
	switch {
	case plan.Format == RoundRobin:
		next, eliminated = pairRoundRobin(plan, field, played)
	case plan.Format == Swiss && round <= cmp.Or(plan.Rounds, SwissRounds(0, len(field))):
		next = pairSwiss(field, played)
	}
	for i := range next {
		next[i].Round = round
	}
	return next, eliminated
}

// seeded returns a copy of the field in the order of places.
func seeded(field []Entrant) []Entrant {
	return slices.SortedStableFunc(slices.Values(field), func(a, b Entrant) int { return cmp.Compare(a.Place, b.Place) })
}

func playing(field []Entrant) []Entrant {
	return slices.DeleteFunc(slices.Clone(field), func(e Entrant) bool { return e.Status != Playing })
}

// meetings counts the matches between each two of the players, by their indexes. A player's byes count as
// meetings with the index after the last.
func meetings(players []Entrant, played []Match) [][]int {
	index := map[string]int{"": len(players)}
	for i, e := range players {
		index[e.PlayerID] = i
	}
	met := make([][]int, len(players)+1)
	for i := range met {
		met[i] = make([]int, len(met))
	}
	for _, m := range played {
		i, first := index[m.Players[0]]
		j, second := index[m.Players[1]]
		if first && second {
			met[i][j]++
			met[j][i]++
		}
	}
	return met
}
