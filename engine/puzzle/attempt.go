package puzzle

import (
	"fmt"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// hintPoints is the most points that the hint for a placement offers.
const hintPoints = 3

// Attempt is how far a solver has got. A wrong move, and whatever follows it, is not played.
type Attempt struct {
	Correct bool
	Reply   string // to the last move, if that was correct and didn't end the game
	Game    engine.Game

	lines [][]string // those of the puzzle that begin with the moves played
	plies int
}

// Attempt plays the solver's own moves, as typed, and the replies to them. It refuses a move that is illegal.
func (p *Puzzle) Attempt(moves []string) (Attempt, error) {
	a := Attempt{Correct: true, Game: p.Rules.NewGame(p.Position), lines: p.Lines}
	for i, text := range moves {
		next, move, err := referee.PlayText(a.Game, text)
		if err != nil {
			return Attempt{}, referee.IllegalIn(a.Game, fmt.Sprintf("/moves/%d", i), fmt.Sprintf("move %d", i+1), err)
		}
		lines := slices.DeleteFunc(slices.Clone(a.lines), func(line []string) bool { return line[a.plies] != move })
		if len(lines) == 0 {
			a.Correct, a.Reply = false, ""
			break
		}
		a = Attempt{Correct: true, Game: next, lines: lines, plies: a.plies + 1}
		if !a.Solved() {
			if a.Game, a.Reply, err = referee.PlayText(a.Game, a.Solution()[0]); err != nil {
				return Attempt{}, fmt.Errorf("puzzle %s has an illegal reply: %w", p.ID, err)
			}
			a.plies++
		}
	}
	return a, nil
}

// Line returns both sides' moves so far.
func (a Attempt) Line() []string { return slices.Clone(a.lines[0][:a.plies]) }

// Solution returns both sides' moves from here to a win.
func (a Attempt) Solution() []string { return slices.Clone(a.lines[0][a.plies:]) }

// Solved reports whether the game is won.
func (a Attempt) Solved() bool { return a.plies == len(a.lines[0]) }

// Hint returns the point of the piece that the solution moves next. As that would give a placement away,
// it hides that among other empty points. It is empty once the puzzle is solved.
func (a Attempt) Hint() engine.Set {
	moves := a.Game.LegalMoves()
	right := slices.IndexFunc(moves, func(m engine.Move) bool { return a.Game.RuleSet().FormatMove(m) == a.Solution()[0] })
	switch {
	case right < 0:
		return 0
	case !moves[right].IsPlacement():
		return 1 << moves[right].From()
	}
	// Points spaced as evenly as their number allows say little about which is right.
	var points engine.Set
	for i := range hintPoints {
		points |= 1 << moves[(right+i*len(moves)/hintPoints)%len(moves)].To()
	}
	return points
}
