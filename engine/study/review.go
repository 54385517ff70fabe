package study

import (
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
	reviewTime  = 6 * time.Second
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

// Review judges each move from a start. It refuses when the study is busy.
func (s *Study) Review(ctx context.Context, game engine.Game, moves []string) (Review, error) {
	leave, err := s.admit()
	if err != nil {
		return Review{}, err
	}
	defer leave()
	review := Review{Exact: true}
	for _, text := range moves {
		move, err := game.Parse(text)
		if err != nil {
			return Review{}, fmt.Errorf("the record is damaged at %q: %w", text, err)
		}
		// The thread is given up after each move, so the computer's turns get in between.
		ratings, err := s.rate(ctx, game, min(reviewNodes/len(moves), analysisNodes), min(reviewTime/time.Duration(len(moves)), analysisTime))
		if err != nil {
			return Review{}, err
		}
		reviewed := judge(game.Position().Turn(), move, ratings)
		review.Moves, review.Exact = append(review.Moves, reviewed), review.Exact && reviewed.Exact
		if game, err = game.Play(move); err != nil {
			return Review{}, err
		}
	}
	review.TurningPoint = turningPoint(review)
	return review, nil
}

func judge(side engine.Side, move engine.Move, ratings []search.Rating) Reviewed {
	played := ratings[slices.IndexFunc(ratings, func(r search.Rating) bool { return r.Move == move })]
	r := Reviewed{Side: side, Played: played, Best: ratings[0], Loss: forSide(side, ratings[0].Score-played.Score)}
	r.Exact = conclude(side, ratings).Value != search.Unproven && played.Value != search.Unproven
	switch weight := r.weight(); {
	case r.Loss == 0:
		r.Judgement = Best
	case r.Exact && played.Value == r.Best.Value:
		r.Judgement = Good
	case r.Exact && played.Value == search.Draw:
		r.Judgement = Mistake
	case r.Exact, weight >= blunderLoss:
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

// weight is the loss less the part that changed nothing, since the game was decided either way.
func (r Reviewed) weight() int {
	within := func(score int) int { return min(max(score, -decided), decided) }
	return forSide(r.Side, within(r.Best.Score)-within(r.Played.Score))
}

// turningPoint is the weightiest mistake. Where all is proven it is the last: the one that fixed the result.
func turningPoint(review Review) (ply int) {
	heaviest := 0
	for i, r := range review.Moves {
		if (r.Judgement == Mistake || r.Judgement == Blunder) && (review.Exact || r.weight() >= heaviest) {
			ply, heaviest = i+1, r.weight()
		}
	}
	return ply
}
