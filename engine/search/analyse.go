package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
)

// Analysis rates every legal move of a position.
type Analysis struct {
	// Moves has the best for the mover first.
	Moves []Rating
	// Depth is the plies of the last whole iteration, and Nodes the positions visited.
	Depth, Nodes int
}

// Rating is what a move is worth.
type Rating struct {
	Move engine.Move
	// Score is from the tigers' side; see [Win]. The plies of a win include Move.
	Score int
	Value Value
}

// Analyse rates the moves of a game that is not over. It stops after the given number
// of nodes or when ctx ends, and rates every move even if that is at once.
func (s *Searcher) Analyse(ctx context.Context, game engine.Game, nodes int) Analysis {
	root := s.begin(ctx, game, nodes)
	var analysis Analysis
	for _, m := range game.LegalMoves() {
		child := root.after(m)
		score, proven := s.glance(child)
		analysis.Moves = append(analysis.Moves, newRating(m, forSide(child.position.Turn(), score), proven))
	}
	for analysis.Depth < maxDepth && s.deepen(root, analysis.Moves, analysis.Depth+1) {
		analysis.Depth++
		if !slices.ContainsFunc(analysis.Moves, func(r Rating) bool { return !r.final(analysis.Depth) }) {
			break
		}
	}
	mover := root.position.Turn()
	slices.SortStableFunc(analysis.Moves, func(a, b Rating) int {
		return cmp.Compare(forSide(mover, b.Score), forSide(mover, a.Score))
	})
	analysis.Nodes = s.nodes
	return analysis
}

// deepen rates the moves anew and reports whether it got through them. If not, it
// keeps only the proofs, because estimates from different depths compare badly.
func (s *Searcher) deepen(root node, ratings []Rating, depth int) bool {
	deeper := slices.Clone(ratings)
	for i, old := range ratings {
		if old.final(depth - 1) {
			continue
		}
		child := root.after(old.Move)
		s.guessed = false
		score := s.search(child, depth-1, -infinity, infinity)
		if s.stopped {
			return false
		}
		rating := newRating(old.Move, forSide(child.position.Turn(), score), !s.guessed)
		if old.Value != Unproven && pliesToEnd(rating.Score) >= pliesToEnd(old.Score) {
			continue
		}
		deeper[i] = rating
		if rating.Value != Unproven {
			ratings[i] = rating
		}
	}
	copy(ratings, deeper)
	return true
}

// newRating takes exhaustive to mean that every line searched ended by the rules.
func newRating(m engine.Move, score int, exhaustive bool) Rating {
	rating := Rating{Move: m, Score: score}
	switch {
	case score > maxEstimate:
		rating.Value = TigersWin
	case score < -maxEstimate:
		rating.Value = GoatsWin
	case exhaustive:
		rating.Value = Draw
	}
	return rating
}

// final reports whether searching beyond depth is not worth its nodes.
func (r Rating) final(depth int) bool { return r.Value == Draw || shortestWinKnown(r.Score, depth) }
