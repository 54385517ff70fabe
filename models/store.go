// Package models keeps players and games in a database.
//
// Reads are methods of [Store]. Writes are methods of [Tx], and all pass through [Store.Write].
// It is the server's own package, not an offered API.
package models

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Options adjust a Store. The zero value is usable.
type Options struct {
	Now func() time.Time // if nil, this machine's time with SQLite, and the database's with PostgreSQL
	Log *slog.Logger     // silent if nil

	// CreditDowntime gives running clocks back the time of an outage. Somebody must then call Beat.
	CreditDowntime bool
	// MaxSilence is the longest gap between two commits that is no outage. Zero means three beats.
	MaxSilence time.Duration

	// SecretKey, if set, encrypts the server key. From then on the database doesn't open without it.
	SecretKey string

	OnCommit func(took time.Duration, writes int) // called by the writer, if set
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	*database
	options  Options
	queue    *queue
	stopped  chan struct{} // closed when the writer has ended
	watchers watchers

	serverKey secret.Key // never used itself: each purpose takes a subkey with For

	knownTokens atomic.Pointer[knownTokens]
	caughtUp    atomic.Int64 // the other servers have saved what reached them until then
	interrupted atomic.Bool  // nothing has been committed since the start, or since the database last failed
}

// Open opens a SQLite file or a postgres:// URL, making or upgrading the tables as needed.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.MaxSilence = cmp.Or(options.MaxSilence, 3*BeatInterval)
	db, err := openDatabase(ctx, location)
	if err != nil {
		return nil, fmt.Errorf("cannot use the database %s: %w", Describe(location), err)
	}
	if options.Now == nil {
		if options.Now = time.Now; db.peers != nil {
			options.Now = db.peers.now
		}
	}
	s := &Store{database: db, options: options, queue: newQueue(), stopped: make(chan struct{})}
	s.forgetTokens()
	s.interrupted.Store(true)
	go s.writeLoop()
	// The time that the server was away is credited before anybody sees a deadline.
	if err := s.Beat(ctx); err != nil {
		options.Log.Warn("cannot write to the database yet", "error", err)
	}
	if err := s.loadServerKey(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use the database %s: %w", Describe(location), err), s.Close())
	}
	return s, nil
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	_ = s.Beat(context.Background()) // without it, players only get a moment more
	s.queue.close()
	<-s.stopped
	return s.close()
}

// Now is the store's time, to the millisecond that it keeps.
func (s *Store) Now() time.Time { return fromMillis(s.options.Now().UnixMilli()) }

// read runs queries on the readers' pool.
func read[T any](ctx context.Context, s *Store, query func(*gorm.DB) (T, error)) (T, error) {
	if err := ctx.Err(); err != nil {
		return *new(T), err
	}
	db, done := s.limited(s.reader)
	defer done()
	result, err := query(db)
	return result, s.explain(err)
}

// explain turns a passing failure of the database into a refusal that asks the caller to retry.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	if trouble := s.trouble(err); trouble != "" {
		return fmt.Errorf("%w (%w)", unavailable(trouble), err)
	}
	return err
}

func unavailable(cause string) error {
	e := refusal.New(refusal.Unavailable, "%s; send the same request again in a moment", cause)
	e.RetryAfter = 2 * time.Second
	return e
}

// millis is a time as it is stored. The zero time is 0.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func fromMillis(ms int64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(ms).UTC()
}
