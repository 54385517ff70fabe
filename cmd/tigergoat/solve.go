package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

type solveCommand struct {
	Variant string `arg:"" help:"bagh-chal or puli-meka. The tables are for its default rules."`
	Tables  string `required:"" placeholder:"DIR" help:"The folder for the tables, which is made if need be."`
}

func (*solveCommand) Help() string {
	return `Example:

  tigergoat solve puli-meka --tables tables`
}

func (c *solveCommand) Run(ctx context.Context) error {
	variant, err := engine.LookupVariant(c.Variant)
	if err != nil {
		return err
	}
	// Nearly all of the heap lives until the end, so the usual room for as much garbage again would double it.
	debug.SetGCPercent(10)
	began := time.Now()
	var bar progress
	err = tablebase.Solve(ctx, variant, c.Tables, func(done, total int) { bar.show("Solving "+variant.Name(), int64(done), int64(total)) })
	bar.close()
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped; run the same command again to go on from the last stage that was finished")
	}
	if err != nil {
		return fmt.Errorf("cannot solve %s: %w", variant.Name(), err)
	}
	fmt.Printf("%s is solved, after %s. Serve its tables with:\n  tigergoat serve --tables %s\n", variant.Name(), time.Since(began).Round(time.Second), c.Tables)
	return nil
}

// openTables returns nil, which has no tables, if there is no folder.
func openTables(folder string, log *slog.Logger) (*tablebase.Tables, error) {
	if folder == "" {
		return nil, nil
	}
	tables, err := tablebase.Open(folder, engine.Variants())
	if err != nil {
		return nil, fmt.Errorf("cannot use the tables: %w", err)
	}
	for _, variant := range engine.Variants() {
		if rules, err := variant.With(variant.DefaultRules()); err == nil && tables.Covers(rules) {
			log.Info("serving tables", "variant", variant.ID())
		} else {
			log.Warn("no tables", "variant", variant.ID(), "make-them-with", "tigergoat solve "+variant.ID()+" --tables "+folder)
		}
	}
	return tables, nil
}
