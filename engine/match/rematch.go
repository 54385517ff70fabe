package match

import "github.com/tigergoat/tigergoat/engine/referee"

// RematchTerms returns the terms on which a player of a finished game would meet their opponent again.
func (m *Match) RematchTerms(by Actor) (Terms, error) {
	seat, err := m.RequireSeat(by.Player)
	if err != nil {
		return Terms{}, err
	}
	if err := m.requireVersion(by); err != nil {
		return Terms{}, err
	}
	if err := m.requireStatus(Finished); err != nil {
		return Terms{}, err
	}
	terms := Terms{
		Rules: m.Game.RuleSet(), Position: referee.StartText(m.Game.RuleSet(), m.Start),
		Side: sideChoice(m.side(seat).Other()), Time: m.Clock.TimeControl, NoVacation: m.NoVacation,
		NoTakebacks: m.NoTakebacks, Public: m.Public, Rated: m.Rated,
		AutoStart: true, Computer: m.Computer(), rematchOf: m.ID,
	}
	if terms.Computer == "" {
		terms.Opponent = m.Players[seat.Other()]
	}
	return terms, nil
}

// LinkRematch shows on a finished game the rematch that one of its players has made.
type LinkRematch struct {
	Player string
	ID     string
}

func (c LinkRematch) apply(s *step) error {
	seat, _ := s.SeatOf(c.Player)
	s.RematchID = c.ID
	event := s.playerEvent(RematchOffered, seat)
	event.RematchID = c.ID
	s.emitPublic(event)
	return nil
}

// UnlinkRematch makes way for another rematch once the first is cancelled.
type UnlinkRematch struct{ ID string }

func (c UnlinkRematch) apply(s *step) error {
	if s.RematchID != c.ID {
		return nil
	}
	s.emitPublic(Event{Type: RematchCancelled, RematchID: s.RematchID})
	s.RematchID = ""
	return nil
}
