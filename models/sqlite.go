package models

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
)

const (
	// Without immediate transactions, a read that turns into a write fails instead of waiting.
	sqliteWriter  = "_synchronous=FULL&_foreign_keys=on&_secure_delete=FAST&_busy_timeout=5000&_txlock=immediate&_stmt_cache_size=128"
	sqliteReader  = "mode=ro&_busy_timeout=5000&_stmt_cache_size=32"
	sqliteReaders = 4

	// A move dirties a page in each of six trees, so small pages halve what a commit writes.
	// A longer log lets one checkpoint absorb many writes to the same page.
	sqliteTuning = `PRAGMA page_size = 2048; PRAGMA cache_size = -6000; PRAGMA temp_store = MEMORY;
		PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 33554432`
)

func openSQLite(ctx context.Context, path string) (_ *database, err error) {
	if err := requireCgo(); err != nil {
		return nil, err
	}
	if err := touch(path); err != nil {
		return nil, err
	}
	unlock, err := lockOutOtherServers(path)
	if err != nil {
		return nil, err
	}
	d := &database{trouble: sqliteTrouble, release: unlock}
	defer func() {
		if err != nil {
			_ = d.close()
		}
	}()
	if d.writer, err = connectSQLite(path, sqliteWriter, 1); err != nil {
		return nil, err
	}
	if err := refuseForeign(d.writer); err != nil {
		return nil, err
	}
	if err := d.writer.Exec(sqliteTuning).Error; err != nil {
		return nil, err
	}
	if err := checkPragmas(d.writer); err != nil {
		return nil, err
	}
	if err := migrate(ctx, d.writer, goose.DialectSQLite3, "sqlite", func() error { return nil }); err != nil {
		return nil, err
	}
	if d.reader, err = connectSQLite(path, sqliteReader, sqliteReaders); err != nil {
		return nil, err
	}
	return d, nil
}

// touch makes the file, readable by its owner alone, and says why not more plainly than SQLite would.
func touch(path string) error {
	if path == "" || path == ":memory:" {
		return errors.New("games must be kept in a file; give its path")
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return file.Close()
}

// lockOutOtherServers is needed as a server wakes only its own waiters, and takes its own start for an outage.
// The system frees the lock when the process ends, however it ends.
func lockOutOtherServers(path string) (unlock func() error, err error) {
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = errors.New("another tigergoat is serving it; stop that one first")
	}
	return lock.Unlock, err
}

func connectSQLite(path, parameters string, connections int) (*gorm.DB, error) {
	dsn := "file:" + url.PathEscape(path) + "?" + parameters
	db, err := gorm.Open(sqlite.Open(dsn), gormConfig())
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return db, nil
}

// checkPragmas turns on the write-ahead log and reads back what durability rests on,
// since the driver ignores parameters that it doesn't know.
func checkPragmas(db *gorm.DB) error {
	for pragma, want := range map[string]string{"journal_mode = WAL": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		if err := db.Raw("PRAGMA " + pragma).Scan(&got).Error; err != nil {
			return err
		}
		if got != want {
			return fmt.Errorf("SQLite answered PRAGMA %s with %s instead of %s; put the file on a local disk", pragma, got, want)
		}
	}
	return nil
}
