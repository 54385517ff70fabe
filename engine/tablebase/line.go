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
}

var noRepetitions = [2]int{math.MaxInt, math.MaxInt}

// Follow begins a line at a game whose rules the tables cover.
func (t *Tables) Follow(game engine.Game) (Line, error) {
	line := Line{t.games[keyOf(game.RuleSet())], game, noRepetitions}
	if line.solved == nil {
		return line, fmt.Errorf("there are no tables for these rules of %s", game.RuleSet().Variant().ID())
	}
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
