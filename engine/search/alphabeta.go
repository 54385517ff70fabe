package search

import "github.com/tigergoat/tigergoat/engine"

const (
	// maxRescuePlies is how far beyond the horizon goats may still answer a threat.
	maxRescuePlies = 3
	// Late moves are searched less deeply first. None is skipped, so proofs hold.
	lateMove, veryLateMove = 3, 8
	minDepthToReduce       = 3
)

// search returns the score of n for the side to move: exact between alpha and beta,
// and a bound outside them. It means nothing once s.stopped is set.
func (s *Searcher) search(n node, depth, alpha, beta int) int {
	if !s.spend() {
		return 0
	}
	if s.evaluator.hasLost(n.position) {
		return n.lost()
	}
	if n.quiet > 0 && s.draws.ends(n) {
		return 0
	}
	if s.draws.circles(n) {
		s.guessed = true
		return 0
	}
	if depth <= 0 {
		s.guessed = true
		return s.quiesce(n, depth, alpha, beta)
	}
	tableMove := noIndex
	if e := s.table.find(n.position.Key()); e != nil {
		if score, settled := s.recall(e, n, depth, alpha, beta); settled {
			s.guessed = true
			return score
		}
		tableMove = int(e.move)
	}
	return s.expand(n, depth, alpha, beta, tableMove)
}

func (s *Searcher) recall(e *entry, n node, depth, alpha, beta int) (score int, settled bool) {
	score = sooner(int(e.score), -n.ply)
	outside := e.bound&atLeast != 0 && score >= beta || e.bound&atMost != 0 && score <= alpha
	return score, int(e.depth) >= depth && (outside || e.bound == exactly) && s.draws.transfers(e, n)
}

// expand is a principal variation search of the moves of n.
func (s *Searcher) expand(n node, depth, alpha, beta, tableMove int) int {
	var danger threats
	if n.position.Turn() == engine.Goats {
		danger = s.evaluator.threats(n.position)
	}
	list := s.generate(n)
	s.ordering.rank(list, n, tableMove, danger)
	best, bestIndex, kind := -infinity, 0, atMost
	for tried := range list.moves {
		index, ordinary := list.next()
		child := n.after(list.moves[index])
		score := infinity
		if tried > 0 {
			if less := reduction(depth, tried); ordinary && less > 0 {
				score = -s.search(child, depth-1-less, -alpha-1, -alpha)
			}
			if score > alpha && beta > alpha+1 {
				score = -s.search(child, depth-1, -alpha-1, -alpha)
			}
		}
		if score > alpha {
			score = -s.search(child, depth-1, -beta, -alpha)
		}
		if s.stopped {
			return 0
		}
		if score > best {
			best, bestIndex = score, index
		}
		if score >= beta {
			kind = atLeast
			s.ordering.reward(n, list.moves[index], depth)
			break
		}
		if score > alpha {
			alpha, kind = score, exactly
		}
	}
	s.table.store(entry{
		key: n.position.Key(), score: int16(sooner(best, n.ply)), move: uint16(bestIndex),
		depth: uint8(depth), quiet: uint8(n.quiet), bound: kind,
	})
	return best
}

func reduction(depth, tried int) int {
	switch {
	case depth < minDepthToReduce || tried < lateMove:
		return 0
	case depth == minDepthToReduce || tried < veryLateMove:
		return 1
	}
	return 2
}

// quiesce follows captures and their answers beyond the horizon. An estimate stands
// for the moves that it leaves out, so it never proves a loss that they would avoid.
func (s *Searcher) quiesce(n node, depth, alpha, beta int) int {
	best, danger := s.evaluator.estimate(n)
	tigersMove := n.position.Turn() == engine.Tigers
	switch {
	case danger.prey == 0, !tigersMove && depth <= -maxRescuePlies:
		return best
	case !tigersMove:
		best -= goatWorth
	case s.evaluator.rules.CompulsoryCapture:
		best = -infinity
	}
	if best >= beta {
		return best
	}
	for _, m := range s.generate(n).moves {
		if tigersMove && m.Captured() == 0 || best >= beta {
			break
		}
		if tigersMove || danger.answeredBy(m) {
			best = max(best, -s.search(n.after(m), depth-1, -beta, -max(alpha, best)))
		}
	}
	return best
}

func (s *Searcher) generate(n node) *moveList {
	list := &s.plies[n.ply]
	list.moves = s.ruleSet.AppendMoves(list.moves[:0], n.position)
	return list
}

// glance scores n for the side to move without searching, so that every move has a
// score however small the budget.
func (s *Searcher) glance(n node) (score int, proven bool) {
	if s.evaluator.hasLost(n.position) {
		return n.lost(), true
	}
	if s.draws.ends(n) {
		return 0, true
	}
	score, _ = s.evaluator.estimate(n)
	return score, false
}
