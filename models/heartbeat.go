package models

import "time"

// heartbeat relates the wall clock to uptime, in which deadlines are stored.
type heartbeat struct {
	ID        int
	BeatAt    int64
	Credit    int64
	Outages   int
	ResumedAt int64
}

func (heartbeat) TableName() string { return "heartbeat" }

func (h heartbeat) uptime(wall time.Time) int64 {
	if wall.IsZero() {
		return 0
	}
	return millis(wall) - h.Credit
}

func (h heartbeat) wall(uptime int64) time.Time {
	if uptime == 0 {
		return time.Time{}
	}
	return fromMillis(uptime + h.Credit)
}
