package models

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

// Inspector is a database opened read-only, to be checked or copied.
// Unlike a [Store] it creates, upgrades and locks nothing, so it works beside a running server.
type Inspector struct {
	inspected
	schema      int64 // the database's version
	knownSchema int64 // the newest that this program can write
}

// inspected is what a dialect supplies to an Inspector.
type inspected struct {
	db         *gorm.DB
	path       string
	migrations string // the dialect's folder
	// verifyStorage describes the damage below the level of games.
	verifyStorage func(*gorm.DB) ([]string, error)
}

// Inspect opens an existing database for reading.
func Inspect(path string) (*Inspector, error) {
	opened, err := inspectSQLite(path)
	if err == nil {
		in := &Inspector{inspected: opened}
		if err = in.readSchema(); err == nil {
			return in, nil
		}
		_ = in.Close()
	}
	return nil, fmt.Errorf("cannot read the database %s: %w", path, err)
}

// Close closes the database.
func (in *Inspector) Close() error {
	pool, err := in.db.DB()
	if err != nil {
		return err
	}
	return pool.Close()
}

// readSchema doesn't ask goose, which would create its table.
func (in *Inspector) readSchema() error {
	tables, err := in.db.Migrator().GetTables()
	if err != nil {
		return err
	}
	if !slices.Contains(tables, versionTable) {
		return errors.New("it is not a tigergoat database; name the server's with --db")
	}
	if _, err := scanRow(in.db.Raw("SELECT coalesce(max(version_id), 0) FROM "+versionTable), &in.schema); err != nil {
		return err
	}
	if in.knownSchema, err = lastMigrationIn(in.migrations); err != nil {
		return err
	}
	if in.schema > in.knownSchema {
		return fmt.Errorf("a newer tigergoat wrote it (schema version %d, and this one knows up to %d); upgrade tigergoat", in.schema, in.knownSchema)
	}
	return nil
}

func lastMigrationIn(folder string) (int64, error) {
	files, err := fs.ReadDir(migrations, "migrations/"+folder)
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(files[len(files)-1].Name())
}
