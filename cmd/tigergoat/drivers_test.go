package main_test

import (
	"debug/buildinfo"
	"flag"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

var otherBinary = flag.String("other-binary", "", "the absolute `path` of a build with the other SQLite driver")

func TestEachDriverOpensTheOthersFiles(t *testing.T) {
	if *otherBinary == "" {
		t.Skip("pass -other-binary to run this test")
	}
	t.Parallel()
	require.NotEqual(t, cgoSetting(t, binary), cgoSetting(t, *otherBinary), "both builds have the same driver")
	for _, builds := range [][2]string{{binary, *otherBinary}, {*otherBinary, binary}} {
		t.Run("made with CGO_ENABLED="+cgoSetting(t, builds[0]), func(t *testing.T) {
			t.Parallel()
			requireHandsOver(t, builds[0], builds[1])
		})
	}
}

func requireHandsOver(t *testing.T, first, second string) {
	serveWith := func(build, db string) *server {
		return start(t, exec.Command(build, "serve", "--addr", "127.0.0.1:0", "--base-url", "http://localhost", "--db", db))
	}
	mustRun := func(build string, args ...string) {
		output, err := exec.CommandContext(t.Context(), build, args...).CombinedOutput()
		require.NoError(t, err, string(output))
	}
	db, backup := dbtest.SQLite(t), dbtest.SQLite(t)
	s := serveWith(first, db)
	path, goats, tigers := s.startGame("1d")
	s.ok("PATCH", "/v1/me", goats, `{"name":"बाख्रा 🐐"}`)
	const move, key = `{"move":"b1"}`, "a-key-for-the-first-move"
	_, answer := s.raw("POST", path+"/moves", goats, key, move)
	require.Contains(t, answer, "बाख्रा 🐐")
	mustRun(second, "backup", "--db", db, backup) // through the locks and shared memory of a live server

	s.kill()
	log, err := os.Stat(db + "-wal")
	require.NoError(t, err)
	require.NotZero(t, log.Size(), "the kill must leave the game in the write-ahead log")
	s = serveWith(second, db)
	_, replayed := s.raw("POST", path+"/moves", goats, key, move)
	require.Equal(t, answer, replayed)
	s.ok("POST", path+"/moves", tigers, `{"move":"a1xc1","ply":1}`)

	require.NoError(t, s.Process.Signal(syscall.SIGTERM))
	require.NoError(t, s.Wait())
	for file, ply := range map[string]int{db: 2, backup: 1} {
		mustRun(first, "check", "--db", file)
		require.EqualValues(t, ply, serveWith(first, file).ok("POST", path+"/resign", goats, "")["ply"])
	}
}

func cgoSetting(t *testing.T, build string) string {
	info, err := buildinfo.ReadFile(build)
	require.NoError(t, err)
	for _, setting := range info.Settings {
		if setting.Key == "CGO_ENABLED" {
			return setting.Value
		}
	}
	return ""
}
