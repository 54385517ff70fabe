package models

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestOpenRefusesANewerDatabase(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.exec("INSERT INTO schema_versions (version_id, is_applied) VALUES (999, true)")
	require.NoError(t, f.Close())

	_, err := Open(t.Context(), f.path, Options{})
	require.ErrorContains(t, err, "a newer tigergoat wrote it (schema version 999")
}

func TestOpenSaysWhatIsWrongWithTheFile(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	notes := filepath.Join(folder, "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("These are notes, and no kind of database."), 0o600))
	foreign, err := sql.Open(dbtest.Driver(folder), filepath.Join(folder, "shop.db"))
	require.NoError(t, err)
	require.NoError(t, errors.Join(failure(foreign.Exec("CREATE TABLE orders (id INTEGER)")), foreign.Close()))

	for path, want := range map[string]string{
		filepath.Join(folder, "missing", "games.db"): "missing does not exist",
		filepath.Join(folder, "shop.db"):             "another program's tables",
		folder:                                       "is a directory",
		notes:                                        "not a database",
		":memory:":                                   "must be kept in a file",
	} {
		_, err := Open(t.Context(), path, Options{})
		assert.ErrorContains(t, err, want)
	}
}

func TestOpenTakesAnyFileName(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "my games? #1 100%.db")
	store, err := Open(t.Context(), path, Options{})
	require.NoError(t, err)
	require.NoError(t, store.Close())
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Positive(t, info.Size())
}

func TestAMoveCommitsWithItsEvents(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	game := f.start(match.TimeControl{})
	f.write(playing(game.id, game.goats, "c3"))

	var types []string
	require.NoError(t, f.reader.Table("events").Order("seq").Pluck("type", &types).Error)
	assert.Equal(t, []string{"game.created", "player.joined", "game.started", "turn.started", "move.played", "turn.started"}, types)

	f.exec("ALTER TABLE events RENAME TO out_of_reach")
	require.Error(t, f.Write(t.Context(), playing(game.id, game.tigers, "a1-a2")))
	assert.Equal(t, 1, f.game(game.id).Ply)
	assert.EqualValues(t, 1, f.count("moves"))
}
