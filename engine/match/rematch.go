package match

// RematchTerms returns the terms on which a player of a finished game would meet their opponent again.
func (m *Match) RematchTerms(by Actor) (Terms, error) {
	seat, err := m.RequireSeat(by.Player)
	if err != nil {
		return Terms{}, err
	}
	if err := m.requireVersion(by); err != nil {
		return Terms{}, err
	}
	if err := m.require(Finished); err != nil {
		return Terms{}, err
	}
	return Terms{
		Rules: m.Game.RuleSet(), Side: choose(m.side(seat).Other()), Time: m.Clock.TimeControl,
		AutoStart: true, NoVacation: m.NoVacation, Opponent: m.Players[seat.Other()], rematchOf: m.ID,
	}, nil
}

// LinkRematch shows on a finished game the rematch that one of its players has made.
type LinkRematch struct {
	Player string
	ID     string
}

func (c LinkRematch) apply(s *step) error {
	seat, _ := s.SeatOf(c.Player)
	s.RematchID = c.ID
	event := s.deed(RematchOffered, seat)
	event.RematchID = c.ID
	s.announce(event)
	return nil
}

// UnlinkRematch makes way for another rematch once the first is cancelled.
type UnlinkRematch struct{}

func (UnlinkRematch) apply(s *step) error {
	s.announce(Event{Type: RematchCancelled, RematchID: s.RematchID})
	s.RematchID = ""
	return nil
}
