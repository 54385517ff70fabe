package match

import (
	"strings"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const computerPrefix = "computer-"

// computerID is the computer's player id at a level. The computer always has the joiner's seat.
func computerID(level string) string { return computerPrefix + level }

// IsComputer reports whether a player's id is the computer's.
func IsComputer(player string) bool { return strings.HasPrefix(player, computerPrefix) }

// Computer returns the level of the computer, or "" in a game between people.
func (m *Match) Computer() string {
	if level, is := strings.CutPrefix(m.Players[Joiner], computerPrefix); is {
		return level
	}
	return ""
}

// requirePerson refuses an action that needs a human opponent.
func (m *Match) requirePerson(why string) error {
	if m.Computer() != "" {
		return cause.OpponentIsComputer.New("your opponent is the computer, which %s", why)
	}
	return nil
}

func (t Terms) checkSeat(creator string) error {
	switch {
	case t.Opponent == creator:
		return cause.SelfChallenge.At("/opponent", "you can't challenge yourself; give another player's id")
	case IsComputer(t.Opponent):
		return cause.ComputerAsOpponent.At("/opponent", "the computer can't be challenged")
	case t.Opponent != "" && t.Listed:
		return cause.ListedChallenge.At("/listed", "a seat kept for an opponent can't be open to anyone")
	case t.Computer != "" && (t.Opponent != "" || t.Listed || !t.AutoStart):
		return cause.ComputerWithRoomOptions.At("/computer", "the computer takes the second seat and starts at once")
	}
	return nil
}
