package models

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
)

// Migrations are append-only SQL, each committed with its version.
// GORM's migrator rebuilds SQLite tables, which can silently delete child rows.
//
//go:embed migrations
var migrations embed.FS

const versionTable = "schema_versions"

func migrate(ctx context.Context, db *gorm.DB, dialect goose.Dialect, folder string) error {
	tables, err := db.Migrator().GetTables()
	if err != nil {
		return err
	}
	if len(tables) > 0 && !db.Migrator().HasTable(versionTable) {
		return errors.New("it holds another program's tables; choose another database")
	}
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
	if current > known {
		return fmt.Errorf("a newer tigergoat wrote it (schema version %d, and this one knows up to %d); upgrade tigergoat", current, known)
	}
	_, err = provider.Up(ctx)
	return err
}
