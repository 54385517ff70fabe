// Package record reads and writes the text of a whole game.
// It is the server's own package, not an offered API.
package record

import (
	"github.com/tigergoat/tigergoat/engine"
)

// Unstated is the reason of a result that a record gives without one, and that its moves don't explain.
const Unstated engine.Reason = "unstated"

// Record is a game from its start to where it stands.
type Record struct {
	Start  engine.Position
	Moves  []string    // in the usual notation
	Game   engine.Game // after those moves
	Result *engine.Outcome
}

// Tag is one of the facts that stand before the moves, as [Name "Value"].
type Tag struct{ Name, Value string }

// The tags that bear on the game. Any other is only for people.
const (
	tagVariant           = "Variant"
	tagCapturesToWin     = "CapturesToWin"
	tagTigersStart       = "TigersStart"
	tagCompulsoryCapture = "CompulsoryCapture"
	tagMultiJump         = "MultiJump"
	tagSetupTigers       = "SetupTigers"
	tagSetupGoats        = "SetupGoats"
	tagPosition          = "Position"
	tagFEN               = "FEN" // PGN's name for the position
	tagResult            = "Result"
	tagTermination       = "Termination"
)

var gameTags = []string{
	tagVariant, tagCapturesToWin, tagTigersStart, tagCompulsoryCapture, tagMultiJump, tagSetupTigers, tagSetupGoats, tagPosition, tagFEN,
}

// Results are written as in chess, with the goats first since they move first.
const (
	goatsWon   = "1-0"
	tigersWon  = "0-1"
	drawn      = "1/2-1/2"
	unfinished = "*"
)

func score(result *engine.Outcome) string {
	switch {
	case result == nil:
		return unfinished
	case result.Draw:
		return drawn
	case result.Winner == engine.Goats:
		return goatsWon
	default:
		return tigersWon
	}
}
