package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// VacationAllowance is how long a player may be away in a calendar year (UTC).
const VacationAllowance = 30 * day

// Vacation tracks a player's use of their yearly allowance. The zero value is a full allowance.
type Vacation struct {
	Year         int
	Used         time.Duration // in Year, by vacations that are over
	Since, Until time.Time     // the present vacation and its latest end; zero if there is none
}

// Away reports whether the player was on vacation as of the last call of At.
func (v Vacation) Away() bool { return !v.Until.IsZero() }

// At returns the state at now: a vacation ends when the allowance runs out, and a new year renews the allowance.
func (v Vacation) At(now time.Time) Vacation {
	if v.Away() && !now.Before(v.Until) {
		v = v.end(v.Until)
	}
	if now.Year() > v.Year {
		v.Year, v.Used = now.Year(), 0
	}
	return v
}

func (v Vacation) end(at time.Time) Vacation {
	if at.Year() > v.Year {
		v.Year, v.Used = at.Year(), 0
	}
	away := min(at.Sub(v.Since), at.Sub(newYear(v.Year)))
	return Vacation{Year: v.Year, Used: min(v.Used+max(away, 0), VacationAllowance)}
}

// Return ends the vacation, if there is one.
func (v Vacation) Return(now time.Time) Vacation {
	if v = v.At(now); v.Away() {
		return v.end(now)
	}
	return v
}

// Remaining is what is left of this year's allowance.
func (v Vacation) Remaining(now time.Time) time.Duration {
	return VacationAllowance - v.Return(now).Used
}

// RenewsAt is when the next allowance begins.
func (v Vacation) RenewsAt(now time.Time) time.Time { return newYear(v.At(now).Year + 1) }

// Begin starts a vacation, unless there is one.
func (v Vacation) Begin(now time.Time) (Vacation, error) {
	if v = v.At(now); v.Away() {
		return v, nil
	}
	left, renewal := v.Remaining(now), v.RenewsAt(now)
	if left < time.Second {
		return v, cause.VacationUsedUp(renewal.UTC().Format(time.RFC3339)).New("you have used this year's %d days of vacation; ask your opponents to extend your time, or wait for %s",
			VacationAllowance/day, renewal.Format(time.DateOnly))
	}
	v.Since, v.Until = now, now.Add(left)
	if !v.Until.Before(renewal) {
		v.Until = renewal.Add(VacationAllowance)
	}
	return v, nil
}

func newYear(year int) time.Time { return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC) }

// Pausable reports whether a vacation stops a player's clock in this game.
func (m *Match) Pausable() bool { return !m.NoVacation && m.Clock.turnLength() >= day }

// SetAway tells a game that a player has gone on vacation, or with a zero Until, that they are back.
type SetAway struct {
	Player string
	Until  time.Time
}

func (c SetAway) apply(s *step) error {
	if seat, plays := s.SeatOf(c.Player); plays && s.Status == Active && s.Pausable() {
		s.setAway(seat, c.Until)
	}
	return nil
}

func (s *step) setAway(seat Seat, until time.Time) {
	c := &s.Clock
	if c.AwayUntil[seat].Equal(until) {
		return
	}
	left := c.remaining(seat, s.now)
	c.AwayUntil[seat] = until
	if s.ToMove(seat) {
		c.Deadline = c.runsFrom(seat, s.now).Add(left)
	}
	event := s.playerEvent(VacationStarted, seat)
	if event.Until, event.Deadline = until, c.Deadline; until.IsZero() {
		event.Type = VacationEnded
	}
	s.emitPublic(event)
}

func (s *step) endExpiredVacations() {
	for seat, until := range s.Clock.AwayUntil {
		if !until.IsZero() && !s.now.Before(until) {
			s.setAway(Seat(seat), time.Time{})
		}
	}
}
