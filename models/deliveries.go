package models

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// DueToSend returns the ids of a lane's channels or mails that await sending, the longest overdue first.
func (s *Store) DueToSend(ctx context.Context, lane outbox.Lane, limit int) ([]string, error) {
	return read(ctx, s, func(q *gorm.DB) ([]string, error) { return outbox.Due(q, lane, s.Now(), limit) })
}

// Delivery is a channel that this server has leased.
type Delivery struct {
	Channel
	outbox.Lease
	Banned bool // its player, as of the last reading of events or report
}

// readPlayer brings the ban and the language up to date.
func (d *Delivery) readPlayer(q *gorm.DB) error {
	_, err := db.ScanRow(q.Raw("SELECT banned, language FROM players WHERE id = ?", d.PlayerID), &d.Banned, &d.Language)
	return err
}

// Hears reports whether an event is for the channel. A chat hears of tournaments even without the rest of the inbox,
// as nothing else tells it that their games have begun.
func (d *Delivery) Hears(event *Event) bool {
	return event.Inbox == nil || d.Inbox || event.Inbox.TournamentID != "" && d.Format != StandardFormat
}

// Pass notes that an event needs no more sending. The next report saves that.
func (d *Delivery) Pass(event *Event) {
	if event.Inbox != nil {
		d.InboxThrough = event.seq
	} else {
		d.SentThrough = event.seq
	}
}

// ClaimChannel leases a channel that is due.
func (s *Store) ClaimChannel(ctx context.Context, id string) (*Delivery, error) {
	var d Delivery
	var record channelRecord
	err := s.Write(ctx, func(tx *Tx) (err error) {
		if d.Lease, err = outbox.Claim(tx.db, id); err != nil {
			return err
		}
		return tx.db.Reader().Where("id = ?", id).Find(&record).Error // if it has just gone, the claim conflicts
	})
	if err == nil {
		d.Channel, err = record.channel(&s.serverKey)
	}
	return &d, err
}

// Unsent returns the oldest events that wait for a channel, from its player's log and inbox, each in its own order.
func (s *Store) Unsent(ctx context.Context, d *Delivery, limit int) ([]Event, error) {
	return read(ctx, s, func(q *gorm.DB) ([]Event, error) {
		inbox, err := findInboxEvents(q, d.PlayerID, d.InboxThrough, limit)
		if err != nil {
			return nil, err
		}
		log, err := findPlayerEvents(q, d.PlayerID, d.SentThrough, limit-len(inbox))
		// The ban is read last, so that news of its end is never dropped.
		return append(inbox, log...), cmp.Or(err, d.readPlayer(q))
	})
}

// Progress is what the holder of a channel's lease has to report.
type Progress struct {
	Summarised bool // the summary needs no more sending
	Delivered  bool // the receiver took something
	Slow       bool // and was slow about it

	Failure  string // why the next event didn't get through, for the channel's owner
	Status   int    // its HTTP status, if the receiver answered
	Failures int    // how many failures in a row that makes
	Disable  bool

	Release bool          // give up the lease, instead of renewing it
	Wait    time.Duration // with Release: leave the channel alone for so long
}

// Report records progress on a channel.
func (s *Store) Report(ctx context.Context, d *Delivery, p Progress) error {
	if p.Delivered {
		d.Lane, d.Failures, d.FailingSince = outbox.Healthy, 0, time.Time{}
	}
	if p.Slow || p.Failure != "" {
		d.Lane = outbox.Degraded
	}
	if p.Failure != "" {
		if d.Failures = p.Failures; d.FailingSince.IsZero() {
			d.FailingSince = s.Now()
		}
	}
	return s.Write(ctx, func(tx *Tx) error {
		if p.Delivered {
			tx.noteSuccess(d.ID)
		}
		if p.Failure != "" {
			tx.noteFailure(d.ID, p.Failure, p.Status, p.Disable)
		}
		if p.Disable && d.Format == PushFormat { // nothing would enable it again: its browser subscribes anew
			tx.deleteChannels("id = ?", d.ID)
		}
		if p.Summarised {
			outbox.EndHold(tx.db, d.ID)
		}
		if p.Release {
			return d.Release(tx.db, p.Wait)
		}
		return cmp.Or(d.readPlayer(tx.db.Reader()), d.Renew(tx.db))
	})
}

func (tx *Tx) noteSuccess(channelID string) {
	tx.db.Exec("UPDATE channels SET succeeded_at = ?, disabled = false WHERE id = ?", db.Millis(tx.Now()), channelID)
}

func (tx *Tx) noteFailure(channelID, failure string, status int, disable bool) {
	tx.db.Exec("UPDATE channels SET failed_at = ?, failure = ?, failure_code = ?, disabled = disabled OR ? WHERE id = ?",
		db.Millis(tx.Now()), failure, status, disable, channelID)
	if disable {
		outbox.Remove(tx.db, channelID)
	}
}
