// Package puzzle holds proven forced wins, and judges attempts at them without searching. Package miner finds them.
// It is the server's own package, not an offered API.
package puzzle

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
)

// Puzzle is a position that the side to move wins by force.
type Puzzle struct {
	ID       string
	Rules    *engine.RuleSet
	Position engine.Position
	// Lines are all the quickest wins against one longest defence: both sides' moves, in notation.
	Lines [][]string
}

// New makes a puzzle whose id depends only on its game and position, so that links outlive a new mining.
func New(rules *engine.RuleSet, position engine.Position, lines [][]string) *Puzzle {
	digest := sha256.Sum256([]byte(rules.Variant().ID() + " " + rules.FormatPosition(position)))
	id := strings.ToLower(base32.StdEncoding.EncodeToString(digest[:5]))
	return &Puzzle{ID: id, Rules: rules, Position: position, Lines: lines}
}

// Side is the side that moves and wins.
func (p *Puzzle) Side() engine.Side { return p.Position.Turn() }

// WinIn is the number of its own moves that the winner needs.
func (p *Puzzle) WinIn() int { return (len(p.Lines[0]) + 1) / 2 }

// Compare orders puzzles easiest first. Among those of one length, the id mixes the games and the sides.
func Compare(a, b *Puzzle) int {
	return cmp.Or(cmp.Compare(a.WinIn(), b.WinIn()), cmp.Compare(a.ID, b.ID))
}
