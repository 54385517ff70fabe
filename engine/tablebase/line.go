package tablebase

import (
	"fmt"
	"math"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
)

// Line is a game with what its repetitions mean for the tables. [Line.After] carries that to the next move,
// so looking up every move of a game reads its history once.
type Line struct {
	solved *solved
	game   engine.Game
	// nearest is, for each side, the fewest plies to its win from a position that has stood twice.
	nearest [2]int
	// spare is how many more look-ups the line and its branches may spend on doubts.
	spare *int
}

// The most look-ups spent on finding a way past repetitions, for one result and for all that follow from one [Tables.Follow].
const (
	lookUpsPerDoubt = 200
	lookUpsPerLine  = 2000
)

var noRepetitions = [2]int{math.MaxInt, math.MaxInt}

// Follow begins a line at a game whose rules the tables cover.
func (t *Tables) Follow(game engine.Game) (Line, error) {
	line := Line{t.games[keyOf(game.RuleSet())], game, noRepetitions, new(lookUpsPerLine)}
	if line.solved == nil {
		return line, fmt.Errorf("there are no tables for these rules of %s", game.RuleSet().Variant().ID())
	}
	// The present position counts too: it may stand for the second time.
	keys := append(game.Earlier(), game.Position().Key())
	slices.Sort(keys)
	for i := 1; i < len(keys); i++ {
		if keys[i] != keys[i-1] {
			continue
		}
		twice, err := line.solved.rules.PositionOf(keys[i])
		if err == nil {
			err = line.repeat(twice)
		}
		if err != nil {
			return line, err
		}
	}
	return line, nil
}

// Game returns where the line has got to.
func (l Line) Game() engine.Game { return l.game }

// After returns the line one move on.
func (l Line) After(move engine.Move) (next Line, err error) {
	if l.game, err = l.game.Play(move); err != nil {
		return l, err
	}
	switch {
	case l.game.MovesWithoutCapture() == 0:
		l.nearest = noRepetitions
	case l.game.Repetitions() > 1:
		err = l.repeat(l.game.Position())
	}
	return l, err
}

func (l *Line) repeat(twice engine.Position) error {
	there, err := l.solved.probe(twice)
	if err == nil && !there.Draw {
		l.nearest[there.Winner] = min(l.nearest[there.Winner], there.Plies)
	}
	return err
}

// Result heeds the game's repetitions and its no-capture count.
func (l Line) Result() (Result, error) {
	result, err := l.lookUp()
	if err != nil || !result.Doubtful {
		return result, err
	}
	wins, err := l.winsAnyway(result, max(*l.spare-lookUpsPerDoubt, 0))
	result.Doubtful = !wins
	return result, err
}

// winsAnyway reports whether a doubtful winner can hurry without a third repetition, whatever the loser does.
// It gives up when the spare look-ups are down to a floor.
func (l Line) winsAnyway(doubtful Result, floor int) (bool, error) {
	winnerMoves := l.game.Position().Turn() == doubtful.Winner
	for _, move := range l.game.LegalMoves() {
		if *l.spare <= floor {
			return false, nil
		}
		*l.spare--
		next, err := l.After(move)
		if err != nil {
			return false, err
		}
		result, err := next.lookUp()
		wins := !result.Draw && result.Winner == doubtful.Winner && (result.Plies < doubtful.Plies || !result.Doubtful)
		if err == nil && wins && result.Doubtful {
			wins, err = next.winsAnyway(result, floor)
		}
		// The winner needs one move that wins, and the loser one that escapes.
		if err != nil || wins == winnerMoves {
			return wins, err
		}
	}
	return !winnerMoves, nil
}

// lookUp doubts every win that is further off than one whose position has stood twice.
func (l Line) lookUp() (Result, error) {
	if outcome, over := l.game.Outcome(); over {
		return Result{Draw: outcome.Draw, Winner: outcome.Winner}, nil
	}
	result, err := l.solved.probe(l.game.Position())
	if limit := l.solved.rules.Variant().NoCaptureLimit(); limit > 0 && l.game.MovesWithoutCapture()+result.Plies > limit {
		return Result{Draw: true}, err
	}
	// A winner who hurries meets only positions with ever fewer plies to go, each of them once.
	result.Doubtful = l.nearest[result.Winner] < result.Plies
	return result, err
}
