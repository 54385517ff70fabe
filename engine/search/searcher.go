package search

import (
	"context"

	"github.com/tigergoat/tigergoat/engine"
)

const (
	maxDepth = 60
	// maxPly leaves room for the captures that are followed beyond maxDepth.
	maxPly       = maxDepth + 2*maxRescuePlies + 32
	pollInterval = 256
	usualMoves   = 48
)

// Searcher holds the memory that searches need, 8 MiB of it a transposition table.
// One serves any rule set, and no result depends on an earlier call. It is not for
// concurrent use.
type Searcher struct {
	table     table
	evaluator evaluator
	ordering  ordering
	draws     drawRules
	ruleSet   *engine.RuleSet
	plies     [maxPly]moveList

	done          <-chan struct{}
	nodes, budget int
	stopped       bool
	// guessed is set once a score rests on anything but the rules' own endings.
	guessed bool
}

// New returns a Searcher. Keep it for many searches.
func New() *Searcher {
	s := &Searcher{table: newTable()}
	for i := range s.plies {
		s.plies[i] = moveList{make([]engine.Move, 0, usualMoves), make([]uint64, 0, usualMoves)}
	}
	return s
}

func (s *Searcher) begin(ctx context.Context, game engine.Game, nodes int) node {
	if s.ruleSet != game.RuleSet() {
		s.ruleSet = game.RuleSet()
		s.evaluator = newEvaluator(s.ruleSet)
	}
	s.evaluator.network = nil
	s.table.forget()
	s.ordering = ordering{}
	s.draws.begin(game)
	s.done, s.nodes, s.budget, s.stopped = ctx.Done(), 0, nodes, false
	return node{position: game.Position(), quiet: game.MovesWithoutCapture()}
}

// spend counts a node, or reports that the search must stop.
func (s *Searcher) spend() bool {
	if s.nodes%pollInterval == 0 {
		select {
		case <-s.done:
			s.stopped = true
		default:
		}
	}
	if s.stopped || s.nodes >= s.budget {
		s.stopped = true
		return false
	}
	s.nodes++
	return true
}

// node is a position at its place in the search tree.
type node struct {
	position engine.Position
	ply      int
	// quiet is what engine.Game.MovesWithoutCapture would say.
	quiet int
}

func (n node) after(m engine.Move) node {
	next := node{position: n.position.After(m), ply: n.ply + 1}
	if m.Captured() == 0 && n.position.GoatsInHand() == 0 && n.position.TigersInHand() == 0 {
		next.quiet = n.quiet + 1
	}
	return next
}

// lost is the score of a side that is to move in n and has lost.
func (n node) lost() int { return n.ply - Win }
