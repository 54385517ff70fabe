// Package miner plays games out, and proves forced wins near their ends. docs/contributors/puzzles.md explains the method.
// It is the server's own package, not an offered API.
package miner

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

const (
	// mostLines keeps out puzzles in which almost anything wins, and keeps the embedded file small.
	mostLines = 12
	// effort is the number of positions that the proofs of one game may expand.
	effort = 30_000
	// mostMisses is the number of positions without a short win after which a game is put aside.
	mostMisses = 3
	// mostBarren is the number of games in a row without a puzzle after which a side has no more to give.
	mostBarren = 10_000
)

// Tables say who wins a game, and how far off its next capture is. They don't know how far off the win is.
type Tables interface {
	Probe(engine.Game) (tablebase.Result, error)
}

// Order says what to mine. The same order gives the same puzzles.
type Order struct {
	Seed    uint64
	Longest int // the lengths are from a win in 1 to this
	Each    int // puzzles of each length, for each side
}

// Total is the number of puzzles that the order asks of one game.
func (o Order) Total() int { return 2 * o.Longest * o.Each }

type miner struct {
	rules   *engine.RuleSet
	tables  Tables
	order   Order
	puzzles []*puzzle.Puzzle
	taken   map[uint64]bool // by shape
	count   map[kind]int
}

type kind struct {
	side  engine.Side
	winIn int
}

// Mine finds puzzles under rules that the tables cover, and reports their number as it grows.
// It returns fewer than were ordered if the games stop yielding any.
func Mine(ctx context.Context, rules *engine.RuleSet, tables Tables, order Order, progress func(found int)) ([]*puzzle.Puzzle, error) {
	m := miner{rules: rules, tables: tables, order: order, taken: map[uint64]bool{}, count: map[kind]int{}}
	for _, side := range []engine.Side{engine.Goats, engine.Tigers} {
		random := rand.New(rand.NewPCG(order.Seed, uint64(side)))
		for barren := 0; barren < mostBarren && m.longestWanted(side) > 0; barren++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			positions, err := playOut(rules, tables, side, random)
			if err != nil {
				return nil, err
			}
			found, err := m.longestIn(positions, side)
			if err != nil {
				return nil, err
			}
			if found != nil {
				m.puzzles, m.taken[shape(rules, found.Position)], barren = append(m.puzzles, found), true, 0
				m.count[kind{side, found.WinIn()}]++
				progress(len(m.puzzles))
			}
		}
	}
	slices.SortFunc(m.puzzles, puzzle.Compare)
	return m.puzzles, nil
}

func (m *miner) wants(side engine.Side, winIn int) bool {
	return m.count[kind{side, winIn}] < m.order.Each
}

func (m *miner) longestWanted(side engine.Side) int {
	n := m.order.Longest
	for n > 0 && !m.wants(side, n) {
		n--
	}
	return n
}

// longestIn walks back from the end of a game, and returns its longest puzzle of a wanted length, or nil.
// A second from the same game would often be a part of the first.
func (m *miner) longestIn(positions []engine.Position, winner engine.Side) (found *puzzle.Puzzle, _ error) {
	proof := prover{rules: m.rules, tables: m.tables, winner: winner, known: map[uint64]bounds{}, budget: effort}
	for i, misses := len(positions)-1, 0; i >= 0 && misses < mostMisses && proof.err == nil; i -= 2 {
		p := positions[i]
		n := proof.distance(p, m.longestWanted(winner))
		if n == 0 {
			misses++
			continue
		}
		if !m.wants(winner, n) || (found != nil && n <= found.WinIn()) || m.taken[shape(m.rules, p)] {
			continue
		}
		if lines := m.solutions(&proof, p, n); lines != nil && proof.err == nil {
			found = puzzle.New(m.rules, p, lines)
		}
	}
	if errors.Is(proof.err, errTooHard) {
		return found, nil
	}
	return found, proof.err
}

// solutions returns the lines of a win in exactly n, or nil if it makes a poor puzzle.
func (m *miner) solutions(proof *prover, p engine.Position, n int) [][]string {
	const leastWrongMoves = 2
	right := len(proof.winningMoves(p, n))
	if (n > 1 && right > 1) || len(m.rules.AppendMoves(nil, p))-right < leastWrongMoves {
		return nil
	}
	if lines := proof.lines(p, n, mostLines); len(lines) <= mostLines {
		return lines
	}
	return nil
}

// shape is the same for positions that look the same on the board, or are mirror images.
func shape(rules *engine.RuleSet, p engine.Position) uint64 {
	least := uint64(math.MaxUint64)
	for _, image := range rules.Variant().Board().Symmetries() {
		var pieces uint64
		for point := range p.Tigers().All() {
			pieces |= 1 << image[point]
		}
		for point := range p.Goats().All() {
			pieces |= 1 << (32 + image[point])
		}
		least = min(least, pieces)
	}
	return least
}
