package tournament

import "slices"

// pairRoundRobin pairs the next round of the current stage, or else the first of the next stage.
func pairRoundRobin(plan Plan, field []Entrant, played []Match) (next []Match, eliminated []string) {
	if len(played) == 0 {
		return pairStage(plan, min(plan.GroupSize, 1), split(playing(field), plan.GroupSize), nil), nil
	}
	stage := lastStage(played)
	played = inStage(played, stage)
	groups := groupsOf(field, played)
	if next = pairStage(plan, stage, groups, played); len(next) > 0 || len(groups) == 1 {
		return next, nil
	}
	through := goingOn(groups, played, plan.GroupSize)
	for _, e := range playing(field) {
		if !slices.Contains(through, e) {
			eliminated = append(eliminated, e.PlayerID)
		}
	}
	return pairStage(plan, stage+1, split(through, plan.GroupSize), nil), eliminated
}

func lastStage(played []Match) (stage int) {
	for _, m := range played {
		stage = max(stage, m.Stage)
	}
	return stage
}

func inStage(played []Match, stage int) []Match {
	return slices.DeleteFunc(slices.Clone(played), func(m Match) bool { return m.Stage != stage })
}

// split deals seeded players to the fewest groups that hold them, back and forth so that the groups are as strong.
func split(players []Entrant, size int) [][]Entrant {
	if size == 0 {
		return [][]Entrant{players}
	}
	groups := make([][]Entrant, (len(players)+size-1)/size)
	for i, e := range players {
		g := i % len(groups)
		if i/len(groups)%2 == 1 {
			g = len(groups) - 1 - g
		}
		groups[g] = append(groups[g], e)
	}
	return groups
}

// groupsOf reads the groups of the current stage from its matches, with those who have left since.
func groupsOf(field []Entrant, played []Match) [][]Entrant {
	number, count := map[string]int{}, 1
	for _, m := range played {
		number[m.Players[0]], number[m.Players[1]] = max(m.Group, 1), max(m.Group, 1)
		count = max(count, m.Group)
	}
	groups := make([][]Entrant, count)
	for _, e := range field {
		if g := number[e.PlayerID]; g > 0 {
			groups[g-1] = append(groups[g-1], e)
		}
	}
	// The last seed of an odd group sits out the first round. The first of the smallest groups is where split put them.
	for _, e := range playing(field) {
		if number[e.PlayerID] == 0 {
			smallest := 0
			for g := range groups {
				if len(groups[g]) < len(groups[smallest]) {
					smallest = g
				}
			}
			groups[smallest] = append(groups[smallest], e)
		}
	}
	return groups
}

// goingOn returns the winners of the groups, of those who still play, in the order of seeding. Level winners all go
// on, unless the next stage would be neither the last nor a quarter smaller: then the best seed of each group does.
func goingOn(groups [][]Entrant, played []Match, size int) []Entrant {
	scores := tally(played)
	var winners, bestSeeds []Entrant
	total := 0
	for _, group := range groups {
		group = playing(group)
		total += len(group)
		slices.SortStableFunc(group, func(a, b Entrant) int { return compareScores(scores[a.PlayerID], scores[b.PlayerID]) })
		for i, e := range group {
			if i == 0 {
				bestSeeds = append(bestSeeds, e)
			}
			if compareScores(scores[e.PlayerID], scores[group[0].PlayerID]) == 0 {
				winners = append(winners, e)
			}
		}
	}
	if len(winners) > size && 4*len(winners) > 3*total {
		winners = bestSeeds
	}
	return seeded(winners)
}

// pairStage returns the next round of each group that has matches left. It includes as walkovers all that is left of
// the matches of those who have gone out, or meeting them early would be an advantage.
func pairStage(plan Plan, stage int, groups [][]Entrant, played []Match) (next []Match) {
	for g, group := range groups {
		met, full := meetings(group, played), false
		for _, round := range circle(len(group)) {
			paired := false
			for _, pair := range round {
				first, second := group[pair[0]], group[pair[1]]
				result := Walkover(first.Status != Playing, second.Status != Playing)
				if met[pair[0]][pair[1]] > 0 || result == Void || result == Pending && full {
					continue
				}
				paired = paired || result == Pending
				next = append(next, Match{
					Stage: stage, Group: min(stage, 1) * (g + 1), Players: [2]string{first.PlayerID, second.PlayerID}, Results: [2]Result{result, result},
				})
			}
			full = full || paired && !plan.Together
		}
	}
	return next
}

// circle returns rounds in which each two of n players meet once. An odd number of them stand in a circle, where
// each round pairs those whose indexes have the same sum; whoever that leaves over meets the last player, if any.
// The first round is the same with and without an odd last player, who may leave before their first match.
func circle(n int) [][][2]int {
	size := n - 1 + n%2
	rounds := make([][][2]int, max(size, 0))
	for r := range rounds {
		for i := range size {
			j := (n - n%2 - 1 + r - i + size) % size
			if j == i {
				j = size
			}
			if i < j && j < n {
				rounds[r] = append(rounds[r], [2]int{i, j})
			}
		}
	}
	return rounds
}
