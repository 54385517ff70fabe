package models

import (
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// A mailbox, a chat or a browser gets at most NoticesPerPeriod of the messages that strangers can cause within any NoticePeriod.
// They are counted as they are sent, so that no answer of the API shows whose address has had its share.
const (
	NoticesPerPeriod = 5
	NoticePeriod     = time.Hour
)

// noticeQuota is how many messages a recipient may be sent within a NoticePeriod.
type noticeQuota struct {
	recipient []byte
	limit     int
}

// mailboxOf undoes the spellings that reach one mailbox: a +tag, and at Gmail any dots.
func mailboxOf(address string) string {
	local, domain, _ := strings.Cut(address, "@")
	local, _, _ = strings.Cut(local, "+")
	if domain == "gmail.com" || domain == "googlemail.com" {
		local, domain = strings.ReplaceAll(local, ".", ""), "gmail.com"
	}
	return local + "@" + domain
}

func (tx *Tx) mailboxQuota(address string) noticeQuota {
	return noticeQuota{addressHash(&tx.store.serverKey, mailboxOf(address)), NoticesPerPeriod}
}

func (tx *Tx) channelQuota(channel Channel) noticeQuota {
	if channel.Format == MailFormat {
		return tx.mailboxQuota(channel.Target)
	}
	return noticeQuota{[]byte(channel.ID), NoticesPerPeriod}
}

// take counts a message against a quota, or returns how long it is until there is room.
// A message that is tried again counts once.
func (tx *Tx) take(quota noticeQuota, messageID string) (wait time.Duration, err error) {
	wait, err = tx.waitForRoom("SELECT sent_at AS at FROM recent_notices WHERE recipient = ? AND message_id <> ?",
		[]any{quota.recipient, messageID}, quota.limit, NoticePeriod)
	if wait == 0 && err == nil {
		tx.db.Exec(`INSERT INTO recent_notices (recipient, message_id, sent_at) VALUES (?, ?, ?)
			ON CONFLICT (message_id) DO UPDATE SET recipient = excluded.recipient, sent_at = excluded.sent_at`, quota.recipient, messageID, db.Millis(tx.Now()))
	}
	return wait, err
}

// waitForRoom returns how long it is until fewer than limit of the times that a query selects, as "at", lie within
// the last period. If that is now, the write requires it.
func (tx *Tx) waitForRoom(times string, args []any, limit int, period time.Duration) (time.Duration, error) {
	lastAllowed := "SELECT at FROM (" + times + ") AS times WHERE at > ? ORDER BY at DESC LIMIT 1 OFFSET ?"
	since := db.Millis(tx.Now().Add(-period))
	args = append(args, since, limit-1)
	var at int64
	full, err := db.ScanRow(tx.db.Reader().Raw(lastAllowed, args...), &at)
	if full {
		return db.Duration(at - since), err
	}
	tx.db.Require("NOT EXISTS ("+lastAllowed+")", args...)
	return 0, err
}

// AdmitNotice reports whether a channel may be sent a notice that a stranger can cause. If not, the notice is held
// for a summary that is due a NoticePeriod later, and so is each such notice until then.
func (s *Store) AdmitNotice(ctx context.Context, to Channel, messageID string) (admitted bool, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		admitted = false
		if holding, err := outbox.Holding(tx.db, to.ID); holding || err != nil {
			return err
		}
		wait, err := tx.take(tx.channelQuota(to), messageID)
		if admitted = wait == 0; !admitted {
			outbox.Hold(tx.db, to.ID, NoticePeriod)
		}
		return err
	})
	return admitted, err
}

// AdmitSummary counts a channel's summary as a notice, or puts it off until there is room.
func (s *Store) AdmitSummary(ctx context.Context, d *Delivery, messageID string) (admitted bool, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		wait, err := tx.take(tx.channelQuota(d.Channel), messageID)
		if admitted = wait == 0; !admitted {
			outbox.PutOffSummary(tx.db, d.ID, wait)
		}
		return err
	})
	return admitted, err
}

// SinceHold returns the events that a channel has gone past since it began to hold notices, as [Store.Unsent] orders them.
// A banned player has none.
func (s *Store) SinceHold(ctx context.Context, d *Delivery, limit int) ([]Event, error) {
	return read(ctx, s, func(q *gorm.DB) ([]Event, error) {
		if err := d.readPlayer(q); err != nil || d.Banned {
			return nil, err
		}
		inbox, err := findInboxEvents(q, d.PlayerID, d.InboxHeldFrom-1, limit)
		if err != nil {
			return nil, err
		}
		inbox = slices.DeleteFunc(inbox, func(e Event) bool { return e.seq > d.InboxThrough })
		log, err := findPlayerEvents(q, d.PlayerID, d.HeldFrom-1, limit-len(inbox))
		return append(inbox, slices.DeleteFunc(log, func(e Event) bool { return e.seq > d.SentThrough })...), err
	})
}

// FollowsRound reports whether a player had been told of another round within the NoticePeriod before an event of their inbox.
func (s *Store) FollowsRound(ctx context.Context, playerID string, event *Event) (bool, error) {
	return read(ctx, s, func(q *gorm.DB) (bool, error) {
		return db.ScanRow(q.Raw("SELECT 1 FROM inbox WHERE player_id = ? AND seq < ? AND type = ? AND at > ? LIMIT 1",
			playerID, event.seq, TournamentRound, db.Millis(event.At.Add(-NoticePeriod))), new(int))
	})
}
