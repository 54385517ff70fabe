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

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/db/postgres"
	"github.com/tigergoat/tigergoat/models/internal/db/sqlite"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// BeatInterval is how often Beat should be called.
const BeatInterval = db.BeatInterval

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
	db        *db.DB
	log       *slog.Logger
	serverKey secret.Key // never used itself: each purpose takes a subkey with For

	recentGames  *lru.Cache[string, *Game] // as this server last saved them
	tokenCache   atomic.Pointer[tokenCache]
	tokenLookups singleflight.Group

	rankings         *lru.Cache[string, versionedRanking] // by tournament
	rankingsUnderWay singleflight.Group
}

// Open opens a SQLite file or a postgres:// URL, making or upgrading the tables as needed.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	open := sqlite.Open
	if IsPostgres(location) {
		open = postgres.Open
	}
	var s *Store
	driver, err := open(ctx, location, options.Now)
	if err == nil {
		s, err = newStore(ctx, driver, options)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the database %s: %w", Describe(location), err)
	}
	return s, nil
}

func newStore(ctx context.Context, driver db.Driver, options Options) (*Store, error) {
	log := cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	s := &Store{log: log, db: db.New(ctx, driver, db.Options{
		Log: log, OnCommit: options.OnCommit,
		CreditDowntime: options.CreditDowntime, MaxSilence: cmp.Or(options.MaxSilence, 3*BeatInterval),
	})}
	s.recentGames, _ = lru.New[string, *Game](maxRecentGames) // fails only for a size below 1
	s.rankings, _ = lru.New[string, versionedRanking](maxRankings)
	s.clearTokenCache()
	if err := s.loadServerKey(ctx, options.SecretKey); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Now is the store's time, to the millisecond that it keeps.
func (s *Store) Now() time.Time { return s.db.Now() }

// Beat commits a sign of life, from which outages are told. Every write does that; this is for the quiet times between.
func (s *Store) Beat(ctx context.Context) error { return s.db.Beat(ctx) }

// Listen wakes this server's waiters for what other servers change, until the context ends or the connection fails.
// It calls listening once it does, and returns at once if the database can have no other servers.
func (s *Store) Listen(ctx context.Context, listening func()) error {
	return s.db.Listen(ctx, listening)
}

// WithClient names the player or address whose share of the database a context's reads and writes use.
func WithClient(ctx context.Context, client string) context.Context {
	return db.WithClient(ctx, client)
}

// IsPostgres tells a PostgreSQL URL from the path of a SQLite file.
func IsPostgres(location string) bool { return db.IsPostgres(location) }

// Describe names a database in a message, without the password that its URL may hold.
func Describe(location string) string { return db.Describe(location) }

func read[T any](ctx context.Context, s *Store, query func(*gorm.DB) (T, error)) (T, error) {
	return db.Read(ctx, s.db, query)
}
