package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
)

// Level is how well the computer plays.
type Level string

// The levels. Any other plays as Hard.
const (
	Easy   Level = "easy"   // looks at the reply to its move, and sometimes forgets to
	Medium Level = "medium" // sees short combinations
	Hard   Level = "hard"   // searches as deep as its budget allows, and judges by a network where there is one
)

const (
	easyDepth, easyWhim     = 1, 280
	easyLapseOneIn          = 5
	mediumDepth, mediumWhim = 3, 120
	openingGoats            = 3
	openingWhim             = 8
	// repeatPenalty makes the side that is ahead try something new.
	repeatPenalty = 15
)

// style returns how many plies to search, and the most that chance adds to a move.
func (s *Searcher) style(level Level, p engine.Position, random *rand.Rand) (depth, whim int) {
	switch {
	case level == Easy && random.IntN(easyLapseOneIn) == 0:
		return 0, easyWhim
	case level == Easy:
		return easyDepth, easyWhim
	case level == Medium:
		return mediumDepth, mediumWhim
	case s.evaluator.goats-p.GoatsInHand() < openingGoats:
		return maxDepth, openingWhim
	}
	return maxDepth, 0
}

// candidate is a move at the root, scored for the mover.
type candidate struct {
	move        engine.Move
	score, bias int
}

func (c candidate) appeal() int {
	if decisive(c.score) {
		return c.score
	}
	return min(max(c.score+c.bias, -maxEstimate), maxEstimate)
}

// toBeat returns a score at or below which c appeals no more than rival.
func (c candidate) toBeat(rival candidate) int {
	if decisive(rival.score) {
		return rival.score
	}
	return min(max(rival.appeal()-c.bias, -maxEstimate), maxEstimate)
}

// Choose returns a move for a game that is not over, and its score from the tigers'
// side. It stops after the given number of nodes or when ctx ends, and the move is
// legal even if that is at once.
func (s *Searcher) Choose(
	ctx context.Context, game engine.Game, level Level, nodes int, random *rand.Rand,
) (move engine.Move, score int) {
	best, _ := s.choose(ctx, game, level, nodes, random)
	return best.move, forSide(game.Position().Turn(), best.score)
}

func (s *Searcher) choose(
	ctx context.Context, game engine.Game, level Level, nodes int, random *rand.Rand,
) (best candidate, depth int) {
	root := s.begin(ctx, game, nodes)
	if level != Easy && level != Medium {
		s.evaluator.network = networkFor(s.ruleSet)
	}
	deepest, whim := s.style(level, root.position, random)
	candidates := s.candidates(root, whim, random)
	if len(candidates) == 0 {
		return candidate{}, 0
	}
	if len(candidates) == 1 {
		// A forced move is searched only for its score.
		deepest = min(deepest, 2*mediumDepth)
	}
	for depth < deepest && !shortestWinKnown(candidates[0].score, depth) {
		if s.promoteBest(root, candidates, depth+1); s.stopped {
			break
		}
		depth++
	}
	return candidates[0], depth
}

// shortestWinKnown reports whether the search has gone as deep as the win it found.
func shortestWinKnown(score, depth int) bool { return decisive(score) && pliesToEnd(score) <= depth }

func (s *Searcher) candidates(root node, whim int, random *rand.Rand) []candidate {
	moves := s.generate(root).moves
	candidates := make([]candidate, len(moves))
	for i, at := range random.Perm(len(moves)) {
		child := root.after(moves[i])
		reply, _ := s.glance(child)
		c := candidate{move: moves[i], score: -reply, bias: random.IntN(whim + 1)}
		if c.score > 0 && s.draws.game.Occurrences(child.position) > 0 {
			c.bias -= repeatPenalty
		}
		candidates[at] = c
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.appeal(), a.appeal()) })
	return candidates
}

// promoteBest brings the best candidate to the front. If the search stops midway,
// the front holds the best of those searched, which include the earlier favourite.
func (s *Searcher) promoteBest(root node, candidates []candidate, depth int) {
	for i, c := range candidates {
		child, alpha := root.after(c.move), -infinity
		if i > 0 {
			alpha = c.toBeat(candidates[0])
			if -s.search(child, depth-1, -alpha-1, -alpha) <= alpha {
				continue
			}
		}
		c.score = -s.search(child, depth-1, -infinity, -alpha)
		if s.stopped {
			return
		}
		if c.score > alpha {
			copy(candidates[1:], candidates[:i])
			candidates[0] = c
		}
	}
}
