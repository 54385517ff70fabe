package study

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

// Perfect is the level that plays from the tables.
const Perfect search.Level = "perfect"

// doubtfulWin is the score of a win that a repetition may spoil: the highest that an estimate gets.
const doubtfulWin = 3000

const tieBreakNodes = 10_000

// quickLookUps is how many positions take a few milliseconds, which is less than waiting for a thread would.
const quickLookUps = 30

// Solved reports whether there are tables for the rules.
func (s *Study) Solved(rules *engine.RuleSet) bool { return s.tables.Covers(rules) }

// lookUp rates the moves of a game that isn't over from the tables, the best first.
func (s *Study) lookUp(game engine.Game) ([]search.Rating, error) {
	line, err := s.tables.Follow(game)
	if err != nil {
		return nil, err
	}
	return rateLine(line)
}

// lookUpAll rates the position before each of some moves. Only many of them wait for a thread.
func (s *Study) lookUpAll(ctx context.Context, client string, game engine.Game, moves []engine.Move) ([][]search.Rating, error) {
	all := make([][]search.Rating, len(moves))
	work := func(*search.Searcher, time.Duration) error {
		line, err := s.tables.Follow(game)
		for i := 0; i < len(moves) && err == nil; i++ {
			if all[i], err = rateLine(line); err == nil {
				line, err = line.After(moves[i])
			}
		}
		return err
	}
	if len(moves) <= quickLookUps {
		return all, work(nil, 0)
	}
	return all, s.pool.run(ctx, client, RoundTime, work)
}

func rateLine(line tablebase.Line) ([]search.Rating, error) {
	moves := line.Game().LegalMoves()
	ratings := make([]search.Rating, len(moves))
	for i, move := range moves {
		next, err := line.After(move)
		if err != nil {
			return nil, err
		}
		result, err := next.Result()
		if err != nil {
			return nil, err
		}
		ratings[i] = rating(move, next.Game(), result)
	}
	sortBestFirst(line.Game().Position().Turn(), ratings)
	return ratings, nil
}

func sortBestFirst(mover engine.Side, ratings []search.Rating) {
	slices.SortStableFunc(ratings, func(a, b search.Rating) int { return cmp.Compare(forSide(mover, b.Score), forSide(mover, a.Score)) })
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

// perfectMoves returns the quickest wins, or the draws that leave the opponent the most replies that lose.
// It returns none in a lost position, where a search finds a stronger defence than the tables do.
func (s *Study) perfectMoves(game engine.Game) (best []engine.Move, err error) {
	line, err := s.tables.Follow(game)
	if err != nil {
		return nil, err
	}
	ratings, err := rateLine(line)
	if err != nil || ratings[0].Value == winFor(game.Position().Turn().Other()) {
		return nil, err
	}
	most := 0
	for _, r := range ratings {
		if r.Score != ratings[0].Score {
			break
		}
		traps := 0
		if r.Value == search.Draw {
			if traps, err = losingReplies(line, r.Move); err != nil {
				return nil, err
			}
		}
		if traps > most {
			best, most = nil, traps
		}
		if traps == most {
			best = append(best, r.Move)
		}
	}
	return best, nil
}

// breakTie chooses by a short search among moves that the tables rate alike. They ignore a capture that doesn't win.
func breakTie(ctx context.Context, searcher *search.Searcher, game engine.Game, equals []engine.Move, random *rand.Rand) engine.Move {
	if len(equals) == 1 {
		return equals[0]
	}
	ratings := slices.DeleteFunc(searcher.Analyse(ctx, game, tieBreakNodes).Moves, func(r search.Rating) bool { return !slices.Contains(equals, r.Move) })
	top := ratings[0].Score
	ratings = slices.DeleteFunc(ratings, func(r search.Rating) bool { return r.Score != top })
	return ratings[random.IntN(len(ratings))].Move
}

func losingReplies(line tablebase.Line, move engine.Move) (count int, err error) {
	next, err := line.After(move)
	if err != nil {
		return 0, err
	}
	replies, err := rateLine(next)
	for _, reply := range replies {
		if reply.Value == winFor(line.Game().Position().Turn()) {
			count++
		}
	}
	return count, err
}
