package tournament

import (
	"cmp"
	"maps"
	"slices"
)

// Standing is a player's line in the table. In a round robin with groups, the figures are those of the last stage
// that the player reached.
type Standing struct {
	Entrant
	Rank                int // from 1; level players share one, and the next ranks are left out
	Stage, Group        int
	Wins, Draws, Losses int // games
	Points              float64
	SonnebornBerger     float64 // the points taken from each opponent times that opponent's total
	Buchholz            float64 // the sum of the opponents' totals
}

// Standings ranks the field by stage reached, points, Sonneborn-Berger and Buchholz, and lists level players by
// seeding. A ladder ranks by place, with those who have left it last. Games count as they end.
func Standings(format Format, field []Entrant, played []Match) []Standing {
	field = seeded(field)
	last := lastStage(played)
	lines := map[string]Standing{}
	for stage := range last + 1 {
		maps.Copy(lines, tally(inStage(played, stage)))
	}
	if last > 0 {
		for g, group := range groupsOf(field, inStage(played, last)) {
			for _, e := range group {
				if lines[e.PlayerID].Stage != last { // sitting out its first round
					lines[e.PlayerID] = Standing{Stage: last, Group: g + 1}
				}
			}
		}
	}

	table := make([]Standing, len(field))
	for i, e := range field {
		table[i] = lines[e.PlayerID]
		table[i].Entrant = e
	}
	compare := compareScores
	if format == Ladder {
		compare = comparePlaces
	}
	slices.SortStableFunc(table, compare)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// compareScores puts the better line first. The figures are multiples of a quarter, so they compare exactly.
func compareScores(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Stage, a.Stage), cmp.Compare(b.Points, a.Points),
		cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), cmp.Compare(b.Buchholz, a.Buchholz))
}

func comparePlaces(a, b Standing) int {
	switch {
	case a.Status == Playing && b.Status == Playing:
		return cmp.Compare(a.Place, b.Place)
	case a.Status == Playing:
		return -1
	case b.Status == Playing:
		return 1
	}
	return 0
}

// tally adds up the matches of one stage for each player in them. A bye has no opponent to count in the tie-breaks.
func tally(played []Match) map[string]Standing {
	lines := map[string]Standing{}
	for _, m := range played {
		for side, id := range m.Players {
			line := lines[id]
			line.Stage, line.Group = m.Stage, m.Group
			line.Points += m.Points()[side]
			for _, result := range m.Results {
				switch result {
				case Drawn:
					line.Draws++
				case [2]Result{FirstWins, SecondWins}[side]:
					line.Wins++
				case FirstWins, SecondWins:
					line.Losses++
				}
			}
			lines[id] = line
		}
	}
	delete(lines, "")
	for _, m := range played {
		if m.Bye() || m.Results == [2]Result{Pending, Pending} {
			continue
		}
		for side, id := range m.Players {
			line, total := lines[id], lines[m.Players[1-side]].Points
			line.SonnebornBerger += m.Points()[side] * total
			line.Buchholz += total
			lines[id] = line
		}
	}
	return lines
}
