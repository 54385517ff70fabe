package db

import (
	"context"
	"fmt"
	"math"
	"time"

	"gorm.io/gorm"
)

// BeatInterval is how often Beat should be called. It is also the most time that a crash adds to a deadline.
const BeatInterval = 500 * time.Millisecond

// clockJitter is how far two readings of the shared time may disagree without the clock having stepped.
const clockJitter = 50 * time.Millisecond

// Heartbeat relates the wall clock to uptime, in which deadlines are stored.
// Uptime stands still during an outage, so crediting one to every deadline is a change to this one row.
type Heartbeat struct {
	CommittedAt int64 // the last commit
	Credit      int64 // wall time less uptime
	Outages     int
	ResumedAt   int64 // when the last outage ended

	Credited int64 // the length of the outage that this very commit ended, or 0
}

// Uptime converts a time for storing. The zero time is 0.
func (h Heartbeat) Uptime(wall time.Time) int64 {
	if wall.IsZero() {
		return 0
	}
	return Millis(wall) - h.Credit
}

// Wall undoes Uptime.
func (h Heartbeat) Wall(uptime int64) time.Time {
	if uptime == 0 {
		return time.Time{}
	}
	return FromMillis(uptime + h.Credit)
}

// HeartbeatSQL returns the statement that opens every batch, given SQL for the time. It credits any outage since the
// last commit; a clock that stepped back is an outage of negative length. Its arguments are the batch's MinGap and
// MaxGap, then those of now. It returns the fields of a [Heartbeat].
func HeartbeatSQL(now string) string {
	return fmt.Sprintf(`UPDATE heartbeat SET (committed_at, credit, outages, resumed_at, last_credit) = (
		SELECT CASE WHEN gap BETWEEN -%d AND 0 THEN committed_at ELSE now END,
			credit + outage * gap, outages + outage, CASE WHEN outage = 1 THEN now ELSE resumed_at END, outage * gap
		FROM (
			SELECT now, now - committed_at AS gap,
				CASE WHEN committed_at = 0 OR now - committed_at BETWEEN ? AND ? THEN 0 ELSE 1 END AS outage
			FROM (SELECT %s AS now) AS clock
		) AS measured)
	RETURNING committed_at, credit, outages, resumed_at, last_credit`, clockJitter.Milliseconds(), now)
}

// normalGap returns the bounds of a gap between two commits that is no outage.
func (d *DB) normalGap() (least, most int64) {
	switch least = -clockJitter.Milliseconds(); {
	case !d.options.CreditDowntime:
		return math.MinInt64, math.MaxInt64
	case !d.interrupted.Load():
		return least, d.options.MaxSilence.Milliseconds()
	case d.Shared(): // that this server was cut off proves nothing if another went on beating
		return least, (BeatInterval * 3 / 2).Milliseconds()
	default:
		return least, 0
	}
}

func (d *DB) noteHeartbeat(now Heartbeat) {
	d.interrupted.Store(false)
	if before := d.heartbeat.Swap(&now); now.Outages != before.Outages {
		d.watchers.wakeAll()
	}
	if now.Credited != 0 {
		d.options.Log.Info("running clocks were credited an outage", "length", Duration(now.Credited))
	}
}

// Beat commits a sign of life. Every write does that; this is for the quiet times between.
// It also tells the other servers how far this one has got.
func (d *DB) Beat(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	var write Change
	if d.Shared() {
		write.Statements = d.progressReport()
	}
	_, err := d.submit(&write, true)
	return err
}

// Ready fails unless the database can be read and the last commit went through.
func (d *DB) Ready(ctx context.Context) error {
	last, err := Read(ctx, d, func(q *gorm.DB) (at int64, err error) {
		_, err = ScanRow(q.Raw("SELECT committed_at FROM heartbeat"), &at)
		return at, err
	})
	if err != nil {
		return err
	}
	// A commit that is stuck on a lock has not failed yet, but shows as silence.
	silent := d.options.CreditDowntime && d.Now().Sub(FromMillis(last)) > 2*d.options.MaxSilence
	if silent || d.interrupted.Load() {
		return unavailable("the server cannot write to its database")
	}
	return nil
}
