package bot

import (
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

const (
	// usualMoves is how many moves a time bank is taken to be for.
	usualMoves = 40
	// shortestLimit is granted even past the deadline, which an outage of the server may have moved.
	shortestLimit = 250 * time.Millisecond
)

// timePerMove puts every clock on one scale.
func timePerMove(game *client.Game) time.Duration {
	if bank := game.TimeBank; bank != nil {
		return parseDuration(bank.Initial)/usualMoves + parseDuration(bank.Increment)
	}
	if turn := parseDuration(game.TurnTime); turn > 0 {
		return turn
	}
	return forever
}

// noShowAfter is how long the opponent has for a first move: half their clock, and a day at most.
func noShowAfter(game *client.Game) time.Duration {
	if game.TimeBank != nil {
		return min(parseDuration(game.TimeBank.Initial)/2, day)
	}
	return min(timePerMove(game)/2, day)
}

// fairShare is the part of the time left that this move may use without starving the later ones.
func fairShare(game *client.Game, left time.Duration) time.Duration {
	if game.TimeBank == nil {
		return left
	}
	return min(left, left/(usualMoves/4)+parseDuration(game.TimeBank.Increment))
}

// answerLimit is when an engine counts as hung. It leaves time for a restarted one to answer.
func answerLimit(moveTime, left time.Duration) time.Duration {
	return min(moveTime, max(left/4*3, shortestLimit))
}

// backoff is the pause after so many failures in a row.
func backoff(first time.Duration, failures int) time.Duration {
	return min(first<<min(failures-1, 16), 5*time.Minute)
}
