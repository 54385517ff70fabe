package match

// Say sends the other player a message. The two can talk from when both are seated, and after the end.
type Say struct {
	Actor
	Text string
}

func (c Say) apply(s *step) error {
	seat, err := s.admit(c.Actor)
	if err != nil {
		return err
	}
	if !s.canTalk() {
		return s.require(Active)
	}
	if err := s.requirePerson("reads no messages"); err != nil {
		return err
	}
	event := s.deed(MessageSent, seat)
	event.Text = c.Text
	s.tell(event, Creator, Joiner)
	return nil
}

func (m *Match) canTalk() bool { return m.Joined && m.Status != Cancelled }
