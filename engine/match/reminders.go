package match

import "time"

// Reminders is a set of a turn's two reminders: bit 0 when a fifth of its time is left, bit 1 an hour before its end.
type Reminders int

// pendingReminders returns when each is due, or zero for one that was sent or that this clock doesn't have.
func (m *Match) pendingReminders() (due [2]time.Time) {
	c := &m.Clock
	if c.Deadline.IsZero() {
		return due
	}
	turn := c.Left[m.mover()]
	if c.turnLength() >= time.Hour && c.Reminded&1 == 0 {
		due[0] = c.Deadline.Add(-(turn / 5).Truncate(time.Millisecond))
	}
	if c.turnLength() >= day && turn > time.Hour && c.Reminded&2 == 0 {
		due[1] = c.Deadline.Add(-time.Hour)
	}
	return due
}

// remind sends one reminder for all that are due.
func (s *step) remind() {
	before := s.Clock.Reminded
	for i, due := range s.pendingReminders() {
		if !due.IsZero() && !s.now.Before(due) {
			s.Clock.Reminded |= 1 << i
		}
	}
	if s.Clock.Reminded != before {
		s.emit(s.turnEvent(TurnReminder), s.mover())
	}
}
