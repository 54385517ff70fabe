package tablebase

import (
	"context"
	"os"
	"path/filepath"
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
	variant := grid(t, 4, 3, "a1 d3", 9, 3, 0)
	_, whole := solve(t, variant)

	folder := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	require.ErrorIs(t, Solve(ctx, defaultRules(variant), folder, func(done, total int) {
		if done > total/2 {
			interrupt()
		}
	}), context.Canceled)
	_, err := Open(folder, []*engine.Variant{variant})
	require.ErrorContains(t, err, "grid.0.table is missing; `tigergoat solve grid --tables ")

	var reports []int
	require.NoError(t, Solve(t.Context(), defaultRules(variant), folder, func(done, _ int) { reports = append(reports, done) }))
	assert.Positive(t, reports[0], "the finished stage is not solved again")
	assert.Equal(t, contents(t, whole), contents(t, folder))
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

		require.NoError(t, Solve(t.Context(), defaultRules(variant), folder, func(int, int) {}))
		assert.Equal(t, contents(t, sound), contents(t, folder))
	}

	_, err := Open(sound, engine.Variants())
	require.ErrorContains(t, err, "grid.0.table is no table of a game")
}

func TestAWinIsDoubtfulIfItsWayHasStoodTwice(t *testing.T) {
	t.Parallel()
	variant := grid(t, 3, 3, "a1 c3", 6, 3, 0)
	tables, _ := solve(t, variant)
	rules := defaultRules(variant)
	winsIn := map[int]engine.Position{}
	for _, p := range everyPosition(t, rules) {
		if result := probe(t, tables, rules.NewGame(p)); !result.Draw && result.Winner == engine.Tigers {
			winsIn[result.Plies] = p
		}
	}
	near, far := winsIn[1], winsIn[3]
	assert.True(t, probe(t, tables, rules.Resume(far, []uint64{near.Key(), near.Key()})).Doubtful)
	assert.False(t, probe(t, tables, rules.Resume(far, []uint64{near.Key()})).Doubtful)
	assert.False(t, probe(t, tables, rules.Resume(near, []uint64{far.Key(), far.Key()})).Doubtful)
}
