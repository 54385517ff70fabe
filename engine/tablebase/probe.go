package tablebase

import "github.com/tigergoat/tigergoat/engine"

// Result is how a game ends with best play.
type Result struct {
	Draw   bool
	Winner engine.Side
	// Plies counts the moves to the next capture or to the end, if the winner hurries and the loser delays.
	// It is 0 in a draw, and while pieces are in hand, when every turn brings the end of that phase nearer anyway.
	Plies int
	// Doubtful marks a win whose way may pass through a position that has stood twice, where the game would be drawn.
	Doubtful bool
}

// String returns "goats", "tigers" or "draw".
func (r Result) String() string {
	if r.Draw {
		return "draw"
	}
	return r.Winner.String()
}

// Probe returns the [Line.Result] of one game whose rules the tables cover.
func (t *Tables) Probe(game engine.Game) (Result, error) {
	line, err := t.Follow(game)
	if err != nil {
		return Result{}, err
	}
	return line.Result()
}

// probe answers for a position with no history.
func (s *solved) probe(p engine.Position) (Result, error) {
	if p.Turn() == engine.Tigers {
		return s.lookUp(p)
	}
	// Only the tigers' turns are stored. The goats take the best of where their moves lead.
	best := Result{Winner: engine.Tigers}
	for _, move := range s.rules.AppendMoves(make([]engine.Move, 0, 64), p) {
		result, err := s.lookUp(p.After(move))
		if err != nil {
			return Result{}, err
		}
		if result.Plies++; result.Draw || p.GoatsInHand()+p.TigersInHand() > 0 {
			result.Plies = 0
		}
		if result.worthToGoats() > best.worthToGoats() {
			best = result
		}
	}
	return best, nil
}

func (r Result) worthToGoats() int {
	const win = 1000 // more than any number of plies
	switch {
	case r.Draw:
		return 0
	case r.Winner == engine.Goats:
		return win - r.Plies
	default:
		return r.Plies - win
	}
}

// lookUp reads a position with the tigers to move.
func (s *solved) lookUp(p engine.Position) (Result, error) {
	f, space := s.tables[p.GoatsCaptured()], s.space
	if p.TigersInHand() > 0 {
		f, space = s.openingTables[p.Tigers().Len()], s.openings[p.Tigers().Len()]
	}
	home, goats := space.locate(p)
	if p.GoatsInHand()+p.TigersInHand() == 0 {
		at := rank(goats)
		block, err := s.block(blockID{f, home, s.cubeBlocks() + at/blockBytes})
		if err != nil {
			return Result{}, err
		}
		return decodeVerdict(block[at%blockBytes]), nil
	}
	const blockBits = 64 * blockWords
	block, err := s.block(blockID{f, home, int(goats) / blockBits})
	if err != nil {
		return Result{}, err
	}
	reaches := func(g goal) bool { return block[int(g)*len(block)/2+int(goats)%blockBits/8]>>(goats%8)&1 != 0 }
	switch {
	case reaches(toWin):
		return Result{Winner: engine.Tigers}, nil
	case reaches(notToLose):
		return Result{Draw: true}, nil
	default:
		return Result{Winner: engine.Goats}, nil
	}
}

func (s *solved) block(id blockID) ([]byte, error) {
	if block, cached := s.cache.Get(id); cached {
		return block, nil
	}
	block, err := id.file.block(id.home, id.index)
	if err == nil {
		s.cache.Add(id, block)
	}
	return block, err
}
