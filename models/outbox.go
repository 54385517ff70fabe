package models

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"gorm.io/gorm"
)

const (
	// LeaseTime is how long a claim on a channel lasts without news. It must outlast one attempt to send.
	LeaseTime = 30 * time.Second
	// maxBacklog is how many events may wait for one channel. Beyond it, the clean-up drops the oldest.
	maxBacklog = 10_000
)

// ErrLeaseLost means that a channel is not this server's to send to: another has it, or it is gone.
var ErrLeaseLost = errors.New("the channel is taken or gone")

// Writers take turns, so the latest events have consecutive numbers.
const beforeLatest = "(SELECT max(seq) FROM events) - ?"

// enqueue puts the latest events into the outbox of each channel of their readers.
func (tx *Tx) enqueue(latest int) error {
	// CROSS JOIN keeps SQLite from starting with the channels.
	added := tx.db.Exec(`INSERT INTO deliveries (channel_seq, event_seq)
		SELECT channels.seq, events.seq FROM events CROSS JOIN channels
		WHERE events.seq > `+beforeLatest+`
			AND (channels.player_id = events.creator_id OR channels.player_id = events.joiner_id) AND NOT channels.disabled`, latest)
	if added.Error != nil || added.RowsAffected == 0 {
		return added.Error
	}
	return tx.db.Exec(`UPDATE channels SET due_at = ?
		WHERE due_at IS NULL AND seq IN (SELECT channel_seq FROM deliveries WHERE event_seq > `+beforeLatest+`)`,
		millis(tx.now), latest).Error
}

// DueChannels returns the ids of channels that await sending, the longest overdue first.
// The troubled ones, whose last attempt failed or was slow, are listed apart.
func (s *Store) DueChannels(ctx context.Context, troubled bool, limit int) ([]string, error) {
	return read(ctx, s, func(db *gorm.DB) (ids []string, err error) {
		err = db.Raw("SELECT id FROM channels WHERE troubled = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
			troubled, millis(s.Now()), limit).Scan(&ids).Error
		return ids, err
	})
}

// Lease is the sole right to send to a channel, for a while.
type Lease struct {
	Channel
	Failures     int // in a row
	FailingSince time.Time

	seq   int64
	claim string
}

// Claim takes a channel that is due. If this server dies, the channel falls due again when the lease ends.
func (s *Store) Claim(ctx context.Context, id string) (*Lease, error) {
	var claimed []channelRecord
	claim := newID()
	err := s.Write(ctx, func(tx *Tx) error {
		claimed = nil
		update := tx.db.Exec("UPDATE channels SET lease = ?, due_at = ? WHERE id = ? AND due_at <= ?",
			claim, millis(tx.now.Add(LeaseTime)), id, millis(tx.now))
		if update.RowsAffected == 0 {
			return update.Error
		}
		return tx.db.Where("id = ?", id).Find(&claimed).Error
	})
	if err != nil {
		return nil, err
	}
	if len(claimed) == 0 {
		return nil, ErrLeaseLost
	}
	r := &claimed[0]
	channel, err := r.channel(&s.serverKey)
	return &Lease{Channel: channel, Failures: r.Failures, FailingSince: fromMillis(r.FailingSince), seq: r.Seq, claim: claim}, err
}

// Pending returns the oldest events that wait for a channel.
func (s *Store) Pending(ctx context.Context, lease *Lease, limit int) ([]Event, error) {
	return read(ctx, s, func(db *gorm.DB) ([]Event, error) {
		return findEvents(db, `WHERE events.seq IN (SELECT event_seq FROM deliveries WHERE channel_seq = ? ORDER BY event_seq LIMIT ?)
			ORDER BY events.seq`, lease.seq, limit)
	})
}

// Progress is what the holder of a lease has to report.
type Progress struct {
	Through   *Event // the last event that needs no more sending, if any
	Delivered bool   // the receiver took something
	Slow      bool   // and was slow about it

	Failure  string // why the next event didn't get through, for the channel's owner
	Status   int    // its HTTP status, if the receiver answered
	Failures int    // how many failures in a row that makes
	Disable  bool

	Release bool          // give up the lease, instead of renewing it
	Wait    time.Duration // with Release: leave the channel alone for so long
}

