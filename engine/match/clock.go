package match

import "time"

// The bounds of a turn's time.
const (
	MinTurnTime = time.Second
	MaxTurnTime = 30 * 24 * time.Hour
)

// TimeControl is how much time the players get. The zero value is an untimed game.
type TimeControl struct {
	Turn time.Duration
}

// live reports whether the players are expected to sit at the board.
func (c TimeControl) live() bool { return c.Turn > 0 && c.Turn < time.Hour }

// Clock is a time control at work.
type Clock struct {
	TimeControl
	Deadline time.Time // of the side to move; zero while no clock runs
}

func (c *Clock) start(now time.Time) {
	if c.Turn > 0 {
		c.Deadline = now.Add(c.Turn)
	}
}

func (c *Clock) stop() { c.Deadline = time.Time{} }

func (c *Clock) expired(now time.Time) bool { return !c.Deadline.IsZero() && !now.Before(c.Deadline) }
