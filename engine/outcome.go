package engine

// Outcome is how a game ended on the board.
type Outcome struct {
	// Reason is the rule that ended it.
	Reason Reason
	// Winner has a meaning only if Draw is false.
	Winner Side
	// Draw is true if nobody won.
	Draw bool
}

// Reason names the rule that ended a game.
type Reason string

// The endings. If several apply at once, the first in this list counts.
const (
	Captures      Reason = "captures"       // the tigers reached their target, and win
	TigersTrapped Reason = "tigers-trapped" // the tigers are to move and cannot, and lose
	GoatsBlocked  Reason = "goats-blocked"  // the goats are to move and cannot, and lose
	Repetition    Reason = "repetition"     // a position stands for the third time: a draw
	NoCapture     Reason = "no-capture"     // the variant's NoCaptureLimit is reached: a draw
)

const repetitionsToDraw = 3

// Outcome returns how the game ended, or false if it goes on.
func (g Game) Outcome() (Outcome, bool) {
	rs, p := g.ruleSet, g.position
	if rs.capturesNeeded(p) <= 0 {
		return Outcome{Reason: Captures, Winner: Tigers}, true
	}
	var room [usualMoves]Move
	stuck := len(rs.AppendMoves(room[:0], p)) == 0
	limit := rs.variant.noCaptureLimit
	switch {
	case stuck && p.turn == Tigers:
		return Outcome{Reason: TigersTrapped, Winner: Goats}, true
	case stuck:
		return Outcome{Reason: GoatsBlocked, Winner: Tigers}, true
	case g.Repetitions() >= repetitionsToDraw:
		return Outcome{Reason: Repetition, Draw: true}, true
	case limit > 0 && g.MovesWithoutCapture() >= limit:
		return Outcome{Reason: NoCapture, Draw: true}, true
	}
	return Outcome{}, false
}
