package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/admin"
)

type checkCommand struct {
	databaseFlag
}

func (*checkCommand) Help() string {
	return `Example:

  tigergoat check --db backup.db`
}

func (c *checkCommand) Run(ctx context.Context) error {
	db, err := admin.Inspect(c.DB)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()

	name, storage := models.Describe(c.DB), "file"
	if models.IsPostgres(c.DB) {
		storage = "database"
	}
	var bar progress
	bar.wait("Verifying the " + storage)
	seen, err := db.Check(ctx, admin.CheckObserver{
		Progress: func(games, total int64) { bar.show("Replaying games", games, total) },
		Damage: func(damage admin.Damage) {
			bar.clear()
			if damage.GameID == "" {
				fmt.Printf("%s: %s\n", storage, damage.Cause)
			} else {
				fmt.Printf("game %s: %s\n", damage.GameID, damage.Cause)
			}
		},
	})
	bar.close()
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("interrupted after %s; the check is incomplete", client.Count(seen.Games, "game"))
	case err != nil:
		return err
	case !seen.Sound():
		return fmt.Errorf("%s is damaged: %d of %s checked, and %s in the %s; keep it, and restore a backup",
			name, seen.DamagedGames, client.Count(seen.Games, "game"), client.Count(seen.OtherFaults, "fault"), storage)
	}
	_, err = fmt.Printf("%s is sound: replayed %s with %s.\n", name, client.Count(seen.Games, "game"), client.Count(seen.Moves, "move"))
	return err
}
