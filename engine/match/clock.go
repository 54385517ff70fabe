package match

import (
	"cmp"
	"time"
)

const day = 24 * time.Hour

// The bounds of a turn's time, and of each part of a time bank.
const (
	MinTurnTime = time.Second
	MaxTurnTime = 30 * day
)

// MaxTimeLeft is the most that increments and extensions can add up to.
const MaxTimeLeft = 90 * day

// TimeControl is how much time the players get: so much a turn, or a bank. The zero value is an untimed game.
type TimeControl struct {
	Turn time.Duration
	Bank Bank
}

// Bank is time for the whole game, which grows with each move.
type Bank struct {
	Initial   time.Duration
	Increment time.Duration
	Max       time.Duration // increments stop here; 0 for no cap
}

// initialTime is the time for the first turn. It decides whether a game counts as fast or slow.
func (c TimeControl) initialTime() time.Duration { return c.Turn + c.Bank.Initial }

// Timed reports whether there is a clock.
func (c TimeControl) Timed() bool { return c.initialTime() > 0 }

// Live reports whether the players are expected to sit at the board.
func (c TimeControl) Live() bool { return c.Timed() && c.initialTime() < time.Hour }

// Clock is the state of both players' clocks under a time control.
//
// A vacation postpones the deadline by the longest that the player may stay away, and an early return brings it
// forward again. So a running clock always has a deadline, which stays right when the vacation runs out.
type Clock struct {
	TimeControl
	Left      [2]time.Duration // by seat: the time that the present or next turn begins with, plus extensions; 0 for no clock
	Deadline  time.Time        // of the side to move; zero while no clock runs
	AwayUntil [2]time.Time     // by seat: the latest end of a vacation that pauses this clock
	Reminded  Reminders        // those sent in this turn

	TurnBeganAt time.Time // only in a game without a clock, where a claim counts from it
}

// turnLength is initialTime, or the time that a claim gives.
func (c *Clock) turnLength() time.Duration {
	if c.claimed() {
		return claimTime
	}
	return c.initialTime()
}

// runsFrom is the time from which a seat's clock runs, if it is to move.
func (c *Clock) runsFrom(seat Seat, now time.Time) time.Time {
	if c.AwayUntil[seat].After(now) {
		return c.AwayUntil[seat]
	}
	return now
}

// remaining is at most the whole turn, although a command may count from just before the turn was stored.
func (c *Clock) remaining(mover Seat, now time.Time) time.Duration {
	return min(c.Deadline.Sub(c.runsFrom(mover, now)), c.Left[mover])
}

func (c *Clock) start(mover Seat, now time.Time) {
	if c.Left[mover] > 0 {
		c.Deadline, c.Reminded = c.runsFrom(mover, now).Add(c.Left[mover]), 0
	}
}

// moved ends the mover's turn, and sets the time for their next. A bank's cap limits increments, not extensions.
func (c *Clock) moved(mover Seat, now time.Time) {
	switch left := c.remaining(mover, now); {
	case !c.Timed():
		*c = Clock{} // lifts a claim
	case c.Deadline.IsZero():
	case c.Bank.Initial > 0:
		c.Left[mover] = max(left, min(left+c.Bank.Increment, cmp.Or(c.Bank.Max, MaxTimeLeft)))
	default:
		c.Left[mover] = c.Turn
	}
	c.Deadline = time.Time{}
}

// takeBack ends the mover's turn, and undoes the moves before it, given what each used of a bank, the last first.
// Banks then stand as they did, plus extensions since. On a clock by turns, the mover keeps what is left of an extension.
func (c *Clock) takeBack(mover Seat, bankUsed []time.Duration, now time.Time) {
	if !c.Timed() {
		*c = Clock{} // lifts a claim
	}
	if c.Turn > 0 && !c.Deadline.IsZero() {
		c.Left[mover] = max(c.remaining(mover, now), c.Turn)
	}
	c.Deadline = time.Time{}
	for _, used := range bankUsed {
		mover = mover.Other()
		c.Left[mover] = min(c.Left[mover]+used, MaxTimeLeft)
	}
}

func (c *Clock) expired(now time.Time) bool { return !c.Deadline.IsZero() && !now.Before(c.Deadline) }

// DueAt is the next time at which a running game changes by itself, or zero.
func (m *Match) DueAt() time.Time {
	due := m.Clock.Deadline
	if due.IsZero() {
		return due
	}
	reminders := m.pendingReminders()
	for _, at := range [...]time.Time{reminders[0], reminders[1], m.Clock.AwayUntil[Creator], m.Clock.AwayUntil[Joiner]} {
		if !at.IsZero() && at.Before(due) {
			due = at
		}
	}
	return due
}
