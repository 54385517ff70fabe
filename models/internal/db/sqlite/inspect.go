package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

// OpenReadOnly opens an existing file without creating, upgrading or locking anything.
func OpenReadOnly(path string) (*gorm.DB, error) {
	if err := db.CheckLocation(path); err != nil {
		return nil, err
	}
	switch file, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("it does not exist; name the server's with --db")
	case err != nil:
		return nil, errors.Unwrap(err) // without the path, which the caller names
	case !file.Mode().IsRegular():
		return nil, errors.New("it is not a file; name the server's database with --db")
	}
	return connect(path, readerParameters, 1)
}

// Verify describes the damage in a file's pages, indexes and references.
func Verify(pool *gorm.DB) ([]string, error) {
	faults, err := PageFaults(pool)
	if err != nil {
		return faults, err
	}
	var orphans []string
	err = pool.Raw(`SELECT format('rows of %s refer to missing %s: %d', "table", parent, count(*))
		FROM pragma_foreign_key_check GROUP BY "table", parent`).Scan(&orphans).Error
	return append(faults, orphans...), err
}

// PageFaults describes the first faults in the file's pages and indexes, one a line.
func PageFaults(pool *gorm.DB) (faults []string, err error) {
	var reports []string
	if err = pool.Raw("PRAGMA integrity_check(20)").Scan(&reports).Error; err != nil {
		err = fmt.Errorf("its pages cannot be verified: %w", err)
	}
	for line := range strings.SplitSeq(strings.Join(reports, "\n"), "\n") {
		if line != "" && line != "ok" && !strings.HasPrefix(line, "*** in database") {
			faults = append(faults, line)
		}
	}
	return faults, err
}
