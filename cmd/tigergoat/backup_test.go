package main_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func succeeds(t *testing.T, want string, args ...string) {
	t.Helper()
	output, status := run(t, args...)
	require.Zero(t, status, output)
	assert.Contains(t, output, want)
	assert.Equal(t, 1, strings.Count(output, "\n"), output)
}

func failsInOneLine(t *testing.T, want string, args ...string) {
	t.Helper()
	output, status := run(t, args...)
	assert.NotZero(t, status, output)
	assert.Contains(t, output, want)
	assert.Equal(t, 1, strings.Count(output, "\n"), output)
}

func TestABackupUnderLoadRestoresToAServerThatPlaysOn(t *testing.T) {
	t.Setenv("TIGERGOAT_RATE_LIMIT", "0")
	db, backup := dbtest.SQLite(t), dbtest.SQLite(t)
	live := serve(t, db)
	path, goats, tigers := live.startGame("3d")
	live.ok("POST", path+"/moves", goats, `{"move":"c3"}`)

	var done atomic.Bool
	var load sync.WaitGroup
	stop := func() { done.Store(true); load.Wait() }
	defer stop()
	post := func(path, token, body string) object {
		status, answer, err := request("POST", live.url+path, token, body)
		assert.NoError(t, err)
		assert.Less(t, status, 300, answer)
		return answer
	}
	for range 4 {
		load.Go(func() {
			for games := 0; games < 1000 && !done.Load() && !t.Failed(); games++ {
				created := post("/v1/games", "", `{"variant":"bagh-chal","side":"goats","listed":true}`)
				game := "/v1/games/" + created.text("id")
				joined := post(game+"/join", "", "")
				post(game+"/moves", created.text("token"), `{"move":"b1"}`)
				post(game+"/moves", joined.text("token"), `{"move":"a1xc1"}`)
			}
		})
	}
	succeeds(t, "is sound", "check", "--db", db)
	succeeds(t, "Wrote "+backup, "backup", "--db", db, backup)
	stop()
	live.kill()

	succeeds(t, "is sound", "check", "--db", backup)
	files, err := os.ReadDir(filepath.Dir(backup))
	require.NoError(t, err)
	require.Len(t, files, 1)
	file, err := files[0].Info()
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), file.Mode())

	restored := serve(t, backup)
	assert.Equal(t, "2", restored.ok("POST", path+"/moves", tigers, `{"move":"a1-a2","ply":1}`).text("ply"))
	assert.Equal(t, "3", restored.ok("POST", path+"/moves", goats, `{"move":"e3","ply":2}`).text("ply"))
	succeeds(t, "is sound", "check", "--db", backup)
}

func TestBackupOverwritesOnlyWhatItMay(t *testing.T) {
	t.Parallel()
	db, backup := dbtest.SQLite(t), dbtest.SQLite(t)
	serve(t, db).startGame("3d")
	require.NoError(t, os.WriteFile(backup, []byte("precious"), 0o600))
	failsInOneLine(t, "already exists", "backup", "--db", db, backup)

	alias, stale := filepath.Join(t.TempDir(), "alias"), dbtest.SQLite(t)
	require.NoError(t, os.Symlink(filepath.Dir(db), alias))
	require.NoError(t, os.WriteFile(stale+"-wal", nil, 0o600))
	for target, want := range map[string]string{
		db:                                       "the database itself",
		db + "-wal":                              "the database itself",
		filepath.Join(alias, filepath.Base(db)):  "the database itself",
		stale:                                    "-wal lies beside it",
		t.TempDir():                              "is a folder",
		filepath.Join(t.TempDir(), "no", "x.db"): "does not exist",
	} {
		failsInOneLine(t, want, "backup", "--db", db, "--force", target)
	}
	kept, err := os.ReadFile(backup)
	require.NoError(t, err)
	assert.Equal(t, "precious", string(kept))

	succeeds(t, "Wrote", "backup", "--db", db, "--force", backup)
	succeeds(t, "replayed 1 game with 0 moves", "check", "--db", backup)
}

func TestCheckExitsNonZeroOnDamage(t *testing.T) {
	t.Parallel()
	db, backup := dbtest.SQLite(t), dbtest.SQLite(t)
	live := serve(t, db)
	path, goats, _ := live.startGame("3d")
	position := live.ok("POST", path+"/moves", goats, `{"move":"c3"}`).text("position")
	live.kill()
	succeeds(t, "Wrote", "backup", "--db", db, backup)
	content, err := os.ReadFile(backup)
	require.NoError(t, err)
	spoiled := strings.ReplaceAll(string(content), position, strings.Replace(position, "XGX", "GXX", 1))
	require.NoError(t, os.WriteFile(backup, []byte(spoiled), 0o600))

	output, status := run(t, "check", "--db", backup)
	assert.NotZero(t, status)
	assert.Contains(t, output, "game "+filepath.Base(path)+": in move 1, position")

	require.NoError(t, os.Truncate(backup, int64(len(content)/2)))
	failsInOneLine(t, "malformed", "check", "--db", backup)
}

func TestBackupAndCheckNeverMakeADatabase(t *testing.T) {
	t.Parallel()
	missing, empty, text, backup := dbtest.SQLite(t), dbtest.SQLite(t), dbtest.SQLite(t), dbtest.SQLite(t)
	require.NoError(t, os.WriteFile(empty, nil, 0o600))
	require.NoError(t, os.WriteFile(text, []byte(strings.Repeat("a shopping list\n", 100)), 0o600))
	for db, want := range map[string]string{missing: "does not exist", empty: "not a tigergoat database", text: "not a database"} {
		failsInOneLine(t, want, "check", "--db", db)
		failsInOneLine(t, want, "backup", "--db", db, backup)
	}
	assert.NoFileExists(t, missing)
	assert.NoFileExists(t, backup)
}
