package models

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

// Migrations are append-only SQL, each committed with its version.
// GORM's migrator rebuilds SQLite tables, which can silently delete child rows.
//
//go:embed migrations
var migrations embed.FS

const versionTable = "schema_versions"

// refuseForeign keeps a mistyped --db from changing somebody else's data.
func refuseForeign(db *gorm.DB) error {
	tables, err := db.Migrator().GetTables()
	if err == nil && len(tables) > 0 && !slices.Contains(tables, versionTable) {
		return errors.New("it holds another program's tables; choose another database")
	}
	return err
}

func refuseNewer(schema, known int64) error {
	if schema > known {
		return fmt.Errorf("a newer tigergoat wrote it (schema version %d, and this one knows up to %d); upgrade tigergoat", schema, known)
	}
	return nil
}

// migrate calls prepare first if there is anything to do.
func migrate(ctx context.Context, db *gorm.DB, dialect goose.Dialect, folder string, prepare func() error) error {
	pool, err := db.DB()
	if err != nil {
		return err
	}
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, pool, files, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if err := refuseNewer(current, known); err != nil || current == known {
		return err
	}
	if err := prepare(); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
