// Package outbox is the one queue of all that the server sends. An entry is either a single mail, or a subscription:
// a channel's place in its player's event log and inbox. A server leases an entry while it sends, so that no other does too.
package outbox

import (
	"cmp"
	"errors"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// LeaseTime is how long a lease lasts without renewal. It must outlast one attempt to send.
const LeaseTime = 30 * time.Second

// ErrLeaseLost means that an entry is not this server's to send: another has it, or it is gone.
var ErrLeaseLost = errors.New("the outbox entry is taken or gone")

// Lane is a class of entries that is served apart from the others, and so never waits for them.
type Lane string

// The lanes.
const (
	AuthMail Lane = "auth-mail" // confirmation and sign-in mails, for which somebody is waiting
	Healthy  Lane = "healthy"
	Degraded Lane = "degraded" // subscriptions whose last attempt failed or was slow
)

// Add queues a single mail.
func Add(tx *db.Tx, id string) {
	tx.Exec("INSERT INTO outbox (id, lane, sent_through, failures, failing_since, lease, due_at) VALUES (?, ?, 0, 0, 0, '', ?)",
		id, AuthMail, db.Millis(tx.Now))
}

// Subscribe has a player's events sent from now on. A subscription that exists keeps its place,
// but its failures are forgotten and it waits for no retry.
func Subscribe(tx *db.Tx, id, playerID string) {
	tx.Exec(`INSERT INTO outbox (id, lane, player_id, sent_through, inbox_through, failures, failing_since, lease)
		VALUES (?, ?, ?, (SELECT coalesce(max(seq), 0) FROM events), (SELECT coalesce(max(seq), 0) FROM inbox), 0, 0, '')
		ON CONFLICT (id) DO UPDATE SET lane = excluded.lane, failures = 0, failing_since = 0,
			due_at = CASE WHEN outbox.lease = '' AND outbox.due_at IS NOT NULL THEN ? ELSE outbox.due_at END`,
		id, Healthy, playerID, db.Millis(tx.Now))
}

// Notify makes a player's idle subscriptions due, as their log or inbox has grown.
// One that waits only for the time of its summary is idle too.
func Notify(tx *db.Tx, playerID string) {
	tx.Exec("UPDATE outbox SET due_at = ? WHERE player_id = ? AND (due_at IS NULL OR due_at = summary_at AND lease = '')", db.Millis(tx.Now), playerID)
}

// Hold has a leased subscription hold notices back from its saved place on, for a summary that is due after a wait.
// That place is saved after each notice that is sent, so the summary repeats none.
func Hold(tx *db.Tx, id string, wait time.Duration) {
	tx.Exec("UPDATE outbox SET held_from = sent_through + 1, inbox_held_from = inbox_through + 1 WHERE id = ?", id)
	PutOffSummary(tx, id, wait)
}

// PutOffSummary makes a subscription's summary due after a wait.
func PutOffSummary(tx *db.Tx, id string, wait time.Duration) {
	tx.Exec("UPDATE outbox SET summary_at = ? WHERE id = ?", db.Millis(tx.Now.Add(wait)), id)
}

// Holding reports whether a subscription has a summary to come.
func Holding(tx *db.Tx, id string) (bool, error) {
	return tx.Holds("EXISTS (SELECT 1 FROM outbox WHERE id = ? AND summary_at IS NOT NULL)", id)
}

// EndHold notes that a subscription's summary needs no more sending.
func EndHold(tx *db.Tx, id string) {
	tx.Exec("UPDATE outbox SET held_from = 0, inbox_held_from = 0, summary_at = NULL WHERE id = ?", id)
}

// Remove deletes an entry, whoever has leased it.
func Remove(tx *db.Tx, id string) { tx.Exec("DELETE FROM outbox WHERE id = ?", id) }

// Due returns the ids of a lane's entries that await sending, the longest overdue first.
func Due(q *gorm.DB, lane Lane, now time.Time, limit int) (ids []string, err error) {
	err = q.Raw("SELECT id FROM outbox WHERE lane = ? AND due_at <= ? ORDER BY due_at, seq LIMIT ?", lane, db.Millis(now), limit).Scan(&ids).Error
	return ids, err
}

// Lease is the sole right to send an entry, for a while. Its holder updates the exported fields, then saves them.
type Lease struct {
	Lane         Lane
	SentThrough  int64 // the last event that needs no more sending
	InboxThrough int64 // the same in the inbox
	Failures     int   // in a row
	FailingSince time.Time

	// The [Hold] as it stood at the claim, or zero. Saving leaves it alone.
	HeldFrom, InboxHeldFrom int64
	SummaryAt               time.Time

	id, claim string
}

// Claim leases an entry that is due. If this server dies, the entry falls due again when the lease ends.
func Claim(tx *db.Tx, id string) (Lease, error) {
	lease, now := Lease{id: id, claim: secret.Random(14)}, db.Millis(tx.Now)
	var failingSince, summaryAt, dueAt int64
	var holder string
	row := tx.Reader().Raw(`SELECT lane, sent_through, inbox_through, failures, failing_since, held_from, inbox_held_from, coalesce(summary_at, 0), due_at, lease
		FROM outbox WHERE id = ? AND due_at <= ?`, id, now)
	if due, err := db.ScanRow(row, &lease.Lane, &lease.SentThrough, &lease.InboxThrough, &lease.Failures, &failingSince,
		&lease.HeldFrom, &lease.InboxHeldFrom, &summaryAt, &dueAt, &holder); !due || err != nil {
		return lease, cmp.Or(err, ErrLeaseLost)
	}
	lease.FailingSince, lease.SummaryAt = db.FromMillis(failingSince), db.FromMillis(summaryAt)
	tx.Require("EXISTS (SELECT 1 FROM outbox WHERE id = ? AND sent_through = ? AND inbox_through = ? AND due_at = ? AND lease = ?)",
		id, lease.SentThrough, lease.InboxThrough, dueAt, holder)
	tx.Exec("UPDATE outbox SET lease = ?, due_at = ? WHERE id = ?", lease.claim, now+LeaseTime.Milliseconds(), id)
	return lease, nil
}

// Renew saves the lease and extends it.
func (l Lease) Renew(tx *db.Tx) error {
	if err := l.save(tx); err != nil {
		return err
	}
	tx.Exec("UPDATE outbox SET due_at = ? WHERE id = ?", db.Millis(tx.Now.Add(LeaseTime)), l.id)
	return nil
}

// Release saves the lease and gives it up. The entry falls due after the wait, which binds whatever comes next too.
func (l Lease) Release(tx *db.Tx, wait time.Duration) error {
	if err := l.save(tx); err != nil {
		return err
	}
	tx.Exec("UPDATE outbox SET lease = '', due_at = ? WHERE id = ?", db.Millis(tx.Now.Add(wait)), l.id)
	// A subscription with nothing to send goes idle until any summary is due, and idle time is not time spent failing.
	tx.Exec(`UPDATE outbox SET failing_since = 0, due_at = CASE WHEN ? THEN due_at ELSE summary_at END WHERE id = ? AND player_id IS NOT NULL
		AND (summary_at IS NULL OR summary_at > ?)
		AND NOT EXISTS (SELECT 1 FROM inbox WHERE inbox.player_id = outbox.player_id AND inbox.seq > outbox.inbox_through)
		AND NOT EXISTS (SELECT 1 FROM events WHERE creator_id = outbox.player_id AND events.seq > outbox.sent_through)
		AND NOT EXISTS (SELECT 1 FROM events WHERE joiner_id = outbox.player_id AND events.seq > outbox.sent_through)`,
		wait > 0, l.id, db.Millis(tx.Now))
	return nil
}

// Finish removes the entry.
func (l Lease) Finish(tx *db.Tx) error {
	if err := l.require(tx); err != nil {
		return err
	}
	Remove(tx, l.id)
	return nil
}

func (l Lease) save(tx *db.Tx) error {
	if err := l.require(tx); err != nil {
		return err
	}
	tx.Exec("UPDATE outbox SET lane = ?, sent_through = ?, inbox_through = ?, failures = ?, failing_since = ? WHERE id = ?",
		l.Lane, l.SentThrough, l.InboxThrough, l.Failures, db.Millis(l.FailingSince), l.id)
	return nil
}

func (l Lease) require(tx *db.Tx) error {
	if held, err := tx.Holds("EXISTS (SELECT 1 FROM outbox WHERE id = ? AND lease = ?)", l.id, l.claim); !held {
		return cmp.Or(err, ErrLeaseLost)
	}
	return nil
}
