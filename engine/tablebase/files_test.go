package tablebase

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func contents(t *testing.T, folder string) map[string][]byte {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], err = os.ReadFile(filepath.Join(folder, entry.Name()))
		require.NoError(t, err)
	}
	return files
}

func TestAnInterruptedSolveGoesOnToTheSameFiles(t *testing.T) {
	t.Parallel()
	variant := grid(t, 4, 3, "a1 d3", 9, 3, 0, withOptions)
	_, whole := solve(t, variant)

	folder := t.TempDir()
	for i, rules := range variant.RuleSets()[4:] { // those with tigers in hand, which need all files
		ctx, interrupt := context.WithCancel(t.Context())
		require.ErrorIs(t, Solve(ctx, rules, folder, func(done, total int) {
			if done > total/2 {
				interrupt()
			}
		}), context.Canceled)
		interrupt()
		if tables, err := Open(folder, []*engine.Variant{variant}); i == 0 {
			require.ErrorContains(t, err, "grid.0.table is missing; `tigergoat solve grid --tables")
		} else {
			require.NoError(t, err, "only the default rules hold a server up")
			assert.False(t, tables.Covers(rules))
			assert.True(t, tables.Covers(variant.RuleSets()[i-1]))
			require.NoError(t, tables.Close())
		}

		var reports []int
		require.NoError(t, Solve(t.Context(), rules, folder, func(done, _ int) { reports = append(reports, done) }))
		assert.Positive(t, reports[0], "the finished stage is not solved again")
	}
	assert.Equal(t, contents(t, whole), contents(t, folder))
}

func TestTablesCoverOnlyWhatTheyHold(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0, withOptions)
	folder, all := t.TempDir(), variant.RuleSets()
	covered := func() (numbers []int) {
		tables, err := Open(folder, []*engine.Variant{variant})
		require.NoError(t, err)
		defer func() { require.NoError(t, tables.Close()) }()
		for i, rules := range all {
			if tables.Covers(rules) {
				numbers = append(numbers, i)
			}
		}
		assert.True(t, tables.Covers(grid(t, 3, 3, "b1 b2", 6, 3, 0).DefaultRuleSet()), "other first points")
		assert.False(t, tables.Covers(grid(t, 3, 3, "a1 c3", 5, 3, 0).DefaultRuleSet()), "fewer goats")
		return numbers
	}
	require.NoError(t, Solve(t.Context(), all[0], folder, func(int, int) {}))
	assert.Equal(t, []int{0, 4}, covered())

	// As the first release left a folder.
	require.NoError(t, os.Remove(filepath.Join(folder, "grid.opening-0.table")))
	require.NoError(t, os.Remove(filepath.Join(folder, "grid.opening-1.table")))
	require.NoError(t, Solve(t.Context(), all[0], folder, func(int, int) { t.Error("solved again") }))
	assert.Equal(t, []int{0}, covered())

	// A second --all passes over the default rules before it comes to the interrupted opening.
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	require.ErrorIs(t, Solve(ctx, all[4], folder, func(done, total int) {
		if done > total/2 {
			interrupt()
		}
	}), context.Canceled)
	require.NoError(t, Solve(t.Context(), all[0], folder, func(int, int) {}))
	require.NoError(t, Solve(t.Context(), all[4], folder, func(done, _ int) { assert.Positive(t, done) }))
	require.NoError(t, Solve(t.Context(), all[1], folder, func(int, int) {}))
	assert.Equal(t, []int{0, 1, 4, 5}, covered())
}

// The tables in testdata were written by 0.1.0, for this board.
func TestTheFormatIsTheReleasedOne(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 10)
	tables, err := Open("testdata/0.1.0", []*engine.Variant{variant})
	require.NoError(t, err)
	defer func() { require.NoError(t, tables.Close()) }()
	checkAgainstSuccessors(t, tables, variant.DefaultRuleSet(), 2000, 1)
}

func TestDamageThatOpenDoesNotLookForIsNeverAWrongValue(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0, withOptions)
	_, folder := solve(t, variant)
	const name = "grid.multi-jump.1.table"
	rules, sound := variant.RuleSets()[1], contents(t, folder)
	damaged := slices.Clone(sound[name])
	damaged[70] ^= 2
	require.NoError(t, os.WriteFile(filepath.Join(folder, name), damaged, 0o600))
	tables, err := Open(folder, []*engine.Variant{variant})
	require.NoError(t, err)
	var failures error
	for _, p := range everyPosition(t, rules) {
		_, err := tables.Probe(rules.NewGame(p))
		failures = cmp.Or(failures, err)
	}
	require.ErrorContains(t, failures, name+" is damaged at block 0")
	require.NoError(t, tables.Close())

	require.NoError(t, os.WriteFile(filepath.Join(folder, name), sound[name][:len(damaged)-9], 0o600))
	_, err = Open(folder, []*engine.Variant{variant})
	require.ErrorContains(t, err, name+" is damaged or cut short; `tigergoat solve grid --multi-jump --tables ")

	require.NoError(t, os.Remove(filepath.Join(folder, name)))
	_, err = Open(folder, []*engine.Variant{variant})
	require.ErrorContains(t, err, name+" is missing")

	require.NoError(t, os.WriteFile(filepath.Join(folder, name), damaged, 0o600))
	require.NoError(t, Solve(t.Context(), rules, folder, func(int, int) {}))
	assert.Equal(t, sound, contents(t, folder))
}

func TestAFaultyFileIsRefusedByNameAndMadeAgain(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0)
	_, sound := solve(t, variant)
	_, foreign := solve(t, grid(t, 3, 3, "a1 c3", 6, 3, 10))
	const name = "grid.1.table"
	flipped := func(at int) []byte {
		file := contents(t, sound)[name]
		file[at] ^= 2
		return file
	}
	for _, test := range []struct {
		content []byte
		want    string
	}{
		{flipped(100), "is damaged or cut short"},
		{flipped(len(magic)), "has format version 3"},
		{contents(t, sound)[name][:200], "is damaged or cut short"},
		{contents(t, sound)[name][:30], "is cut short"},
		{contents(t, sound)["grid.2.table"], "was made for another game"},
		{contents(t, foreign)[name], "was made for another game"},
		{nil, "is not a tigergoat table"},
	} {
		_, folder := solve(t, variant)
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), test.content, 0o600))
		_, err := Open(folder, []*engine.Variant{variant})
		require.ErrorContains(t, err, name+" "+test.want)

		require.NoError(t, Solve(t.Context(), variant.DefaultRuleSet(), folder, func(int, int) {}))
		assert.Equal(t, contents(t, sound), contents(t, folder))
	}

	_, err := Open(sound, engine.Variants())
	require.ErrorContains(t, err, "grid.0.table is no table of a game")
}
