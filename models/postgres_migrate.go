package models

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

// migratePostgres lets one server at a time look at the schema, so that those that start together migrate once.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	config = config.Copy()
	// Play stands still while a migration waits for a table.
	config.RuntimeParams["lock_timeout"] = "3s"
	db, err := connectPostgres(config, postgresReaders)
	if err != nil {
		return err
	}
	defer func() { _ = (&database{reader: db}).close() }()
	if err := refuseUnfit(db); err != nil {
		return err
	}
	err = db.WithContext(ctx).Transaction(func(holder *gorm.DB) error {
		if err := holder.Exec(`SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
			SELECT pg_advisory_xact_lock(hashtext('tigergoat ' || current_schema()))`).Error; err != nil {
			return err
		}
		if err := refuseForeign(db); err != nil {
			return err
		}
		// With the running servers' heartbeat stopped, the time that it takes is an outage, which clocks get back.
		stopWriters := func() error { return holder.Exec("SELECT " + lockWriters).Error }
		return migrate(ctx, db, goose.DialectPostgres, "postgres", stopWriters)
	})
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == lockNotAvailable {
		return errors.New("its tables need an upgrade, but another program, such as pg_dump, is using them; start again when that has ended")
	}
	return err
}

func refuseUnfit(db *gorm.DB) error {
	var encoding, commits string
	var canHaveTables bool
	_, err := scanRow(db.Raw(`SELECT current_setting('server_encoding'), current_setting('synchronous_commit'),
		coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) OR to_regclass(?) IS NOT NULL`, versionTable),
		&encoding, &commits, &canHaveTables)
	switch {
	case err != nil:
		return err
	case encoding != "UTF8":
		return fmt.Errorf("its encoding is %s, and names and messages need UTF8; make one with createdb --encoding UTF8 --template template0", encoding)
	case commits == "off":
		return errors.New("synchronous_commit is off, so a move that was answered could be lost; run ALTER ROLE CURRENT_USER SET synchronous_commit = on")
	case !canHaveTables:
		return errors.New("this user has no schema there in which to create tables; make a database for it with createdb --owner USER")
	}
	return nil
}
