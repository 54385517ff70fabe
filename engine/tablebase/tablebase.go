// Package tablebase solves a rule set for every position, and looks the results up.
// [Solve] writes the tables, and [Tables.Probe] reads them. docs/contributors/solver.md explains the method.
// It is the server's own package, not an offered API.
package tablebase

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tigergoat/tigergoat/engine"
)

// cachedBlocks bounds the tables' share of the heap, to 16 MiB.
const cachedBlocks = 2048

// Tables are the solved rule sets in a folder. They are safe for concurrent use, and nil has none.
type Tables struct {
	games map[key]*solved
	cache *lru.Cache[blockID, []byte]
}

// key is all that a variant's values depend on. The tigers' first points are no part of it, so a setup may move them.
type key struct {
	variant       string
	tigers, goats int
	rules         engine.Rules
}

func keyOf(rules *engine.RuleSet) key {
	variant := rules.Variant()
	return key{variant.ID(), variant.Tigers(), variant.Goats(), rules.Rules()}
}

// solved is one game's open files.
type solved struct {
	*game
	tables        []*file // by goats captured
	openingTables []*file // by tigers on the board
	cache         *lru.Cache[blockID, []byte]
}

type blockID struct {
	file        *file
	home, index int
}

func newTables() *Tables {
	cache, _ := lru.New[blockID, []byte](cachedBlocks) // fails only for a size below 1
	return &Tables{games: map[key]*solved{}, cache: cache}
}

// Open checks and opens the tables of those rule sets that have any in the folder. It refuses, by name, a table that is
// foreign, cut short or missing from its set. Only the default rules' are read whole for damage, as the others are gigabytes.
// One of the others that is still being solved is left out, so that a server can restart while its folder fills.
func Open(folder string, variants []*engine.Variant) (*Tables, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%w; `tigergoat solve VARIANT --tables %s` makes the folder and fills it", err, folder)
	}
	unclaimed := map[string]bool{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == string(tableFile) {
			unclaimed[filepath.Join(folder, entry.Name())] = true
		}
	}
	t := newTables()
	for _, rules := range ruleSets(variants) {
		g, err := newGame(rules, folder)
		if err != nil {
			return nil, errors.Join(err, t.Close())
		}
		before := len(unclaimed)
		for _, p := range g.ownParts(rules) {
			delete(unclaimed, p.path)
		}
		if len(unclaimed) == before {
			continue
		}
		if err := t.add(g, rules); err != nil && (isDefault(rules) || !g.underWay()) {
			return nil, errors.Join(fmt.Errorf("%w; `%s` makes it", err, Command(rules, folder)), t.Close())
		}
	}
	if len(unclaimed) > 0 {
		stranger := slices.Min(slices.Collect(maps.Keys(unclaimed)))
		return nil, errors.Join(fmt.Errorf("%s is no table of a game that this tigergoat plays; move it away", stranger), t.Close())
	}
	return t, nil
}

func ruleSets(variants []*engine.Variant) (all []*engine.RuleSet) {
	for _, variant := range variants {
		all = append(all, variant.RuleSets()...)
	}
	return all
}

func isDefault(rules *engine.RuleSet) bool { return rules.Rules() == rules.Variant().DefaultRules() }

// add opens a rule set's files. One with tigers in hand shares all but its opening with the one that has them on the board.
func (t *Tables) add(g *game, rules *engine.RuleSet) error {
	if rules != g.rules && !t.Covers(g.rules) {
		if err := t.add(g, g.rules); err != nil {
			return err
		}
	}
	var files []*file
	for _, p := range g.ownParts(rules) {
		f, err := p.open(isDefault(rules))
		if err != nil {
			return errors.Join(err, closeAll(files))
		}
		files = append(files, f)
	}
	if rules == g.rules {
		t.games[keyOf(rules)] = &solved{game: g, tables: files, cache: t.cache}
	} else {
		shared := t.games[keyOf(g.rules)]
		shared.openingTables, t.games[keyOf(rules)] = files, shared
	}
	return nil
}

// Command returns the command line that solves a rule set.
func Command(rules *engine.RuleSet, folder string) string {
	return strings.Join(slices.Concat([]string{"tigergoat solve", rules.Variant().ID()}, Flags(rules), []string{"--tables", folder}), " ")
}

// Flags returns that command's flags for the rules that differ from the default.
func Flags(rules *engine.RuleSet) (flags []string) {
	chosen, usual := rules.Rules(), rules.Variant().DefaultRules()
	if chosen.CapturesToWin != usual.CapturesToWin {
		flags = append(flags, fmt.Sprint("--captures-to-win ", chosen.CapturesToWin))
	}
	if chosen.TigersStart != usual.TigersStart {
		flags = append(flags, "--tigers-start "+string(chosen.TigersStart))
	}
	if chosen.CompulsoryCapture {
		flags = append(flags, "--compulsory-capture")
	}
	if chosen.MultiJump {
		flags = append(flags, "--multi-jump")
	}
	return flags
}

// Covers reports whether there are tables for these rules and numbers of pieces.
func (t *Tables) Covers(rules *engine.RuleSet) bool { return t != nil && t.games[keyOf(rules)] != nil }

// Close closes the files.
func (t *Tables) Close() (err error) {
	if t == nil {
		return nil
	}
	for key, s := range t.games {
		if key.rules.TigersStart == engine.OnBoard {
			err = errors.Join(err, closeAll(s.tables), closeAll(s.openingTables))
		}
	}
	return err
}

func closeAll(files []*file) (err error) {
	for _, f := range files {
		err = errors.Join(err, f.Close())
	}
	return err
}
