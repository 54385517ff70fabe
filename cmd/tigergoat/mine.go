package main

import (
	"context"
	"fmt"
	"os"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/engine/puzzle/miner"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

// longestPuzzle keeps a puzzle within Puli Meka's 50 moves without a capture, which the proofs don't count.
const longestPuzzle = 25

type mineCommand struct {
	File    string `arg:"" help:"Where to write the puzzles. It is replaced once they are all found."`
	Tables  string `required:"" placeholder:"DIR" help:"The folder of tables, for each game's default rules."`
	Seed    uint64 `default:"1" help:"The same seed gives the same puzzles (default: ${default})."`
	Longest int    `default:"8" help:"The longest win, in the winner's moves (default: ${default})."`
	Each    int    `default:"35" help:"How many puzzles of each game, side and length (default: ${default})."`
}

func (*mineCommand) Help() string {
	return `Example:

  tigergoat mine engine/puzzle/puzzles.tsv --tables tables`
}

func (c *mineCommand) Validate() error {
	if c.Each < 1 || c.Longest < 1 || c.Longest > longestPuzzle {
		return fmt.Errorf("--each must be 1 or more, and --longest from 1 to %d", longestPuzzle)
	}
	return nil
}

func (c *mineCommand) Run(ctx context.Context) error {
	tables, err := tablebase.Open(c.Tables, engine.Variants())
	if err != nil {
		return fmt.Errorf("cannot use the tables: %w", err)
	}
	defer tables.Close()
	var games []*engine.RuleSet
	for _, variant := range engine.Variants() {
		rules := variant.DefaultRuleSet()
		if !tables.Covers(rules) {
			return fmt.Errorf("there are no tables for %s; `%s` makes them", variant.Name(), tablebase.Command(rules, c.Tables))
		}
		games = append(games, rules)
	}
	// Opened first, so that a wrong path costs no mining, and emptied last, so that an interruption costs no puzzles.
	file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer file.Close()
	var all []*puzzle.Puzzle
	for _, rules := range games {
		found, err := c.mine(ctx, rules, tables)
		if err != nil {
			return fmt.Errorf("cannot mine %s: %w", rules.Variant().Name(), err)
		}
		all = append(all, found...)
	}
	return os.WriteFile(c.File, []byte(puzzle.Format(all)), 0o666)
}

func (c *mineCommand) mine(ctx context.Context, rules *engine.RuleSet, tables *tablebase.Tables) ([]*puzzle.Puzzle, error) {
	name, order := rules.Variant().Name(), miner.Order{Seed: c.Seed, Longest: c.Longest, Each: c.Each}
	var bar progress
	puzzles, err := miner.Mine(ctx, rules, tables, order, func(found int) { bar.show("Mining "+name, int64(found), int64(order.Total())) })
	bar.close()
	if err != nil {
		return nil, err
	}
	counts := map[engine.Side][]int{engine.Goats: make([]int, c.Longest), engine.Tigers: make([]int, c.Longest)}
	for _, p := range puzzles {
		counts[p.Side()][p.WinIn()-1]++
	}
	fmt.Printf("%s: %d of %d puzzles. From a win in 1 up, goats %v, tigers %v\n", name, len(puzzles), order.Total(), counts[engine.Goats], counts[engine.Tigers])
	return puzzles, nil
}
