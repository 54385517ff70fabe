// Package study runs the searches for the computer's turns, analysis and reviews on a fixed number of threads,
// and shares those fairly among clients. It is the server's own package, not an offered API.
package study

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

const (
	analysisNodes = 2_000_000
	analysisTime  = 500 * time.Millisecond
	moveNodes     = 50_000_000 // more than a move's time allows
)

// Study runs searches. It is safe for concurrent use.
//
// Its methods take a client: any name for whoever asked. One client's backlog delays only that client.
type Study struct {
	pool   *pool
	tables *tablebase.Tables
	seed   func() uint64
	nodes  int // the most for rating one position's moves
	// withTimeout ends a search when its time is up.
	withTimeout func(context.Context, time.Duration) (context.Context, context.CancelFunc)
}

// New returns a study that never uses more than so many threads. The tables may be nil.
func New(threads int, tables *tablebase.Tables) *Study {
	return &Study{pool: newPool(threads), tables: tables, seed: rand.Uint64, nodes: analysisNodes, withTimeout: context.WithTimeout}
}

// NewSeeded returns a study for tests, which gives the same answers on any machine:
// its random choices follow from the seed, and only node counts end its searches, never time. Its analyses are short.
func NewSeeded(seed uint64) *Study {
	s := New(1, nil)
	s.seed, s.nodes = func() uint64 { return seed }, analysisNodes/20
	s.withTimeout = func(ctx context.Context, _ time.Duration) (context.Context, context.CancelFunc) {
		return context.WithCancel(ctx)
	}
	return s
}

// Threads is how many searches can run at once.
func (s *Study) Threads() int { return s.pool.threads() }

// Levels lists the levels at which the computer plays by some rules, weakest first.
func (s *Study) Levels(rules *engine.RuleSet) []search.Level {
	levels := []search.Level{search.Easy, search.Medium, search.Hard}
	if s.Solved(rules) {
		return append(levels, Perfect)
	}
	return levels
}

// Choose picks the computer's move in a game that isn't over. Without tables, Perfect plays as Hard.
func (s *Study) Choose(ctx context.Context, client string, game engine.Game, level search.Level, limit time.Duration) (move engine.Move, err error) {
	random := rand.New(rand.NewPCG(s.seed(), game.Position().Key()+uint64(game.MovesWithoutCapture())))
	err = s.pool.run(ctx, client, limit, func(searcher *search.Searcher, limit time.Duration) error {
		ctx, cancel := s.withTimeout(ctx, limit)
		defer cancel()
		if level == Perfect && s.Solved(game.RuleSet()) {
			equals, err := s.perfectMoves(game)
			if err != nil {
				return err
			}
			if len(equals) > 0 {
				move = breakTie(ctx, searcher, game, equals, random)
				return nil
			}
		}
		if level == Perfect {
			level = search.Hard
		}
		move, _ = searcher.Choose(ctx, game, level, moveNodes, random)
		return nil
	})
	return move, err
}

// The scores, from the computer's side, at or below which it takes a draw.
const (
	drawWhilePlacing = -250 // so early, only if it is in trouble
	drawWhileMoving  = 30
)

// TakesDraw says whether the computer, playing a side, accepts a draw.
func (s *Study) TakesDraw(ctx context.Context, client string, game engine.Game, side engine.Side, limit time.Duration) (bool, error) {
	ratings, err := s.rate(ctx, client, game, limit)
	if err != nil {
		return false, err
	}
	score := forSide(side, ratings[0].Score)
	if game.Position().GoatsInHand() > 0 {
		return score <= drawWhilePlacing, nil
	}
	return score <= drawWhileMoving, nil
}

// rate rates the moves of a game that isn't over, the best first.
func (s *Study) rate(ctx context.Context, client string, game engine.Game, limit time.Duration) ([]search.Rating, error) {
	if s.Solved(game.RuleSet()) { // a look-up is too quick to wait for a thread
		return s.lookUp(game)
	}
	ratings, err := s.searchAll(ctx, client, []engine.Game{game}, s.nodes, limit)
	return ratings[0], err
}

// searchAll rates several positions of one game in one turn on a thread. Each gets so many nodes, and an equal part of the time.
func (s *Study) searchAll(ctx context.Context, client string, games []engine.Game, nodes int, limit time.Duration) (ratings [][]search.Rating, err error) {
	ratings = make([][]search.Rating, len(games))
	err = s.pool.run(ctx, client, limit, func(searcher *search.Searcher, limit time.Duration) error {
		turn, cancel := s.withTimeout(ctx, limit) // so that small overruns don't add up
		defer cancel()
		for i, game := range games {
			part, cancel := s.withTimeout(turn, limit/time.Duration(len(games)))
			ratings[i] = searcher.Analyse(part, game, nodes).Moves
			cancel()
		}
		return nil
	})
	return ratings, err
}

// forSide turns a score from the tigers' side to that of either.
func forSide(side engine.Side, score int) int {
	if side == engine.Goats {
		return -score
	}
	return score
}
