package main_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestAGameSurvivesARestart(t *testing.T) {
	t.Parallel()
	db := dbtest.SQLite(t)
	first := serve(t, db)
	assert.Contains(t, first.banner, "curl -s "+first.url+"/v1/games -d")
	game, goats, tigers := first.startGame("3d")
	first.ok("POST", game+"/moves", goats, `{"move":"c3"}`)
	first.kill()

	second := serve(t, db, "--base-url", "https://games.example.org/")
	answer := second.ok("POST", game+"/moves", tigers, `{"move":"a1-b2"}`)
	assert.Equal(t, "XXXXT/XTXXX/XXGXX/XXXXX/TXXXT g @19 c0", answer["position"])
	assert.Equal(t, "https://games.example.org/g/"+answer.text("id"), answer["url"])
}

func TestSIGTERMFinishesRequestsAndReleasesWaiters(t *testing.T) {
	t.Parallel()
	s := serve(t, dbtest.MigratedSQLite(t))
	game, goats, tigers := s.startGame("off")
	send := func(text string) (net.Conn, *bufio.Reader) {
		conn, err := net.Dial("tcp", s.addr())
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		_, err = fmt.Fprint(conn, text)
		require.NoError(t, err)
		return conn, bufio.NewReader(conn)
	}
	status := func(from *bufio.Reader) int {
		response, err := http.ReadResponse(from, nil)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}

	_, waiter := send("GET " + game + "/wait?seconds=120 HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + tigers + "\r\n\r\n")
	s.ok("GET", game, "", "")
	const move = `{"move":"c3"}`
	conn, mover := send(fmt.Sprintf("POST %s/moves HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n", game, goats, len(move)))
	require.Equal(t, http.StatusContinue, status(mover), "the handler has begun")

	require.NoError(t, s.Process.Signal(syscall.SIGTERM))
	assert.Equal(t, http.StatusOK, status(waiter))
	_, err := fmt.Fprint(conn, move)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, status(mover))
	require.NoError(t, s.Wait())
}

func TestAFailedStartIsOneClearLine(t *testing.T) {
	t.Parallel()
	running := serve(t, dbtest.MigratedSQLite(t))
	for want, flags := range map[string][]string{
		"is already in use":       {"--addr", running.addr()},
		"must be HOST:PORT":       {"--addr", "localhost"},
		"does not exist":          {"--addr", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "missing", "games.db")},
		"--base-url must be":      {"--base-url", "games.example.org"},
		"--rate-limit must be":    {"--rate-limit=-1"},
		"--trusted-proxy must be": {"--trusted-proxy", "proxy.example.org"},
		"with --metrics-addr":     {"--addr", "127.0.0.1:0", "--metrics-addr", running.addr()},
	} {
		output, status := run(t, append([]string{"serve"}, flags...)...)
		assert.NotZero(t, status)
		assert.Contains(t, output, want)
		assert.Equal(t, 1, strings.Count(output, "\n"), output)
	}
}

func TestVersionAndHelp(t *testing.T) {
	t.Parallel()
	output, status := run(t, "version")
	assert.Zero(t, status)
	assert.Regexp(t, `^tigergoat \d+\.\d+\.\d+`, output)

	for _, pair := range [][2]string{{"--version", "version"}, {"help", "--help"}, {"help serve", "serve --help"}, {"help solve", "solve --help"}} {
		got, status := run(t, strings.Fields(pair[0])...)
		want, _ := run(t, strings.Fields(pair[1])...)
		assert.Zero(t, status, got)
		assert.Equal(t, want, got)
	}

	output, _ = run(t, "serve", "--help")
	assert.Contains(t, output, "$TIGERGOAT_BASE_URL")

	output, status = run(t, "help", "serf")
	assert.NotZero(t, status)
	assert.Contains(t, output, `did you mean "serve"?`)
}

func TestTheSpecHasTheBinarysVersion(t *testing.T) {
	t.Parallel()
	// An image's build may well leave this variable set. It must not stand for --version.
	s := serveWithEnv(t, []string{"TIGERGOAT_VERSION=1"}, dbtest.MigratedSQLite(t))
	output, _ := run(t, "version")
	assert.Equal(t, strings.Fields(output)[1], s.ok("GET", "/openapi.json", "", "")["info"].(map[string]any)["version"])
}
