package handlers

import (
	"cmp"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

// ListPuzzles lists the puzzles, easiest first. A cursor is the id of its page's first puzzle.
func (s *Server) ListPuzzles(c echo.Context, params api.ListPuzzlesParams) error {
	variant, badVariant := queryValue("variant", params.Variant, parseVariantID)
	side, badSide := queryChoice("side", params.Side, engine.Goats.String(), engine.Tigers.String())
	if err := cmp.Or(badVariant, badSide); err != nil {
		return err
	}
	puzzles, wanted := puzzle.All(), page(params.Limit, params.Cursor)
	if wanted.Cursor != "" {
		if puzzles = puzzle.From(wanted.Cursor); len(puzzles) == 0 {
			return cause.BadCursor.New("the cursor is not from this list")
		}
	}
	puzzles = slices.DeleteFunc(slices.Clone(puzzles), func(p *puzzle.Puzzle) bool {
		return excludes(variant, p.Rules.Variant().ID()) || excludes(side, p.Side().String()) || excludes(valueOr(params.WinIn, 0), p.WinIn())
	})
	var list api.PuzzleList
	if len(puzzles) > wanted.Limit {
		list.Next, puzzles = new(puzzles[wanted.Limit].ID), puzzles[:wanted.Limit]
	}
	list.Items = mapped(puzzles, puzzleView)
	return sendOK(c, list)
}

// excludes reports whether a filter is set, and to another value.
func excludes[T comparable](filter, value T) bool { return filter != *new(T) && filter != value }

// GetDailyPuzzle gives everybody the same puzzle for a day.
func (s *Server) GetDailyPuzzle(c echo.Context, params api.GetDailyPuzzleParams) error {
	variant, err := queryValue("variant", params.Variant, parseVariantID)
	if err != nil {
		return err
	}
	now := s.store.Now()
	view := puzzleView(puzzle.Daily(variant, now))
	view.Date = new(now.UTC().Format(time.DateOnly))
	return sendOK(c, view)
}

// GetPuzzle describes a puzzle, without its solution.
func (s *Server) GetPuzzle(c echo.Context, id api.PuzzleID) error {
	p, err := puzzle.Find(id)
	if err != nil {
		return err
	}
	return sendOK(c, puzzleView(p))
}

// AttemptPuzzle judges a solver's moves and replies to them.
func (s *Server) AttemptPuzzle(c echo.Context, id api.PuzzleID) error {
	p, err := puzzle.Find(id)
	if err != nil {
		return err
	}
	body, err := decode[api.AttemptRequest](c)
	if err != nil {
		return err
	}
	var f form
	reveal := field(&f, "/reveal", body.Reveal, oneOf(api.AttemptRequestRevealHint, api.AttemptRequestRevealSolution))
	if err := f.err(); err != nil {
		return err
	}
	attempt, err := p.Attempt(valueOr(body.Moves, nil))
	if err != nil {
		return err
	}
	return sendOK(c, attemptView(attempt, valueOr(reveal, "")))
}

func puzzleView(p *puzzle.Puzzle) api.Puzzle {
	view := api.Puzzle{
		ID: p.ID, Variant: p.Rules.Variant().ID(), Position: p.Rules.FormatPosition(p.Position), Side: *sideView(p.Side()),
		WinIn: p.WinIn(), LegalMoves: referee.LegalMoves(p.Rules.NewGame(p.Position)),
	}
	if next := puzzle.After(p); next != nil {
		view.NextID = new(next.ID)
	}
	return view
}

func attemptView(a puzzle.Attempt, reveal api.AttemptRequestReveal) api.Attempt {
	rules := a.Game.RuleSet()
	view := api.Attempt{
		Correct: a.Correct, Solved: a.Solved(), Reply: optional(a.Reply), Line: a.Line(),
		Position: rules.FormatPosition(a.Game.Position()), LegalMoves: referee.LegalMoves(a.Game),
	}
	if outcome, over := a.Game.Outcome(); over {
		view.Result = resultView(outcome)
	}
	switch reveal {
	case api.AttemptRequestRevealHint:
		view.Hint = new(mapped(slices.Collect(a.Hint().All()), rules.Variant().Board().Name))
	case api.AttemptRequestRevealSolution:
		view.Solution = new(a.Solution())
	}
	return view
}
