package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
)

// A review's budget is shared among its moves, so a long game takes no longer than a short one.
const (
	reviewNodes = 16_000_000
	// reviewTurns is how many turns on a thread a review takes. Each lasts about one RoundTime, waiting included,
	// which keeps a review under six seconds.
	reviewTurns = 7
)

// Judgement is a word for how good a move was.
type Judgement string

// The judgements, from the best down.
const (
	Best       Judgement = "best"
	Good       Judgement = "good"
	Inaccuracy Judgement = "inaccuracy"
	Mistake    Judgement = "mistake"
	Blunder    Judgement = "blunder"
)

// The losses, in points of score, from which an estimated move earns each judgement.
const (
	inaccuracyLoss = 50
	mistakeLoss    = 90
	blunderLoss    = 200
	// decided is a lead beyond which more makes no difference.
	decided = 400
)

// Review judges the moves of a game.
type Review struct {
	Moves        []Reviewed
	TurningPoint int // a ply, or 0 if nobody made a mistake
	Exact        bool
}

// Reviewed is a move that was played, beside the best that could have been.
type Reviewed struct {
	Side         engine.Side
	Played, Best search.Rating
	Loss         int
	Judgement    Judgement
	Exact        bool // the judgement rests on proven values
}

// Improvable reports whether the best move is worth showing.
func (r Reviewed) Improvable() bool { return r.Judgement != Best && r.Judgement != Good }

// Review judges each move from a start. It refuses if too many requests are under way.
func (s *Study) Review(ctx context.Context, client string, game engine.Game, moves []string) (Review, error) {
	release, err := s.pool.reserve(client)
	if err != nil {
		return Review{}, err
	}
	defer release()
	var all []choice
	turns := min(reviewTurns, len(moves))
	for turn := range turns {
		games, played, err := replay(game, moves[turn*len(moves)/turns:(turn+1)*len(moves)/turns])
		if err != nil {
			return Review{}, err
		}
		var ratings [][]search.Rating
		if s.Solved(game.RuleSet()) {
			ratings, err = s.lookUpAll(ctx, client, game, played)
		} else {
			nodes, limit := min(reviewNodes/len(moves), s.nodes), min(analysisTime*time.Duration(len(played)), RoundTime)
			ratings, err = s.searchAll(ctx, client, games[:len(played)], nodes, limit)
		}
		if err != nil {
			return Review{}, err
		}
		for i, move := range played {
			all = append(all, choice{games[i].Position().Turn(), move, ratings[i]})
		}
		game = games[len(played)]
	}
	return reviewOf(all), nil
}

// choice is a move that was played, and the ratings of all that could have been, the best first.
type choice struct {
	side    engine.Side
	played  engine.Move
	ratings []search.Rating
}

// reviewOf judges from the last move back, because the search of one position may prove what that of the one before could not.
func reviewOf(choices []choice) Review {
	review := Review{Exact: true, Moves: make([]Reviewed, len(choices))}
	for i, c := range slices.Backward(choices) {
		if i+1 < len(choices) {
			c.learnFrom(choices[i+1])
		}
		review.Moves[i] = judge(c.side, c.played, c.ratings)
		review.Exact = review.Exact && review.Moves[i].Exact
	}
	review.TurningPoint = turningPoint(review)
	return review
}

// learnFrom gives the played move the proven value of the position that it led to.
func (c choice) learnFrom(next choice) {
	played, value := ratingOf(c.played, c.ratings), conclude(next.side, next.ratings).Value
	if played.Value != search.Unproven || value == search.Unproven {
		return
	}
	score := next.ratings[0].Score
	played.Value, played.Score = value, score-cmp.Compare(score, 0) // a win is one ply further off
	sortBestFirst(c.side, c.ratings)
}

func ratingOf(move engine.Move, ratings []search.Rating) *search.Rating {
	return &ratings[slices.IndexFunc(ratings, func(r search.Rating) bool { return r.Move == move })]
}

// replay returns the game before each move and after the last, and the parsed moves.
func replay(game engine.Game, texts []string) (games []engine.Game, moves []engine.Move, err error) {
	for _, text := range texts {
		move, err := game.Parse(text)
		if err != nil {
			return nil, nil, fmt.Errorf("the record is damaged at %q: %w", text, err)
		}
		games, moves = append(games, game), append(moves, move)
		if game, err = game.Play(move); err != nil {
			return nil, nil, err
		}
	}
	return append(games, game), moves, nil
}

func judge(side engine.Side, move engine.Move, ratings []search.Rating) Reviewed {
	played := *ratingOf(move, ratings)
	r := Reviewed{Side: side, Played: played, Best: ratings[0], Loss: forSide(side, ratings[0].Score-played.Score)}
	r.Exact = conclude(side, ratings).Value != search.Unproven && played.Value != search.Unproven
	// Short of a loss, the worst that a move can do is to turn a win into a draw.
	holdsDraw := played.Value == search.Draw || r.Best.Value == winFor(side) && forSide(side, played.Score) >= 0
	switch weight := r.weight(); {
	case r.Loss == 0:
		r.Judgement = Best
	case r.Exact && played.Value == r.Best.Value:
		r.Judgement = Good
	case played.Value == winFor(side.Other()), weight >= blunderLoss && !holdsDraw:
		r.Judgement = Blunder
	case weight >= mistakeLoss:
		r.Judgement = Mistake
	case weight >= inaccuracyLoss, r.Best.Value == winFor(side) && played.Value != r.Best.Value:
		r.Judgement = Inaccuracy
	default:
		r.Judgement = Good
	}
	return r
}

// weight is the loss with both scores capped, so that a slip in a decided game counts for little.
func (r Reviewed) weight() int {
	within := func(score int) int { return min(max(score, -decided), decided) }
	return forSide(r.Side, within(r.Best.Score)-within(r.Played.Score))
}

// turningPoint is the mistake with the most weight. In an exact review it is the last mistake, which decided the result.
func turningPoint(review Review) (ply int) {
	heaviest := 0
	for i, r := range review.Moves {
		if (r.Judgement == Mistake || r.Judgement == Blunder) && (review.Exact || r.weight() >= heaviest) {
			ply, heaviest = i+1, r.weight()
		}
	}
	return ply
}
