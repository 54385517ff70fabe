package play

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

var puzzleVocabulary = []entry{
	{"hint", "hint", "narrow down the next move", nil},
	{"solution", "solution", "show the moves that win from here", []string{"solve", "answer"}},
	{"study", "study", "print a link to this position on the study board", nil},
	{"board", "board", "draw the board again", []string{"show"}},
	{"moves", "moves", "list the legal moves", nil},
	{"next", "next", "go to the next puzzle; they get harder", []string{"skip"}},
	{"help", "help", "show this list", []string{"?", "h"}},
	{"quit", "quit", "leave, as Ctrl-C does", []string{"exit", "q"}},
}

// solving is one run of `puzzle`. The server keeps nothing, so each request carries all the moves so far.
type solving struct {
	*dialogue
	server *client.Client
	puzzle *client.Puzzle
	// own are the solver's correct moves, and reached is where they lead.
	own     []string
	reached client.Attempt
}

func (s *solving) run(ctx context.Context, first *client.Puzzle) error {
	s.begin(first)
	s.console.Prompt("> ")
	for {
		select {
		case line, open := <-s.console.Lines():
			if !open || line.Err != nil {
				return line.Err
			}
			if err := s.take(ctx, parseRequest(line, puzzleVocabulary)); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (s *solving) take(ctx context.Context, r request) error {
	if r.Text == "" {
		return nil
	}
	err := s.settle(r, s.perform(ctx, r))
	if err != nil && r.word != "quit" && ctx.Err() == nil && s.console.Interactive() {
		// Leaving would lose the moves so far, and the line can be sent again when the server is back.
		s.console.Complain(terminal.Explain(err))
		return nil
	}
	return err
}

func (s *solving) perform(ctx context.Context, r request) error {
	if s.reached.Solved && slices.Contains([]string{"move", "hint", "solution"}, r.word) {
		return refusal("This puzzle is solved. Type next for another, or quit.")
	}
	switch r.word {
	case "move":
		return s.move(ctx, r.Text)
	case "hint":
		return s.hint(ctx)
	case "solution":
		return s.solution(ctx)
	case "next":
		return s.next(ctx)
	case "study":
		s.showStudyLink(nil)
	case "board":
		s.show()
	case "moves":
		s.console.Say(terminal.Plain, movesText(s.reached.LegalMoves))
	case "help":
		s.help(puzzleVocabulary)
	case "quit":
		return errLeave
	default:
		return errNoSuchWord
	}
	return nil
}

func (s *solving) begin(puzzle *client.Puzzle) {
	s.puzzle, s.own = puzzle, nil
	s.reached = client.Attempt{Position: puzzle.Position, LegalMoves: puzzle.LegalMoves}
	s.show()
}

func (s *solving) next(ctx context.Context) error {
	if s.puzzle.NextID == "" {
		return refusal("This is the last puzzle of " + variantName(s.puzzle.Variant) + ".")
	}
	puzzle, err := s.server.Puzzle(ctx, s.puzzle.NextID)
	if err == nil {
		s.begin(puzzle)
	}
	return err
}

func (s *solving) move(ctx context.Context, move string) error {
	own := append(slices.Clone(s.own), move)
	attempt, err := s.server.Attempt(ctx, s.puzzle.ID, own, "")
	if err != nil {
		return err
	}
	if !attempt.Correct {
		return refusal(fmt.Sprintf("That doesn't win in %s. Try another move, or type hint.", s.movesLeft()))
	}
	s.own, s.reached = own, attempt
	s.show()
	return nil
}

func (s *solving) hint(ctx context.Context) error {
	attempt, err := s.server.Attempt(ctx, s.puzzle.ID, s.own, "hint")
	if err != nil {
		return err
	}
	points := strings.Join(attempt.Hint, " or ")
	// A placement is written as its point.
	if slices.Contains(attempt.LegalMoves, last(attempt.Hint)) {
		s.console.Say(terminal.Notice, "Hint: place a piece on "+points+".")
	} else {
		s.console.Say(terminal.Notice, "Hint: move the piece on "+points+".")
	}
	return nil
}

// solution leaves the board as it is, so that the solver can play the moves out.
func (s *solving) solution(ctx context.Context) error {
	attempt, err := s.server.Attempt(ctx, s.puzzle.ID, s.own, "solution")
	if err != nil {
		return err
	}
	moves := slices.Clone(attempt.Solution)
	for reply := 1; reply < len(moves); reply += 2 {
		moves[reply] = "(" + moves[reply] + ")"
	}
	s.console.Say(terminal.Notice, "Solution: "+strings.Join(moves, " "))
	s.showStudyLink(attempt.Solution)
	return nil
}

// showStudyLink opens the study board at the present position, with any further moves to step through.
func (s *solving) showStudyLink(further []string) {
	study := url.Values{"variant": {s.puzzle.Variant}, "start": {s.puzzle.Position}, "ply": {fmt.Sprint(len(s.reached.Line))}}
	if moves := slices.Concat(s.reached.Line, further); len(moves) > 0 {
		study.Set("moves", strings.Join(moves, " "))
	}
	s.console.Say(terminal.Plain, "Study it: "+s.server.URL+"/study#"+study.Encode())
}

func (s *solving) show() {
	puzzle, line := s.puzzle, s.reached.Line
	title := variantName(puzzle.Variant) + " puzzle"
	if puzzle.Date != "" {
		title += " of " + puzzle.Date
	}
	s.console.Gap()
	s.console.Say(terminal.Strong, title+": "+s.server.URL+"/puzzles/"+puzzle.ID)
	s.console.Board(puzzle.Rulebook, s.reached.Position, last(line))
	if s.reached.Solved {
		s.console.Say(terminal.Strong, "Solved with "+last(line)+": "+resultText(&s.reached.Result)+".")
		s.showStudyLink(nil)
		s.console.Say(terminal.Faint, "Commands: next, help, quit")
		return
	}
	if len(line) > 1 {
		s.console.Say(terminal.Plain, line[len(line)-2]+" is right. The reply is "+last(line)+".")
	}
	s.console.Say(terminal.Strong, "Your move, as the "+puzzle.Side+". Win in "+s.movesLeft()+".")
	s.console.Say(terminal.Plain, movesText(s.reached.LegalMoves))
	s.console.Say(terminal.Faint, "Commands: hint, solution, study, next, help, quit")
}

func (s *solving) movesLeft() string { return client.Count(s.puzzle.WinIn-len(s.own), "move") }

// last is empty for no words.
func last(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}
