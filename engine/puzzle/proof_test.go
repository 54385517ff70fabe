package puzzle_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

var (
	longestProof = flag.Int("longest", 5, "the longest puzzles that TestBruteForceAgrees proves")
	tablesFolder = flag.String("tables", "", "a folder with both games' tables, which spare TestBruteForceAgrees the moves that never win")
)

// bruteForce tries every move, with none of the miner's code. It leaves out the draws, which never
// come up in a quickest win: no position recurs in it, and it is shorter than the no-capture limit.
type bruteForce struct {
	rules   *engine.RuleSet
	tables  *tablebase.Tables // may be nil
	depths  map[uint64]depth  // by position
	defence map[uint64]uint8  // by position, the reply that held last, which is tried first
}

// depth is how many moves ahead a position has been searched, and whether that found a win.
type depth struct {
	moves int8
	won   bool
}

// wins reports whether the side to move wins within n moves.
func (b bruteForce) wins(p engine.Position, n int) bool {
	if n == 0 {
		return false
	}
	d := b.depths[p.Key()]
	for !d.won && int(d.moves) < n {
		if d.moves == searchBeforeProbing && b.neverWins(p) {
			d.moves = math.MaxInt8
			b.depths[p.Key()] = d
			break
		}
		d.won = slices.ContainsFunc(b.rules.AppendMoves(make([]engine.Move, 0, 40), p), func(m engine.Move) bool { return b.loses(p.After(m), int(d.moves)) })
		d.moves++
		b.depths[p.Key()] = d
	}
	return d.won && int(d.moves) <= n
}

// searchBeforeProbing is the depth up to which a search costs less than a look in the tables.
const searchBeforeProbing = 3

func (b bruteForce) neverWins(p engine.Position) bool {
	if !b.tables.Covers(b.rules) {
		return false
	}
	result, err := b.tables.Probe(b.rules.NewGame(p))
	return err == nil && (result.Draw || result.Winner != p.Turn())
}

// loses reports whether the side to move has lost, or will have after n more of the other's moves.
func (b bruteForce) loses(p engine.Position, n int) bool {
	replies := b.rules.AppendMoves(make([]engine.Move, 0, 40), p)
	if n == 0 {
		return len(replies) == 0
	}
	first := int(b.defence[p.Key()])
	for i := range replies {
		if reply := (first + i) % len(replies); !b.wins(p.After(replies[reply]), n) {
			if i > 0 {
				b.defence[p.Key()] = uint8(reply)
			}
			return false
		}
	}
	return true
}

// check tries every legal move after those played, in what must be a win in exactly n, and follows the correct ones.
func (b bruteForce) check(t *testing.T, p *puzzle.Puzzle, played []string, game engine.Game, n int) {
	require.False(t, b.wins(game.Position(), n-1), "after %v there is a quicker win, or the defence was not the longest", played)
	right := 0
	for _, move := range game.LegalMoves() {
		moves := append(slices.Clone(played), b.rules.FormatMove(move))
		attempt, err := p.Attempt(moves)
		require.NoError(t, err)
		require.Equal(t, b.loses(game.Position().After(move), n-1), attempt.Correct, "whether %v wins in time", moves)
		require.Equal(t, attempt.Correct && n == 1, attempt.Solved(), "whether %v solves it", moves)
		if attempt.Correct {
			right++
		}
		if attempt.Correct && n > 1 {
			b.check(t, p, moves, attempt.Game, n-1)
		}
	}
	require.Positive(t, right, "no move wins after %v", played)
	if len(played) == 0 && n > 1 {
		assert.Equal(t, 1, right, "first moves that win")
	}
}

func TestBruteForceAgrees(t *testing.T) {
	t.Parallel()
	var tables *tablebase.Tables
	if *tablesFolder != "" {
		var err error
		tables, err = tablebase.Open(*tablesFolder, engine.Variants())
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, tables.Close()) })
	}
	for _, p := range puzzle.All() {
		if p.WinIn() <= *longestProof {
			t.Run(fmt.Sprintf("%s/%s/%d/%s", p.Rules.Variant().ID(), p.Side(), p.WinIn(), p.ID), func(t *testing.T) {
				t.Parallel()
				bruteForce{p.Rules, tables, map[uint64]depth{}, map[uint64]uint8{}}.check(t, p, nil, p.Rules.NewGame(p.Position), p.WinIn())
			})
		}
	}
}
