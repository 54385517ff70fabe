package miner

import (
	"errors"
	"math"

	"github.com/tigergoat/tigergoat/engine"
)

var errTooHard = errors.New("the proof takes too long")

// prover finds how soon one side wins. It ignores the draws: the quickest win never repeats a position,
// and a puzzle, which begins with no history, is far shorter than the no-capture limit.
type prover struct {
	rules  *engine.RuleSet
	tables Tables
	winner engine.Side
	known  map[uint64]bounds // by the key of a position
	budget int               // of positions to expand
	err    error             // once set, every answer is worthless
}

// bounds say that the winner wins a position in more moves than tooFew, and in no more than enough.
type bounds struct {
	tooFew, enough int8
	probed         bool
}

const (
	never = math.MaxInt8
	// worthProbing is the least depth at which a look in the tables costs less than the search that it may spare.
	worthProbing = 3
)

// wins reports whether the winner wins p within n more moves of its own, whoever is to move.
func (s *prover) wins(p engine.Position, n int) bool {
	var room [64]engine.Move
	if n == 0 { // whoever can't move has lost, also after the last capture
		return p.Turn() != s.winner && len(s.rules.AppendMoves(room[:0], p)) == 0
	}
	b, seen := s.known[p.Key()]
	if !seen {
		b.enough = never
	}
	// The tables store only the tigers' turns.
	if n >= worthProbing && !b.probed && p.Turn() == engine.Tigers {
		b.tooFew, b.probed = max(b.tooFew, s.tooFew(p)), true
		s.known[p.Key()] = b
	}
	if n >= int(b.enough) || n <= int(b.tooFew) || s.err != nil {
		return n >= int(b.enough)
	}
	if s.budget--; s.budget < 0 {
		s.err = errTooHard
	}
	won := s.search(p, s.rules.AppendMoves(room[:0], p), n)
	if won {
		b.enough = int8(n)
	} else {
		b.tooFew = int8(n)
	}
	s.known[p.Key()] = b
	return won
}

func (s *prover) search(p engine.Position, moves []engine.Move, n int) bool {
	if p.Turn() == s.winner {
		for _, move := range moves {
			if s.wins(p.After(move), n-1) {
				return true
			}
		}
		return false
	}
	// A defence that is known to hold spares the proofs of all the others.
	for _, move := range moves {
		if n <= int(s.known[p.After(move).Key()].tooFew) {
			return false
		}
	}
	for _, move := range moves {
		if !s.wins(p.After(move), n) {
			return false
		}
	}
	return true
}

// tooFew returns a number of moves that can't win p, in which the tigers are to move.
func (s *prover) tooFew(p engine.Position) int8 {
	result, err := s.tables.Probe(s.rules.NewGame(p))
	switch {
	case err != nil:
		s.err = err
		return never
	case result.Draw || result.Winner != s.winner:
		return never
	case s.winner == engine.Tigers && result.Plies == 0:
		// Goats can't be blocked while any is in hand.
		return int8(min(p.GoatsInHand(), s.rules.Rules().CapturesToWin-p.GoatsCaptured()-1))
	default:
		return int8(max(result.Plies-1, 0) / 2)
	}
}

// distance returns the fewest moves in which the winner wins p, or 0 if it takes more than most.
func (s *prover) distance(p engine.Position, most int) int {
	for n := 1; n <= most; n++ {
		if s.wins(p, n) {
			return n
		}
	}
	return 0
}

// winningMoves returns the winner's moves that win p within n.
func (s *prover) winningMoves(p engine.Position, n int) (moves []engine.Move) {
	for _, move := range s.rules.AppendMoves(nil, p) {
		if s.wins(p.After(move), n-1) {
			moves = append(moves, move)
		}
	}
	return moves
}

// longestDefence returns a reply that makes the winner use all of its n moves: the first that leaves it the least choice.
func (s *prover) longestDefence(p engine.Position, n int) (best engine.Move) {
	fewest := math.MaxInt
	for _, reply := range s.rules.AppendMoves(nil, p) {
		if next := p.After(reply); !s.wins(next, n-1) {
			if choices := len(s.winningMoves(next, n)); choices < fewest {
				best, fewest = reply, choices
			}
		}
	}
	return best
}

// lines returns every way to win p, a win in exactly n, against the longest defence. It stops once it has more than most.
func (s *prover) lines(p engine.Position, n, most int) (lines [][]string) {
	for _, move := range s.winningMoves(p, n) {
		if n == 1 {
			lines = append(lines, []string{s.rules.FormatMove(move)})
			continue
		}
		reply := s.longestDefence(p.After(move), n-1)
		if len(lines) > most || s.err != nil {
			break
		}
		for _, rest := range s.lines(p.After(move).After(reply), n-1, most-len(lines)) {
			lines = append(lines, append([]string{s.rules.FormatMove(move), s.rules.FormatMove(reply)}, rest...))
		}
	}
	return lines
}
