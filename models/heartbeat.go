package models

import (
	"context"
	"time"
)

// BeatInterval is how often Beat should be called. It is also the most free time that a crash gives a player.
const BeatInterval = 500 * time.Millisecond

// clockJitter is how far two readings of the shared time may disagree without the clock having stepped.
const clockJitter = 50 * time.Millisecond

// heartbeat relates the wall clock to uptime, in which deadlines are stored.
// Uptime stands still during an outage, so crediting one to every running clock is a change to this one row.
type heartbeat struct {
	BeatAt    int64 // the last commit
	Credit    int64 // wall time less uptime
	Outages   int
	ResumedAt int64 // when the last outage ended
}

// Beat commits a sign of life. Every write does that; this is for the quiet times between.
func (s *Store) Beat(ctx context.Context) error {
	return s.Write(ctx, func(*Tx) error { return nil })
}

// beat opens every transaction, so no deadline is ever judged before an outage has been credited.
func (s *Store) beat(tx *Tx) error {
	h := &tx.beat
	if _, err := scanRow(tx.db.Raw("SELECT beat_at, credit, outages, resumed_at FROM heartbeat"),
		&h.BeatAt, &h.Credit, &h.Outages, &h.ResumedAt); err != nil {
		return err
	}
	now := millis(s.Now())
	if now < h.BeatAt && h.BeatAt-now <= clockJitter.Milliseconds() {
		now = h.BeatAt
	}
	if gap := duration(now - h.BeatAt); s.options.CreditDowntime && h.BeatAt != 0 && s.isOutage(gap) {
		tx.credited, tx.woken = gap, append(tx.woken, everyTopic)
		h.Credit, h.Outages, h.ResumedAt = h.Credit+gap.Milliseconds(), h.Outages+1, now
	}
	h.BeatAt = now
	return tx.db.Exec("UPDATE heartbeat SET beat_at = ?, credit = ?, outages = ?, resumed_at = ?",
		h.BeatAt, h.Credit, h.Outages, h.ResumedAt).Error
}

// isOutage counts a wall clock that stepped back as an outage of negative length: time left stays as it was.
func (s *Store) isOutage(gap time.Duration) bool {
	// That this server was cut off proves nothing if another went on beating.
	var covered time.Duration
	if s.peers != nil {
		covered = BeatInterval * 3 / 2
	}
	return gap < 0 || gap > s.options.MaxSilence || (gap > covered && s.interrupted.Load())
}

// judge returns the time at which a job counts: its arrival, moved along with the deadlines by any outage since.
func (tx *Tx) judge(arrived time.Time) time.Time {
	if tx.credited > 0 {
		return fromMillis(min(millis(arrived.Add(tx.credited)), tx.beat.BeatAt))
	}
	return fromMillis(min(max(millis(arrived), tx.beat.ResumedAt), tx.beat.BeatAt))
}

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
