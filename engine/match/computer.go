package match

import (
	"strings"

	"github.com/tigergoat/tigergoat/engine/refusal"
)

const computerPrefix = "computer-"

// computerID is the id of the player who is the computer at a level. It always has the joiner's seat.
func computerID(level string) string { return computerPrefix + level }

// Computer returns the level of the computer, or "" in a game between people.
func (m *Match) Computer() string {
	if level, is := strings.CutPrefix(m.Players[Joiner], computerPrefix); is {
		return level
	}
	return ""
}

// requirePerson refuses what means nothing to the computer.
func (m *Match) requirePerson(why string) error {
	if m.Computer() != "" {
		return refusal.New(refusal.InvalidRequest, "your opponent is the computer, which %s", why)
	}
	return nil
}

func (t Terms) checkSeat(creator string) error {
	switch {
	case t.Opponent == creator:
		return refusal.Invalid("/opponent", "you can't challenge yourself; give another player's id")
	case strings.HasPrefix(t.Opponent, computerPrefix):
		return refusal.Invalid("/opponent", `to play the computer, send "computer" with its level in place of opponent`)
	case t.Opponent != "" && t.Listed:
		return refusal.Invalid("/listed", "a seat kept for an opponent can't be open to anyone; leave out listed or opponent")
	case t.Computer != "" && (t.Opponent != "" || t.Listed || !t.AutoStart):
		return refusal.Invalid("/computer", "the computer takes the second seat and starts at once; leave out opponent, listed and auto_start")
	}
	return nil
}
