package study

import (
	"cmp"
	"context"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
)

// accuracyPlies is how much of a game is judged, which bounds the cost of a very long one.
const accuracyPlies = 200

// Accuracy counts how often a player's moves kept a position's value.
type Accuracy struct {
	Games     int // those that the tables cover
	Positions int // the player's turns at which a mistake was possible
	Kept      int // those at which they made none
}

// Performance is the part that one side had in a game.
type Performance struct {
	Start engine.Game
	Moves []string // of both sides
	Side  engine.Side
}

// Accuracy judges by the tables, and passes over the games that they don't cover. It refuses if too many requests are under way.
func (s *Study) Accuracy(ctx context.Context, client string, games ...Performance) (total Accuracy, err error) {
	release, err := s.pool.reserve(client)
	if err != nil {
		return total, err
	}
	defer release()
	for _, game := range games {
		if !s.Solved(game.Start.RuleSet()) {
			continue
		}
		// Look-ups add up over many games, so each game takes a turn on a thread.
		if err := s.pool.run(ctx, client, RoundTime, func(*search.Searcher, time.Duration) error { return s.addAccuracy(&total, game) }); err != nil {
			return Accuracy{}, err
		}
	}
	return total, nil
}

func (s *Study) addAccuracy(total *Accuracy, p Performance) error {
	games, moves, err := replay(p.Start, p.Moves[:min(len(p.Moves), accuracyPlies)])
	if err != nil {
		return err
	}
	// A win counts as one even if a repetition may spoil it.
	worth := func(r search.Rating) int { return cmp.Compare(forSide(p.Side, r.Score), 0) }
	total.Games++
	for i, move := range moves {
		if games[i].Position().Turn() != p.Side {
			continue
		}
		ratings, err := s.lookUp(games[i])
		if err != nil {
			return err
		}
		if best := worth(ratings[0]); best != worth(ratings[len(ratings)-1]) {
			total.Positions++
			if worth(*ratingOf(move, ratings)) == best {
				total.Kept++
			}
		}
	}
	return nil
}
