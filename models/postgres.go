package models

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

const (
	postgresReaders = 8
	// postgresPatience ends a query or a transaction whose server has stopped answering.
	postgresPatience = 10 * time.Second
)

// IsPostgres tells a PostgreSQL URL from the path of a SQLite file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Describe names a database in a message, without the password that its URL may hold.
func Describe(location string) string {
	if !IsPostgres(location) {
		return location
	}
	parsed, err := url.Parse(location)
	if err != nil {
		return "at that postgres:// URL"
	}
	return parsed.Scheme + "://" + parsed.Host + parsed.Path
}

func postgresConfig(location string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(location)
	if err != nil {
		// The parser's message may quote the password.
		return nil, errors.New("its URL can't be read; write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 3 * time.Second
	}
	config.RuntimeParams["application_name"] = "tigergoat"
	return config, nil
}

func connectPostgres(config *pgx.ConnConfig, connections int) (*gorm.DB, error) {
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	db, err := gorm.Open(postgres.New(postgres.Config{Conn: pool}), gormConfig())
	if err != nil {
		_ = pool.Close()
		// The driver lists every attempt, a line each. The last says enough.
		lines := strings.Split(err.Error(), "\n")
		return nil, errors.New(strings.TrimSpace(lines[len(lines)-1]))
	}
	return db, nil
}

func openPostgres(ctx context.Context, location string) (_ *database, err error) {
	config, err := postgresConfig(location)
	if err != nil {
		return nil, err
	}
	d := &database{trouble: postgresTrouble, patience: postgresPatience, peers: newPostgresPeers(config)}
	defer func() {
		if err != nil {
			_ = d.close()
		}
	}()
	if d.reader, err = connectPostgres(config, postgresReaders); err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, d.reader); err != nil {
		return nil, err
	}
	writing := config.Copy()
	writing.RuntimeParams["lock_timeout"] = "5s"
	// A server that freezes with the writers' lock must not keep the others from it.
	writing.RuntimeParams["idle_in_transaction_session_timeout"] = "3s"
	// Each statement must see what the last holder of the lock committed.
	writing.RuntimeParams["default_transaction_isolation"] = "read committed"
	if d.writer, err = connectPostgres(writing, 1); err != nil {
		return nil, err
	}
	return d, requireDurability(d.writer)
}

func requireDurability(db *gorm.DB) error {
	var commits string
	if _, err := scanRow(db.Raw("SHOW synchronous_commit"), &commits); err != nil || commits != "off" {
		return err
	}
	return errors.New("synchronous_commit is off, so a move that was answered could be lost; add ?synchronous_commit=on to the URL")
}

// migratePostgres lets one server at a time look at the schema, so that those that start together migrate once.
func migratePostgres(ctx context.Context, db *gorm.DB) error {
	return db.WithContext(ctx).Transaction(func(holder *gorm.DB) error {
		if err := holder.Exec("SELECT pg_advisory_xact_lock(hashtext('tigergoat ' || current_schema()))").Error; err != nil {
			return err
		}
		if err := refuseForeign(db); err != nil {
			return err
		}
		return migrate(ctx, db, goose.DialectPostgres, "postgres")
	})
}

func postgresTrouble(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch class := failure.Code[:2]; {
		case failure.Code == "53100":
			return "the database's disk is full"
		case failure.Code == "55P03" || class == "40":
			return "the database is locked by another program"
		case failure.Code == "25006":
			return "the database is read-only for now"
		case failure.Code == "25P03" || class == "08" || class == "53" || class == "57" || class == "58":
			return "the database is not working just now"
		}
	}
	_, network := errors.AsType[net.Error](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	if network || connecting || pgconn.SafeToRetry(err) {
		return "the server cannot reach its database"
	}
	for _, lost := range []error{io.EOF, io.ErrUnexpectedEOF, driver.ErrBadConn, pgconn.ErrConnClosed, sql.ErrConnDone, sql.ErrTxDone} {
		if errors.Is(err, lost) {
			return "the server has lost its connection to the database"
		}
	}
	return ""
}
