// Package sqlite is the driver for a SQLite file, which one server has to itself.
package sqlite

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	// Without immediate transactions, a read that turns into a write fails instead of waiting.
	// The extras are what the two drivers spell differently. Each ignores a parameter that it doesn't know.
	writerParameters = "_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_txlock=immediate" + writerExtras
	readerParameters = "mode=ro&_busy_timeout=5000" + readerExtras
	readers          = 4

	// A write dirties a page in each of several trees, so small pages halve what a commit writes.
	// A longer log lets one checkpoint absorb many writes to the same page.
	tuning = `PRAGMA page_size = 2048; PRAGMA cache_size = -6000; PRAGMA temp_store = MEMORY;
		PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 33554432`
)

//go:embed migrations
var migrations embed.FS

// Schema is SQLite's migrations.
var Schema = db.Schema{Dialect: goose.DialectSQLite3, Files: migrations}

type driver struct {
	now     func() time.Time
	reader  *gorm.DB
	writer  connection
	closers []func() error // in the order of opening
}

// Open opens a file, making or upgrading its tables as needed. If now is nil, it goes by this machine's time.
func Open(ctx context.Context, path string, now func() time.Time) (db.Driver, error) {
	if now == nil {
		now = time.Now
	}
	d := &driver{now: now, writer: connection{prepared: map[string]statement{}}}
	if err := d.open(ctx, path); err != nil {
		_ = d.Close()
		return nil, err
	}
	return d, nil
}

func (d *driver) open(ctx context.Context, path string) error {
	if err := db.CheckLocation(path); err != nil {
		return err
	}
	if err := touch(path); err != nil {
		return err
	}
	unlock, err := LockFile(path)
	if err != nil {
		return err
	}
	d.closers = append(d.closers, unlock)
	if err := d.openWriter(ctx, path); err != nil {
		return err
	}
	if d.reader, err = connect(path, readerParameters, readers); err != nil {
		return err
	}
	d.closers = append(d.closers, func() error { return db.ClosePool(d.reader) })
	return nil
}

func (d *driver) openWriter(ctx context.Context, path string) error {
	pool, err := connect(path, writerParameters, 1)
	if err != nil {
		return err
	}
	connections, _ := pool.DB() // connect has done the same
	d.closers = append(d.closers, connections.Close)
	if err := db.RefuseForeign(pool); err != nil {
		return err
	}
	if err := pool.Exec(tuning).Error; err != nil {
		return err
	}
	if err := checkPragmas(pool); err != nil {
		return err
	}
	if err := Schema.Migrate(ctx, pool, func() error { return nil }); err != nil {
		return err
	}
	if d.writer.conn, err = connections.Conn(ctx); err != nil {
		return err
	}
	d.closers = append(d.closers, d.writer.close)
	return nil
}

func (d *driver) Close() (err error) {
	for _, closer := range slices.Backward(d.closers) {
		err = errors.Join(err, closer())
	}
	d.closers = nil
	return err
}

// Reader sets no timeout: the busy timeout bounds every wait, and a context would cost a goroutine a row.
func (d *driver) Reader() (*gorm.DB, func()) { return d.reader, func() {} }

func (d *driver) Now() time.Time { return d.now() }

func (*driver) Shared() bool { return false }

func (*driver) Listen(context.Context, func([]string), func()) error { return nil }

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

// LockFile keeps other servers out, as a server wakes only its own watchers and takes its own start for an outage.
// The system frees the lock when the process ends, however it ends.
func LockFile(path string) (unlock func() error, err error) {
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

func connect(path, parameters string, size int) (*gorm.DB, error) {
	dsn := "file:" + url.PathEscape(path) + "?" + parameters
	pool, err := gorm.Open(sqlite.New(sqlite.Config{DriverName: DriverName, DSN: dsn}), db.GORMConfig())
	if err != nil {
		return nil, err
	}
	connections, err := pool.DB()
	if err != nil {
		return nil, err
	}
	connections.SetMaxOpenConns(size)
	connections.SetMaxIdleConns(size)
	return pool, nil
}

// checkPragmas turns on the write-ahead log and reads back what durability rests on,
// since the driver ignores parameters that it doesn't know.
func checkPragmas(pool *gorm.DB) error {
	for pragma, want := range map[string]string{"journal_mode = WAL": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		if err := pool.Raw("PRAGMA " + pragma).Scan(&got).Error; err != nil {
			return err
		}
		if got != want {
			return fmt.Errorf("SQLite answered PRAGMA %s with %s instead of %s; put the file on a local disk", pragma, got, want)
		}
	}
	return nil
}
