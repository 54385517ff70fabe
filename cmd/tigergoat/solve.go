package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/options"
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

type solveCommand struct {
	Variant           string `arg:"" help:"bagh-chal or puli-meka."`
	Tables            string `required:"" placeholder:"DIR" help:"The folder for the tables, which is made if need be."`
	All               bool   `env:"-" xor:"target,start,compulsory,multi" help:"Solve every combination of the options below."`
	CapturesToWin     *int   `env:"-" xor:"target" placeholder:"N" suggest:"5,6,7,15" help:"The tigers' target in Puli Meka: 6 (the default), 5, 7 or 15."`
	TigersStart       string `env:"-" xor:"start" placeholder:"HOW" suggest:"on-board,one-at-a-time" help:"on-board (the default) or one-at-a-time."`
	CompulsoryCapture bool   `env:"-" xor:"compulsory" help:"A tiger that can jump must."`
	MultiJump         bool   `env:"-" xor:"multi" help:"A tiger may jump on in the same turn."`
}

func (*solveCommand) Help() string {
	return `Examples:

  tigergoat solve puli-meka --tables tables
  tigergoat solve puli-meka --tables tables --captures-to-win 5 --multi-jump
  tigergoat solve puli-meka --tables tables --all

The same command goes on after an interruption, and makes damaged tables again.`
}

// Validate makes refused options an error of usage. An unknown game is left to Run, for its released exit code.
func (c *solveCommand) Validate() error {
	_, err := c.ruleSets()
	if _, refused := errors.AsType[*engine.RulesError](err); refused {
		return options.InFlags(err)
	}
	return nil
}

func (c *solveCommand) ruleSets() ([]*engine.RuleSet, error) {
	variant, err := engine.LookupVariant(c.Variant)
	if err != nil {
		return nil, err
	}
	if c.All {
		return variant.RuleSets(), nil
	}
	choice := variant.DefaultRules()
	choice.CompulsoryCapture, choice.MultiJump = c.CompulsoryCapture, c.MultiJump
	if c.CapturesToWin != nil {
		choice.CapturesToWin = *c.CapturesToWin
	}
	if c.TigersStart != "" {
		choice.TigersStart = engine.TigersStart(strings.ToLower(c.TigersStart))
	}
	rules, err := variant.With(choice)
	return []*engine.RuleSet{rules}, err
}

func (c *solveCommand) Run(ctx context.Context) error {
	ruleSets, err := c.ruleSets()
	if err != nil {
		return err
	}
	// Nearly all of the heap lives until the end, so the usual room for as much garbage again would double it.
	debug.SetGCPercent(10)
	began, name := time.Now(), ruleSets[0].Variant().Name()
	for i, rules := range ruleSets {
		value, err := c.solve(ctx, rules)
		if errors.Is(err, context.Canceled) {
			return errors.New("stopped; run the same command again to go on from the last stage that was finished")
		}
		if err != nil {
			return fmt.Errorf("cannot solve %s: %w", describeRules(rules), err)
		}
		fmt.Printf("%d of %d, %s: %s\n", i+1, len(ruleSets), describeRules(rules), value)
	}
	if err := tablebase.WriteSummary(c.Tables, engine.Variants()); err != nil {
		return fmt.Errorf("cannot write the summary: %w", err)
	}
	fmt.Printf("%s is solved, after %s. Serve its tables with:\n  tigergoat serve --tables %s\n", name, time.Since(began).Round(time.Second), c.Tables)
	return nil
}

// solve returns who wins, in words.
func (c *solveCommand) solve(ctx context.Context, rules *engine.RuleSet) (string, error) {
	var bar progress
	defer bar.close()
	defer debug.FreeOSMemory() // before the next rule set takes as much again
	err := tablebase.Solve(ctx, rules, c.Tables, func(done, total int) { bar.show("Solving "+describeRules(rules), int64(done), int64(total)) })
	if err != nil {
		return "", err
	}
	summary, err := tablebase.Summarise(rules, c.Tables)
	if summary.Value == "draw" {
		return "a draw", err
	}
	return "the " + summary.Value + " win", err
}

func describeRules(rules *engine.RuleSet) string {
	return strings.Join(append([]string{rules.Variant().Name()}, tablebase.Flags(rules)...), " ")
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
		covered := 0
		for _, rules := range variant.RuleSets() {
			if tables.Covers(rules) {
				covered++
			}
		}
		if covered > 0 {
			log.Info("serving tables", "variant", variant.ID(), "rule-sets", covered, "of", len(variant.RuleSets()))
		} else {
			log.Warn("no tables", "variant", variant.ID(), "make-them-with", tablebase.Command(variant.DefaultRuleSet(), folder))
		}
	}
	return tables, nil
}
