package study

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

// Perfect is the level that plays from the tables.
const Perfect search.Level = "perfect"

// doubtfulWin is the score of a win that a repetition may spoil: the highest that an estimate gets.
const doubtfulWin = 3000

// Solved reports whether there are tables for the rules.
func (s *Study) Solved(rules *engine.RuleSet) bool { return s.tables.Covers(rules) }

// lookUp rates the moves of a game that isn't over from the tables, the best first.
func (s *Study) lookUp(game engine.Game) ([]search.Rating, error) {
	moves := game.LegalMoves()
	ratings := make([]search.Rating, len(moves))
	for i, move := range moves {
		next, err := game.Play(move)
		if err != nil {
			return nil, err
		}
		result, err := s.tables.Probe(next)
		if err != nil {
			return nil, err
		}
		ratings[i] = rating(move, next, result)
	}
	mover := game.Position().Turn()
	slices.SortStableFunc(ratings, func(a, b search.Rating) int { return cmp.Compare(forSide(mover, b.Score), forSide(mover, a.Score)) })
	return ratings, nil
}

// rating scores a win by its distance from the next capture or the end. A winner who takes the best score
// therefore never repeats a position, and never lets the no-capture count run out.
func rating(move engine.Move, next engine.Game, result tablebase.Result) search.Rating {
	r := search.Rating{Move: move, Value: valueOf(engine.Outcome{Draw: result.Draw, Winner: result.Winner})}
	// Ending the game comes first, then capturing, then the shortest way to either.
	switch _, over := next.Outcome(); {
	case result.Draw:
	case result.Doubtful:
		r.Score, r.Value = doubtfulWin, search.Unproven
	case over:
		r.Score = search.Win - 1
	case move.Captured() != 0:
		r.Score = search.Win - 2
	default:
		r.Score = search.Win - 3 - result.Plies
	}
	r.Score = forSide(result.Winner, r.Score)
	return r
}

// perfectMove takes the quickest win, or the draw that leaves the opponent the most replies that lose.
// It reports false in a lost position, where the tables see nothing to choose by and a search resists better.
func (s *Study) perfectMove(game engine.Game, random *rand.Rand) (best engine.Move, found bool, err error) {
	ratings, err := s.lookUp(game)
	mover := game.Position().Turn()
	if err != nil || ratings[0].Value == winFor(mover.Other()) {
		return best, false, err
	}
	top := ratings[0]
	ratings = slices.DeleteFunc(ratings, func(r search.Rating) bool { return r.Score != top.Score })
	random.Shuffle(len(ratings), func(i, j int) { ratings[i], ratings[j] = ratings[j], ratings[i] })
	if top.Value != search.Draw {
		return ratings[0].Move, true, nil
	}
	most := -1
	for _, r := range ratings {
		traps, err := s.losingReplies(game, r.Move)
		if err != nil {
			return best, false, err
		}
		if traps > most {
			best, most = r.Move, traps
		}
	}
	return best, true, nil
}

func (s *Study) losingReplies(game engine.Game, move engine.Move) (count int, err error) {
	next, err := game.Play(move)
	if err != nil {
		return 0, err
	}
	replies, err := s.lookUp(next)
	for _, reply := range replies {
		if reply.Value == winFor(game.Position().Turn()) {
			count++
		}
	}
	return count, err
}
