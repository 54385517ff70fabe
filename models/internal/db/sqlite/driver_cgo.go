//go:build cgo

package sqlite

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

// DriverName is database/sql's name for the SQLite in this build: with cgo, the C library.
const DriverName = "sqlite3"

// A connection needs no mutex, as database/sql has one around it.
const (
	writerExtras = "&_secure_delete=FAST&_mutex=no"
	readerExtras = "&_stmt_cache_size=32&_mutex=no"
)

// resultCode returns the primary result code of an error from SQLite, or 0.
func resultCode(err error) int {
	failure, _ := errors.AsType[sqlite3.Error](err)
	return int(failure.Code)
}
