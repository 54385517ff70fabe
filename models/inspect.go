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
	name       string // the file's path, or the URL without its password
	migrations string // the dialect's folder
	// verifyStorage describes the damage below the level of games.
	verifyStorage func(*gorm.DB) ([]string, error)
}

// Inspect opens an existing SQLite file or postgres:// URL for reading.
func Inspect(location string) (*Inspector, error) {
	open := inspectSQLite
	if IsPostgres(location) {
		open = inspectPostgres
	}
	opened, err := open(location)
	if err == nil {
		in := &Inspector{inspected: opened}
		if err = in.readSchema(); err == nil {
			return in, nil
		}
		_ = in.Close()
	}
	return nil, fmt.Errorf("cannot read the database %s: %w", Describe(location), err)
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
	return refuseNewer(in.schema, in.knownSchema)
}

func lastMigrationIn(folder string) (int64, error) {
	files, err := fs.ReadDir(migrations, "migrations/"+folder)
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(files[len(files)-1].Name())
}
