package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/admin"
)

type copyCommand struct {
	DB string `default:"tigergoat.db" placeholder:"FILE" help:"The SQLite file, which is left as it is (default: ${default})."`
	To string `required:"" placeholder:"URL" help:"The postgres:// URL of an empty database."`
}

func (*copyCommand) Help() string {
	return `Example:

  tigergoat copy --db tigergoat.db --to postgres://tigergoat@localhost/tigergoat`
}

func (c *copyCommand) Run(ctx context.Context) error {
	var bar progress
	bar.wait("Preparing")
	copied, err := admin.Copy(ctx, c.DB, c.To, admin.CopyObserver{
		Copied:   func(rows, total int64) { bar.show("Copying rows", rows, total) },
		Verified: func(rows, total int64) { bar.show("Verifying rows", rows, total) },
	})
	bar.close()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; nothing was copied")
	} else if err != nil {
		return err
	}
	_, err = fmt.Printf("Copied and verified %s in %s. From now on, serve %s instead of %s.\n",
		client.Count(copied.Rows, "row"), client.Count(copied.Tables, "table"), models.Describe(c.To), c.DB)
	return err
}
