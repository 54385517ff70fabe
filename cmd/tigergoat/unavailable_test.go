package main_test

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestALockedDatabaseIsUnavailableUntilReleased(t *testing.T) {
	t.Parallel()
	db := dbtest.MigratedSQLite(t)
	requireRecovers(t, db, func(*server) (repair func()) {
		other := openDirectly(t, db)
		_, err := other.Exec("BEGIN EXCLUSIVE")
		require.NoError(t, err)
		return func() { require.NoError(t, other.Close()) }
	})
}

func TestAFullDiskIsUnavailableUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	const size = 4 << 20
	disk := t.TempDir()
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size="+strconv.Itoa(size), "tmpfs", disk).CombinedOutput(); err != nil {
		t.Skipf("needs the right to mount a tmpfs: %v: %s", err, output)
	}
	t.Cleanup(func() { require.NoError(t, exec.Command("umount", disk).Run()) })

	requireRecovers(t, filepath.Join(disk, "games.db"), func(*server) (repair func()) {
		filler := filepath.Join(disk, "filler")
		require.ErrorIs(t, os.WriteFile(filler, make([]byte, size), 0o600), syscall.ENOSPC)
		return func() { require.NoError(t, os.Remove(filler)) }
	})
}

// This is the nearest to a full disk that needs no privileges.
func TestAFileSizeLimitIsUnavailableUntilLifted(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("prlimit"); err != nil {
		t.Skip("needs prlimit, from util-linux")
	}
	requireRecovers(t, dbtest.MigratedSQLite(t), func(s *server) (repair func()) {
		setSoftLimit := func(bytes string) {
			output, err := exec.Command("prlimit", "--pid", strconv.Itoa(s.Process.Pid), "--fsize="+bytes+":").CombinedOutput()
			require.NoError(t, err, string(output))
		}
		setSoftLimit("0")
		return func() { setSoftLimit("unlimited") }
	})
}

// requireRecovers checks that a storage failure refuses a move and keeps none of it, spares reads, and ends without a restart.
func requireRecovers(t *testing.T, db string, cause func(*server) (repair func())) {
	const reply = `{"move":"a1-a2","ply":1}`
	s := serveUnlimited(t, db)
	// Without a clock, the credit for an outage changes only claimable_at.
	path, goats, tigers := s.startGame("off")
	s.ok("POST", path+"/moves", goats, `{"move":"c3","ply":0}`)
	read := func() []object {
		game := s.ok("GET", path, tigers, "")
		delete(game, "claimable_at")
		return []object{game, s.ok("GET", path+"/moves", tigers, "")}
	}
	before := read()

	repair := cause(s)
	requireUnavailable(t, s.url+path+"/moves", tigers, reply)
	require.Equal(t, before, read(), "during the failure")
	repair()
	require.Equal(t, before, read(), "after the failure")
	require.EqualValues(t, 2, s.ok("POST", path+"/moves", tigers, reply)["ply"])

	recovered := read()
	s.kill()
	s = serveUnlimited(t, db, "--addr", s.addr())
	require.Equal(t, recovered, read(), "a failed write must not spoil the log for later ones")
	requireIntact(t, db)
}

func requireUnavailable(t testing.TB, url, token, body string) {
	post, err := http.NewRequestWithContext(t.Context(), "POST", url, strings.NewReader(body))
	require.NoError(t, err)
	post.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(post)
	require.NoError(t, err)
	defer response.Body.Close()
	var problem object
	require.NoError(t, json.NewDecoder(response.Body).Decode(&problem))
	require.Equal(t, http.StatusServiceUnavailable, response.StatusCode, problem)
	require.Equal(t, "unavailable", problem["code"])
	require.Regexp(t, `^[1-9]\d*$`, response.Header.Get("Retry-After"))
}
