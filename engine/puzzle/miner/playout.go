package miner

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
)

// longestGame is the number of plies after which a game is given up as drawn.
const longestGame = 160

// playOut plays a game from the start, and returns its positions if the favourite wins it.
// Both sides play what looks good. That seldom traps the tigers, so favoured goats ask the tables first.
// The computer's levels aren't used, so that tuning them leaves the puzzles of a seed as they are.
func playOut(rules *engine.RuleSet, tables Tables, favourite engine.Side, random *rand.Rand) ([]engine.Position, error) {
	var positions []engine.Position
	for game := rules.NewGame(rules.Start()); len(positions) < longestGame; {
		if outcome, over := game.Outcome(); over {
			if outcome.Draw || outcome.Winner != favourite {
				break
			}
			return positions, nil
		}
		positions = append(positions, game.Position())
		moves := byLooks(game, random)
		move := moves[0]
		var err error
		if favourite == engine.Goats && game.Position().Turn() == engine.Goats {
			if move, err = firstSound(rules, tables, game.Position(), moves); err != nil {
				return nil, err
			}
		}
		if game, err = game.Play(move); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// byLooks orders the legal moves as a casual player might: by captures, threats and the tigers' room, with some chance.
func byLooks(game engine.Game, random *rand.Rand) []engine.Move {
	const chance = 4 // in steps of a tiger
	p, moves := game.Position(), game.LegalMoves()
	looks := make(map[engine.Move]float64, len(moves))
	for _, move := range moves {
		worth := worthToTigers(game.RuleSet().Variant().Board(), p.After(move))
		if p.Turn() == engine.Goats {
			worth = -worth
		}
		looks[move] = float64(worth) + random.Float64()*chance
	}
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return cmp.Compare(looks[b], looks[a]) })
	return moves
}

func worthToTigers(board *engine.Board, p engine.Position) int {
	const capture = 16 // in steps of a tiger
	threat := capture / 4
	if p.Turn() == engine.Tigers {
		threat = capture // nothing can stop it now
	}
	worth, taken := capture*p.GoatsCaptured(), p.Tigers()|p.Goats()
	for tiger := range p.Tigers().All() {
		worth += (board.Neighbours(tiger) &^ taken).Len()
		for _, jump := range board.Jumps(tiger) {
			if p.Goats().Has(jump.Over) && !taken.Has(jump.To) {
				worth += threat
			}
		}
	}
	return worth
}

// firstSound returns the first of the goats' moves that keeps a draw, or keeps a win and gets on with it.
func firstSound(rules *engine.RuleSet, tables Tables, p engine.Position, moves []engine.Move) (engine.Move, error) {
	now, err := tables.Probe(rules.NewGame(p))
	if err != nil {
		return engine.Move{}, err
	}
	for _, move := range moves {
		then, err := tables.Probe(rules.NewGame(p.After(move)))
		dawdles := now.Plies > 0 && then.Plies >= now.Plies
		if err != nil || (then.Draw == now.Draw && then.Winner == now.Winner && !dawdles) {
			return move, err
		}
	}
	return moves[0], nil
}
