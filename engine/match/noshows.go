package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const (
	// silenceBeforeClaim is how long a turn must have lasted before it can be claimed.
	silenceBeforeClaim = day
	// claimTime is how long a claimed turn then has.
	claimTime = 7 * day
)

// Abort cancels a running game in which a player has yet to move.
type Abort struct{ Actor }

func (c Abort) apply(s *step) error {
	seat, err := s.requireActivePlayer(c.Actor)
	if err != nil {
		return err
	}
	if s.InTournament() {
		return cause.AbortInTournament.New("a tournament's game can't be aborted; resign it, or leave the tournament")
	}
	if s.BothMoved() {
		return cause.BothMoved.New("both players have moved, so it is too late to abort; offer a draw, or resign")
	}
	why := s.playerEvent(GameCancelled, seat)
	why.Reason = aborted
	s.cancel(why, s.now)
	return nil
}

// BothMoved reports whether each side has a move on the board.
func (m *Match) BothMoved() bool { return m.Ply >= 2 }

// Claim gives a deadline to the opponent's turn in a game without a clock.
type Claim struct {
	Actor
	AwayUntil time.Time // if the opponent is on vacation
}

func (c Claim) apply(s *step) error {
	seat, err := s.requireActivePlayer(c.Actor)
	if err != nil {
		return err
	}
	if err := s.requirePerson("always moves"); err != nil {
		return err
	}
	switch from := s.ClaimableAt(seat); {
	case s.Clock.Timed():
		return cause.ClaimWithClock.New("this game has a clock, which ends it if your opponent doesn't move")
	case s.ToMove(seat):
		return cause.ClaimOwnTurn.New("it is your turn; you can claim once your opponent has let a day pass without a move")
	case s.Clock.claimed():
		return nil
	case s.now.Before(from):
		at := from.UTC().Format(time.RFC3339)
		return cause.ClaimTooEarly(at).New("your opponent has a day for a move; you can claim from %s", at)
	}
	mover := seat.Other()
	if s.Clock.Left[mover] = claimTime; !s.NoVacation {
		s.Clock.AwayUntil[mover] = c.AwayUntil
	}
	s.Clock.start(mover, s.now)
	event := s.playerEvent(GameClaimed, seat)
	event.Ply, event.Deadline = new(s.Ply), s.Clock.Deadline
	s.emitPublic(event)
	return nil
}

// ClaimableAt is the time from which a seat may claim, or zero if it has no turn to claim.
func (m *Match) ClaimableAt(seat Seat) time.Time {
	if !m.ToMove(seat.Other()) || m.Clock.Timed() || m.Clock.claimed() || m.Computer() != "" {
		return time.Time{}
	}
	return m.Clock.TurnBeganAt.Add(silenceBeforeClaim)
}

// claimed reports whether a claim has put a deadline on a game without a clock.
func (c *Clock) claimed() bool { return !c.Timed() && !c.Deadline.IsZero() }
