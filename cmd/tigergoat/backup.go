package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/admin"
)

type backupCommand struct {
	databaseFlag
	File  string `arg:"" help:"Where to put the copy."`
	Force bool   `help:"Replace the file if it exists."`
}

func (*backupCommand) Help() string {
	return `Example:

  tigergoat backup --db tigergoat.db backup.db`
}

func (c *backupCommand) Run(ctx context.Context) error {
	if models.IsPostgres(c.DB) {
		return errors.New("backup is for SQLite files; back up PostgreSQL with its own tool: pg_dump --format=custom --file=FILE URL")
	}
	if models.IsPostgres(c.File) || models.Describe(c.File) != c.File {
		return errors.New("a backup goes to a file; to move to PostgreSQL, use tigergoat copy --to URL")
	}
	db, err := admin.Inspect(c.DB)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()

	var bar progress
	bar.wait("Copying and verifying")
	size, err := db.Backup(ctx, c.File, c.Force)
	bar.close()
	if err != nil {
		if ctx.Err() != nil {
			return errors.New("interrupted; no backup was written")
		}
		return err
	}
	_, err = fmt.Printf("Wrote %s (%.1f MiB), a verified copy of %s.\n", c.File, float64(size)/(1<<20), c.DB)
	return err
}
