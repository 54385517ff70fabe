package models

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// database is what a dialect supplies.
type database struct {
	writer *gorm.DB // one connection, used by the writer goroutine alone
	reader *gorm.DB
	// trouble says in words what keeps the database from working for now, or "" if err is of another kind.
	trouble  func(err error) string
	patience time.Duration // the longest that a read or a transaction may take, or 0 for no limit
	peers    peers         // nil if this server has the database to itself
	release  func() error  // frees what the dialect holds besides the connections, if anything
}

// peers are the other servers on the same database, of which there may be any number.
type peers interface {
	// takeTurn waits until no other server is writing, and keeps them out until the transaction ends.
	// Turns go in the order of asking.
	takeTurn(tx *gorm.DB) error
	// now is the time that all servers go by.
	now() time.Time
	// tell has the others wake some topics, if the transaction commits.
	tell(tx *gorm.DB, topics []string) error
	// listen passes on what the others tell, until the context ends or the connection fails.
	listen(ctx context.Context, wake func(topics []string), listening func()) error
}

func openDatabase(ctx context.Context, location string) (*database, error) {
	if IsPostgres(location) {
		return openPostgres(ctx, location)
	}
	if err := vetLocation(location); err != nil {
		return nil, err
	}
	return openSQLite(ctx, location)
}

func gormConfig() *gorm.Config {
	// GORM's logger prints bound values, secrets among them.
	// Queries name their columns, since a newer server may add some, and PostgreSQL then fails a prepared SELECT *.
	return &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true, QueryFields: true}
}

// limited holds a pool's queries to the dialect's patience, until done is called.
// The caller's own context is left out: every query is short, and cancelling one costs more than finishing it.
func (d *database) limited(pool *gorm.DB) (db *gorm.DB, done func()) {
	if d.patience == 0 {
		return pool, func() {}
	}
	ctx, cancel := context.WithTimeout(context.Background(), d.patience)
	return pool.WithContext(ctx), cancel
}

// begin opens a write transaction, with which no other overlaps. A failure is in its Error.
func (d *database) begin() (tx *gorm.DB, done func()) {
	db, done := d.limited(d.writer)
	if tx = db.Begin(); tx.Error == nil && d.peers != nil {
		if err := d.peers.takeTurn(tx); err != nil {
			tx.Rollback()
			tx.Error = err
		}
	}
	return tx, done
}

func (d *database) close() error {
	var errs []error
	for _, db := range []*gorm.DB{d.reader, d.writer} {
		if db == nil {
			continue
		}
		if pool, err := db.DB(); err == nil {
			errs = append(errs, pool.Close())
		}
	}
	if d.release != nil {
		errs = append(errs, d.release())
	}
	return errors.Join(errs...)
}