// Report records progress on a channel.
func (s *Store) Report(ctx context.Context, lease *Lease, p Progress) error {
	held := false
	err := s.Write(ctx, func(tx *Tx) (err error) {
		var records []channelRecord
		err = tx.db.Where("seq = ? AND lease = ?", lease.seq, lease.claim).Find(&records).Error
		if held = len(records) > 0; !held {
			return err
		}
		return tx.advance(&records[0], p)
	})
	if err == nil && !held {
		return ErrLeaseLost
	}
	if p.Delivered {
		lease.Failures, lease.FailingSince = 0, time.Time{}
	}
	return err
}

func (tx *Tx) advance(r *channelRecord, p Progress) error {
	if p.Delivered {
		r.recover(tx.now)
		r.Troubled = p.Slow
	}
	if p.Failure != "" {
		r.Failure, r.FailureCode, r.FailedAt = p.Failure, p.Status, millis(tx.now)
		r.Failures, r.Troubled, r.Disabled = p.Failures, true, p.Disable
		if r.FailingSince == 0 {
			r.FailingSince = r.FailedAt
		}
	}
	if err := tx.dropDone(r.Seq, p); err != nil {
		return err
	}
	if !p.Release {
		r.DueAt = new(millis(tx.now.Add(LeaseTime)))
		return tx.saveChannel(r)
	}
	more, err := scanRow(tx.db.Raw("SELECT 1 FROM deliveries WHERE channel_seq = ? LIMIT 1", r.Seq), new(int))
	if err != nil {
		return err
	}
	r.Lease, r.DueAt = "", nil
	if !more {
		r.FailingSince = 0 // idle time is not time spent failing
	}
	// A wait is kept with nothing to send too, as it binds whatever comes next.
	if more || p.Wait > 0 {
		r.DueAt = new(millis(tx.now.Add(p.Wait)))
	}
	return tx.saveChannel(r)
}

func (tx *Tx) dropDone(channelSeq int64, p Progress) error {
	if p.Disable {
		return tx.db.Exec("DELETE FROM deliveries WHERE channel_seq = ?", channelSeq).Error
	}
	if p.Through == nil {
		return nil
	}
	through, err := strconv.ParseInt(p.Through.ID, 10, 64)
	if err != nil {
		return err
	}
	return tx.db.Exec("DELETE FROM deliveries WHERE channel_seq = ? AND event_seq <= ?", channelSeq, through).Error
}

// trimBacklogs drops the oldest events of the channels that have fallen too far behind, and tells their owners.
func (s *Store) trimBacklogs(ctx context.Context) error {
	overfull, err := read(ctx, s, func(db *gorm.DB) (found []int64, err error) {
		err = db.Raw("SELECT channel_seq FROM deliveries GROUP BY channel_seq HAVING count(*) > ?", maxBacklog).Scan(&found).Error
		return found, err
	})
	for _, channelSeq := range overfull {
		for more := true; more && err == nil; {
			err = s.Write(ctx, func(tx *Tx) (err error) {
				more, err = tx.dropExcess(channelSeq)
				return err
			})
		}
	}
	return err
}

// dropExcess finds the excess anew, since another server may be trimming the same channel.
func (tx *Tx) dropExcess(channelSeq int64) (dropped bool, err error) {
	deleted := tx.db.Exec(`DELETE FROM deliveries WHERE channel_seq = @channel AND event_seq IN
		(SELECT event_seq FROM deliveries WHERE channel_seq = @channel ORDER BY event_seq DESC LIMIT @chunk OFFSET @kept)`,
		named{"channel": channelSeq, "chunk": cleanUpChunk, "kept": maxBacklog})
	if deleted.RowsAffected == 0 {
		return false, deleted.Error
	}
	return true, tx.db.Exec("UPDATE channels SET failure = ?, failure_code = 0, failed_at = ? WHERE seq = ?",
		fmt.Sprintf("more than %d events were waiting, so the oldest were dropped", maxBacklog), millis(tx.now), channelSeq).Error
}
