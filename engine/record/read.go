package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Reading is one game of a file.
type Reading struct {
	Record
	Games int // how many the file has
}

// Read plays one game of a file through. Any error is a refusal that says where the text is at fault.
func Read(text string, hints Hints) (Reading, error) {
	s, games, err := scan(text, max(hints.Game, 1))
	switch {
	case err != nil:
		return Reading{}, err
	case hints.Game == 0 && games > 1:
		return Reading{}, cause.RecordSeveralGames(games).At(field, "the file has %d games", games)
	case hints.Game > games:
		return Reading{}, cause.RecordNoSuchGame(games).At(field, "there is no game %d; the last in the file is game %d", hints.Game, games)
	}
	record, err := s.read(hints)
	return Reading{record, games}, err
}

func (s sheet) read(hints Hints) (Record, error) {
	switch {
	case len(s.steps) == 0 && s.title.text != "":
		return Record{}, unknownNotation(s.title)
	case s.fault != nil:
		return Record{}, s.fault
	case len(s.steps)+len(s.tags) == 0 && hints.Variant == nil:
		return Record{}, cause.RecordEmpty.At(field, "the record has no moves; write them as in 1. c3 a1-b2")
	}
	variants, err := s.variants(hints)
	if err != nil {
		return Record{}, err
	}

	// The games start so differently that the tigers' first move settles which it is. Of failures, the latest says most.
	var fitting []Record
	var failure error
	furthest := -2
	for _, variant := range variants {
		record, reached, err := s.play(variant, hints)
		if err == nil {
			fitting = append(fitting, record)
		} else if reached > furthest {
			failure, furthest = err, reached
		}
	}
	switch len(fitting) {
	case 0:
		if furthest == 0 && len(s.steps) > 0 && !slices.ContainsFunc(s.steps, step.isKnown) {
			return Record{}, unknownNotation(s.steps[0].word)
		}
		return Record{}, failure
	case 1:
		return fitting[0], nil
	default:
		return Record{}, cause.RecordVariantUnclear.At("/variant", "the record is too short to show which game it is")
	}
}

func (s step) isKnown() bool { return s.position != "" || notationOf(s.text) != nil }

// play also returns how many steps were good, or -1 if it didn't get to the first.
func (s sheet) play(variant *engine.Variant, hints Hints) (r Record, reached int, err error) {
	if r.Game, err = s.start(variant, hints); err != nil {
		return r, -1, err
	}
	r.Start, r.Moves = r.Game.Position(), []string{}
	for i, next := range s.steps {
		if next.position != "" {
			err = r.reach(next)
		} else {
			err = r.add(next.word)
		}
		if err != nil {
			return r, i, err
		}
	}
	r.Result, err = s.result(r.Game)
	return r, len(s.steps), err
}

// moveNumber is the number under which the i-th move is written. The goats' move and the tigers' reply share one.
func (r *Record) moveNumber(i int) int {
	if r.Start.Turn() == engine.Tigers {
		i++
	}
	return i/2 + 1
}

func (r *Record) add(move word) error {
	err := r.playText(move.text)
	if err == nil {
		return nil
	}
	number := r.moveNumber(len(r.Moves))
	refused := cause.RecordIllegalMove(move.line, number, move.excerpt()).At(field, "ply %d (move %d of the %s, %q, on line %d): %s",
		len(r.Moves)+1, number, r.Game.Position().Turn(), move.excerpt(), move.line, err)
	refused.LegalMoves = referee.LegalMoves(r.Game)
	return refused
}

func (r *Record) playText(text string) (err error) {
	if result, over := r.Game.Outcome(); over {
		return fmt.Errorf("the game ended with ply %d (%s): %s; remove the moves after that", len(r.Moves), result.Reason, referee.Describe(result))
	}
	if written := notationOf(text); written != nil {
		if text, err = written.translate(r.Game, text); err != nil {
			return err
		}
	}
	game, played, err := referee.PlayText(r.Game, text)
	if err == nil {
		r.Game, r.Moves = game, append(r.Moves, played)
	}
	return err
}

// result is what the board shows, or else what the record says happened off it. Only a ruling overrides the board.
func (s sheet) result(game engine.Game) (*engine.Outcome, error) {
	tagged, trailing := strings.TrimPrefix(tidy(s.tag(tagResult).text), unfinished), strings.TrimPrefix(s.score.text, unfinished)
	stated := cmp.Or(trailing, tagged)
	line := cmp.Or(s.score.line, s.tag(tagResult).line)
	wrong := func(format string, args ...any) error {
		return cause.RecordWrongResult(line, stated).At(field, "line %d: %s", line, fmt.Sprintf(format, args...))
	}
	switch {
	case tagged != "" && !isScore(tagged):
		return nil, s.badTag(tagResult, fmt.Sprintf("it must be %s (the goats won), %s, %s or %s", goatsWon, tigersWon, drawn, unfinished))
	case tagged != "" && tagged != stated:
		return nil, wrong("the %s tag says %s, but the moves end with %s; correct one", tagResult, tagged, trailing)
	}
	reason := engine.Reason(strings.ToLower(s.tag(tagTermination).text))
	if result, over := game.Outcome(); over && (reason != referee.Ruling || stated == "") {
		if stated != "" && stated != score(&result) {
			return nil, wrong("the record gives the result %s, but its moves end in %s: %s", stated, score(&result), referee.Describe(result))
		}
		return &result, nil
	}
	if stated == "" {
		return nil, nil
	}
	result := engine.Outcome{Reason: Unstated, Draw: stated == drawn}
	if stated == tigersWon {
		result.Winner = engine.Tigers
	}
	switch reason {
	case referee.Ruling:
		result.Reason = reason
	case referee.Forfeit, referee.Timeout, referee.Resignation, referee.Agreement, referee.MoveLimit:
		if result.Draw != (reason == referee.Agreement || reason == referee.MoveLimit) {
			return nil, wrong("a game that ends by %s can't have the result %s", reason, stated)
		}
		result.Reason = reason
	case engine.Captures, engine.TigersTrapped, engine.GoatsBlocked, engine.Repetition, engine.NoCapture:
		return nil, wrong("the record says that the game ended by %s, but after its last move play goes on; are moves missing?", reason)
	}
	return &result, nil
}
