//go:build !cgo

package sqlite

import (
	"database/sql"
	"errors"

	"modernc.org/sqlite"
)

// DriverName is database/sql's name for the SQLite in this build: without cgo, its translation into Go.
const DriverName = "sqlite-caching"

func init() { sql.Register(DriverName, &cachingDriver{}) }

const (
	writerExtras = "&_pragma=secure_delete(FAST)"
	readerExtras = ""
)

// resultCode returns the primary result code of an error from SQLite, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff // the upper bits extend it
	}
	return 0
}
