package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Extend gives the opponent more time: for this turn if they are to move, or else for their next.
type Extend struct {
	Actor
	Time time.Duration
}

func (c Extend) apply(s *step) error {
	seat, err := s.requireActivePlayer(c.Actor)
	if err != nil {
		return err
	}
	if err := s.requirePerson("has no clock"); err != nil {
		return err
	}
	opponent := seat.Other()
	switch {
	case s.InTournament():
		return cause.ExtendInTournament.New("in a tournament nobody gets more time, as the others wait for the round to end")
	case !s.Clock.Timed():
		return cause.NoClock.New("this game has no clock, so your opponent already has all the time that they need")
	case s.Clock.Left[opponent]+c.Time > MaxTimeLeft:
		return cause.ExtensionTooLong(int(MaxTimeLeft.Seconds())).New("that would give your opponent more than %d days; give less", MaxTimeLeft/day)
	}
	s.Clock.Left[opponent] += c.Time
	if s.ToMove(opponent) {
		s.Clock.Deadline = s.Clock.Deadline.Add(c.Time)
	}
	event := s.playerEvent(TimeExtended, seat)
	event.Time, event.Deadline = c.Time, s.Clock.Deadline
	s.emitPublic(event)
	return nil
}
