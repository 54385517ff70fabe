package handlers

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

// rememberedReviews is how many reviews are kept: a finished game never changes, and both its players will ask.
const rememberedReviews = 128

// AnalysePosition rates the moves of a position.
func (s *Server) AnalysePosition(c echo.Context) error {
	body, err := decode[api.AnalysisRequest](c)
	if err != nil {
		return err
	}
	game, err := gameToAnalyse(body)
	if err != nil {
		return err
	}
	analysis, err := s.options.Study.Analyse(c.Request().Context(), clientOf(c), game)
	if err != nil {
		return err
	}
	view := api.Analysis{Exact: analysis.Exact, Value: valueView(analysis.Value), Moves: mapped(analysis.Moves, func(r search.Rating) api.RatedMove {
		return api.RatedMove{Move: game.RuleSet().FormatMove(r.Move), Score: r.Score, Value: valueView(r.Value)}
	})}
	if len(view.Moves) > 0 {
		view.BestMove = &view.Moves[0].Move
	}
	return sendOK(c, view)
}

func gameToAnalyse(body api.AnalysisRequest) (engine.Game, error) {
	var f form
	position := valueOr(field(&f, "/position", body.Position, notBlank), "")
	rules, err := parseRuleSet(&f, body.Variant, body.Rules, body.Setup)
	if err != nil {
		return engine.Game{}, err
	}
	game, err := referee.GameFrom(rules, position)
	if err != nil {
		return game, err
	}
	for i, move := range valueOr(body.Moves, nil) {
		if game, _, err = referee.PlayText(game, move); err != nil {
			return game, referee.IllegalIn(game, fmt.Sprintf("/moves/%d", i), fmt.Sprintf("move %d", i+1), err)
		}
	}
	return game, nil
}

// GetReview judges the moves of a finished game.
func (s *Server) GetReview(c echo.Context, id api.GameID) error {
	if view, known := s.reviews.Get(id); known {
		return sendOK(c, view)
	}
	g, moves, err := s.store.GameWithMoves(c.Request().Context(), id)
	if err != nil {
		return err
	}
	if g.Status != match.Finished {
		return cause.GameNotOver.New("this game is %s, and only a finished one can be reviewed", g.Status)
	}
	rules := g.Game.RuleSet()
	review, err := s.options.Study.Review(c.Request().Context(), clientOf(c), rules.NewGame(g.Start), moves)
	if err != nil {
		return err
	}
	view := reviewView(rules, review)
	s.reviews.Add(id, view)
	return sendOK(c, view)
}

// ReviewRecord judges the moves of a record.
func (s *Server) ReviewRecord(c echo.Context, params api.ReviewRecordParams) error {
	read, err := s.replayUpload(c, api.ReplayRecordParams(params))
	if err != nil {
		return err
	}
	rules := read.Game.RuleSet()
	review, err := s.options.Study.Review(c.Request().Context(), clientOf(c), rules.NewGame(read.Start), read.Moves)
	if err != nil {
		return err
	}
	return sendOK(c, reviewView(rules, review))
}

func reviewView(rules *engine.RuleSet, review study.Review) api.Review {
	view := api.Review{Exact: review.Exact, TurningPoint: optional(review.TurningPoint), Moves: make([]api.ReviewedMove, len(review.Moves))}
	for i, r := range review.Moves {
		view.Moves[i] = api.ReviewedMove{
			Ply: i + 1, Side: *sideView(r.Side), Move: rules.FormatMove(r.Played.Move),
			Score: r.Played.Score, Value: valueView(r.Played.Value), Judgement: string(r.Judgement), Loss: r.Loss,
		}
		if r.Improvable() {
			view.Moves[i].BetterMove = new(rules.FormatMove(r.Best.Move))
		}
	}
	return view
}

func valueView(value search.Value) *api.Value { return optional(api.Value(value)) }
