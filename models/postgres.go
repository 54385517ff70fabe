package models

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

const (
	postgresReaders = 8
	// postgresPatience ends a query or a transaction whose server has stopped answering.
	postgresPatience = 10 * time.Second
	lockNotAvailable = "55P03"
)

func postgresConfig(location string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(location)
	if err != nil || vetLocation(location) != nil {
		return nil, errUnreadableURL // the parser's message may quote the password
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 3 * time.Second
	}
	config.RuntimeParams["application_name"] = "tigergoat"
	config.RuntimeParams["client_encoding"] = "UTF8"
	return config, nil
}

func connectPostgres(config *pgx.ConnConfig, connections int) (*gorm.DB, error) {
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	db, err := gorm.Open(postgres.New(postgres.Config{Conn: pool}), gormConfig())
	if err != nil {
		_ = pool.Close()
		return nil, lastAttempt(err)
	}
	return db, nil
}

// lastAttempt shortens a failure to connect, in which the driver lists every attempt on a line of its own.
func lastAttempt(err error) error {
	lines := strings.Split(err.Error(), "\n")
	return errors.New(strings.TrimSpace(lines[len(lines)-1]))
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
	if err := migratePostgres(ctx, config); err != nil {
		return nil, err
	}
	if d.reader, err = connectPostgres(config, postgresReaders); err != nil {
		return nil, err
	}
	writing := config.Copy()
	writing.RuntimeParams["lock_timeout"] = "5s"
	// A server that freezes with the writers' lock must not keep the others from it.
	writing.RuntimeParams["idle_in_transaction_session_timeout"] = "3s"
	// Each statement must see what the last holder of the lock committed.
	writing.RuntimeParams["default_transaction_isolation"] = "read committed"
	d.writer, err = connectPostgres(writing, 1)
	return d, err
}

func postgresTrouble(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch class := failure.Code[:2]; {
		case failure.Code == "53100":
			return "the database's disk is full"
		case failure.Code == lockNotAvailable || class == "40":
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
