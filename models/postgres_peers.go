package models

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"gorm.io/gorm"
)

const (
	// An advisory lock is first come, first served, which the lock on an often updated row is not.
	// Servers of different releases meet on it, so its key can never change.
	lockWriters = "pg_advisory_xact_lock(hashtext('tigergoat writers ' || current_schema()))"
	newsChannel = "tigergoat"
	// topicsPerNotice keeps a payload under PostgreSQL's 8,000 bytes.
	topicsPerNotice = 400
	// quietBeforePing is how soon a listener finds out that its connection has silently died.
	quietBeforePing = 2 * time.Second
)

// postgresPeers keeps the servers of one PostgreSQL database in step.
type postgresPeers struct {
	config *pgx.ConnConfig
	self   string // marks this server's own notices
	synced atomic.Pointer[clockReading]
}

// clockReading is the database's time at a moment on this machine's monotonic clock.
type clockReading struct{ there, here time.Time }

func newPostgresPeers(config *pgx.ConnConfig) *postgresPeers {
	p := &postgresPeers{config: config, self: newID()}
	p.synced.Store(&clockReading{there: time.Now(), here: time.Now()})
	return p
}

// takeTurn holds the writers' lock until the commit. With one writer at a time, as in SQLite, events commit
// in the order of their ids, an outage is credited once, and no two servers settle or claim the same thing.
func (p *postgresPeers) takeTurn(tx *gorm.DB) error {
	var there time.Time
	// The time is read once the lock is held.
	_, err := scanRow(tx.Raw("SELECT clock_timestamp() FROM "+lockWriters), &there)
	if err == nil {
		p.synced.Store(&clockReading{there: there, here: time.Now()})
	}
	return err
}

func (p *postgresPeers) now() time.Time {
	reading := p.synced.Load()
	return reading.there.Add(time.Since(reading.here))
}

func (p *postgresPeers) tell(tx *gorm.DB, topics []string) error {
	topics = slices.Compact(slices.Sorted(slices.Values(topics)))
	for some := range slices.Chunk(topics, topicsPerNotice) {
		if err := tx.Exec("SELECT pg_notify(?, ?)", newsChannel, p.self+" "+strings.Join(some, " ")).Error; err != nil {
			return err
		}
	}
	return nil
}

func (p *postgresPeers) listen(ctx context.Context, wake func(topics []string), listening func()) error {
	conn, err := pgx.ConnectConfig(ctx, p.config)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	if err := within(ctx, postgresPatience, func(ctx context.Context) error {
		_, err := conn.Exec(ctx, "LISTEN "+newsChannel)
		return err
	}); err != nil {
		return err
	}
	listening()
	for {
		err := within(ctx, quietBeforePing, func(ctx context.Context) error {
			notice, err := conn.WaitForNotification(ctx)
			if err == nil && !strings.HasPrefix(notice.Payload, p.self) {
				wake(strings.Fields(notice.Payload))
			}
			return err
		})
		if pgconn.Timeout(err) && ctx.Err() == nil {
			err = within(ctx, quietBeforePing, conn.Ping)
		}
		if err != nil {
			return err
		}
	}
}

func within(ctx context.Context, limit time.Duration, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return do(ctx)
}
