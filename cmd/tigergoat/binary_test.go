package main_test

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

// binary is the real program, built once for all tests.
var binary string

func TestMain(m *testing.M) {
	flag.StringVar(&binary, "binary", "", "test the program at this absolute `path` instead of building it")
	flag.Parse()
	if binary != "" {
		os.Exit(m.Run())
	}
	folder, err := os.MkdirTemp("", "tigergoat")
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(folder, "tigergoat")
	status := 1
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		fmt.Printf("%s%v\n", output, err)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

// briefGOGC spares a command that lives for a moment the collections that are a third of its work.
const briefGOGC = "400"

// run runs a command to its end, in a folder of its own.
func run(t *testing.T, args ...string) (output string, status int) {
	command := exec.CommandContext(t.Context(), binary, args...)
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), "GOGC="+briefGOGC)
	printed, _ := command.CombinedOutput()
	return string(printed), command.ProcessState.ExitCode()
}

// server is a running `tigergoat serve`.
type server struct {
	*exec.Cmd
	t      testing.TB
	url    string
	banner string
	log    bytes.Buffer // to be read once it has ended
}

// openDirectly connects to a database as another program would.
func openDirectly(t *testing.T, db string) *sql.DB {
	direct, err := sql.Open(dbtest.Driver(db), db)
	require.NoError(t, err)
	t.Cleanup(func() { _ = direct.Close() })
	// One connection, so that a transaction begun in SQL lasts from call to call.
	direct.SetMaxOpenConns(1)
	return direct
}

func requireIntact(t *testing.T, db string) {
	var verdict string
	require.NoError(t, openDirectly(t, db).QueryRow("PRAGMA integrity_check").Scan(&verdict))
	require.Equal(t, "ok", verdict)
}

func serve(t testing.TB, db string, flags ...string) *server {
	return serveWithEnv(t, nil, db, flags...)
}

// serveUnlimited starts a server without rate limits, for tests that put it under load.
func serveUnlimited(t *testing.T, db string, flags ...string) *server {
	return serveWithEnv(t, []string{"TIGERGOAT_RATE_LIMIT=0"}, db, flags...)
}

func serveWithEnv(t testing.TB, env []string, db string, flags ...string) *server {
	command := exec.Command(binary, append([]string{"serve", "--addr", "127.0.0.1:0", "--db", db}, flags...)...)
	command.Env = append(os.Environ(), env...)
	return start(t, command)
}

// start runs a command that serves, and waits until it listens.
func start(t testing.TB, command *exec.Cmd) *server {
	s := &server{t: t, Cmd: command}
	s.Stderr = &s.log
	stdout, err := s.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, s.Start())
	t.Cleanup(s.kill)

	lines := bufio.NewScanner(stdout)
	for !strings.Contains(s.banner, "curl") && lines.Scan() {
		s.banner += lines.Text() + "\n"
	}
	if s.url = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(s.banner); s.url == "" {
		s.kill()
		require.Fail(t, "the server did not start", s.log.String())
	}
	return s
}

func (s *server) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

func (s *server) addr() string { return strings.TrimPrefix(s.url, "http://") }

// object is a JSON answer.
type object map[string]any

func (o object) text(field string) string { return fmt.Sprint(o[field]) }

func request(method, url, token, body string) (int, object, error) {
	req, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer object
	err = json.NewDecoder(response.Body).Decode(&answer)
	return response.StatusCode, answer, err
}

// ok makes a request that must succeed.
func (s *server) ok(method, path, token, body string) object {
	s.t.Helper()
	status, answer, err := request(method, s.url+path, token, body)
	require.NoError(s.t, err)
	require.Less(s.t, status, 300, answer)
	return answer
}

// raw makes a request that has an idempotency key, or whose answer may not be JSON.
func (s *server) raw(method, path, token, key, body string) (status int, answer string) {
	req, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	require.NoError(s.t, err)
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	if key != "" {
		req.Header.Set("Idempotency-Key", key)
	}
	response, err := http.DefaultClient.Do(req)
	require.NoError(s.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, string(text)
}

// startGame returns the path of a running game of Bagh-Chal and its players' tokens.
func (s *server) startGame(turnTime string) (path, goats, tigers string) {
	created := s.ok("POST", "/v1/games", "", `{"variant":"bagh-chal","side":"goats","turn_time":"`+turnTime+`"}`)
	path = "/v1/games/" + created.text("id")
	joined := s.ok("POST", path+"/join", "", `{"invite":"`+created.text("invite")+`"}`)
	return path, created.text("token"), joined.text("token")
}
