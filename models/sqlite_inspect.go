package models

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"gorm.io/gorm"
)

func inspectSQLite(path string) (inspected, error) {
	if err := vetLocation(path); err != nil {
		return inspected{}, err
	}
	if err := requireCgo(); err != nil {
		return inspected{}, err
	}
	switch file, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return inspected{}, errors.New("it does not exist; name the server's with --db")
	case err != nil:
		return inspected{}, withoutPaths(err)
	case !file.Mode().IsRegular():
		return inspected{}, errors.New("it is not a file; name the server's database with --db")
	}
	db, err := connectSQLite(path, sqliteReader, 1)
	return inspected{db: db, name: path, migrations: "sqlite", verifyStorage: verifySQLite}, err
}

func verifySQLite(db *gorm.DB) ([]string, error) {
	faults, err := sqlitePageFaults(db)
	if err != nil {
		return faults, err
	}
	var orphans []string
	err = db.Raw(`SELECT format('rows of %s refer to missing %s: %d', "table", parent, count(*))
		FROM pragma_foreign_key_check GROUP BY "table", parent`).Scan(&orphans).Error
	return append(faults, orphans...), err
}

// sqlitePageFaults describes the first faults in the file's pages and indexes, one a line.
func sqlitePageFaults(db *gorm.DB) (faults []string, err error) {
	var reports []string
	if err = db.Raw("PRAGMA integrity_check(20)").Scan(&reports).Error; err != nil {
		err = fmt.Errorf("its pages cannot be verified: %w", err)
	}
	for line := range strings.SplitSeq(strings.Join(reports, "\n"), "\n") {
		if line != "" && line != "ok" && !strings.HasPrefix(line, "*** in database") {
			faults = append(faults, line)
		}
	}
	return faults, err
}

// withoutPaths strips a file error to its cause, for a message that names the file itself.
func withoutPaths(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
