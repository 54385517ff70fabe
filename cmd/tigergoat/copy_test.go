package main_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestEverythingGoesOnWorkingAfterACopy(t *testing.T) {
	t.Parallel()
	source, target := dbtest.SQLite(t), dbtest.Postgres(t)
	hooks := make(chan *http.Request, 100)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r = r.Clone(t.Context())
		r.Body = io.NopCloser(strings.NewReader(string(body)))
		hooks <- r
	}))
	t.Cleanup(receiver.Close)
	flags := []string{"--webhook-allow", "127.0.0.1", "--secret-key", strings.Repeat("k", 32)}
	serve(t, target).kill() // which leaves it empty, but with a server key of its own

	old := serve(t, source, flags...)
	path, goats, tigers := old.startGame("1h")
	invited := old.ok("POST", "/v1/games", goats, `{"variant":"puli-meka","setup":{"tigers":["a1"],"goats":9}}`)
	moveOnce := func(s *server) string {
		status, answer := s.raw("POST", path+"/moves", goats, "the-first-move-of-this-game", `{"move":"c3"}`)
		require.Equal(t, http.StatusOK, status, answer)
		return answer
	}
	kept := moveOnce(old)
	secret := old.ok("POST", "/v1/me/webhooks", goats, `{"url":"`+receiver.URL+`"}`).text("secret")
	eventsAfter := func(s *server, id string) (events []object) {
		for _, event := range s.ok("GET", path+"/events"+id, goats, "")["items"].([]any) {
			events = append(events, event.(map[string]any))
		}
		return events
	}
	seen := eventsAfter(old, "")
	old.kill()
	// As if later events had been deleted, and the server had stopped two hours ago with an hour on the clock.
	_, err := openDirectly(t, source).Exec(`UPDATE sqlite_sequence SET seq = 5000 WHERE name = 'events';
		UPDATE heartbeat SET committed_at = committed_at - 7200000, credit = credit - 7200000`)
	require.NoError(t, err)

	succeeds(t, "Copied and verified", "copy", "--db", source, "--to", target)
	succeeds(t, "replayed 2 games with 1 move", "check", "--db", target)

	s := serve(t, target, flags...)
	deadline, err := time.Parse(time.RFC3339, s.ok("GET", path, goats, "").text("deadline"))
	require.NoError(t, err)
	assert.WithinDuration(t, time.Now().Add(time.Hour), deadline, time.Minute)
	assert.Equal(t, kept, moveOnce(s))
	assert.Equal(t, seen, eventsAfter(s, ""))
	s.ok("POST", path+"/moves", tigers, `{"move":"a1-a2","ply":1}`)
	news := eventsAfter(s, "?after="+seen[len(seen)-1].text("id"))
	require.NotEmpty(t, news)
	assert.Equal(t, "5001", news[0].text("id"))

	verifier, err := standardwebhooks.NewWebhook(secret)
	require.NoError(t, err)
	select {
	case hook := <-hooks:
		body, _ := io.ReadAll(hook.Body)
		assert.NoError(t, verifier.Verify(body, hook.Header))
	case <-time.After(20 * time.Second):
		assert.Fail(t, "no webhook came")
	}
	joined := s.ok("POST", "/v1/games/"+invited.text("id")+"/join", "", `{"invite":"`+invited.text("invite")+`"}`)
	assert.Equal(t, map[string]any{"tigers": []any{"a1"}, "goats": 9.0}, joined["setup"])
	s.ok("POST", "/v1/me/webhooks", tigers, `{"url":"`+receiver.URL+`"}`)
	s.startGame("1d")
	succeeds(t, "replayed 3 games with 2 moves", "check", "--db", target)
	failsInOneLine(t, "not empty", "copy", "--db", source, "--to", target)

	direct := openDirectly(t, target)
	_, err = direct.Exec("UPDATE moves SET move = 'c2' WHERE ply = 1")
	require.NoError(t, err)
	output, status := run(t, "check", "--db", target)
	assert.NotZero(t, status)
	assert.Contains(t, output, "game "+filepath.Base(path)+": in move 1")
	assert.Contains(t, output, "1 of 3 games")

	_, err = direct.Exec("DROP TABLE moves")
	require.NoError(t, err)
	failsInOneLine(t, "without a verdict", "check", "--db", target)
}

func TestCopyRefusesAnUnfitSource(t *testing.T) {
	t.Parallel()
	source, unreached := dbtest.SQLite(t), "postgres://127.0.0.1:0/games"
	failsInOneLine(t, "does not exist", "copy", "--db", source, "--to", unreached)
	live := serve(t, source)
	failsInOneLine(t, "another tigergoat is serving it", "copy", "--db", source, "--to", unreached)
	live.kill()
	for version, want := range map[int]string{1: "let tigergoat serve upgrade it", 9999: "upgrade tigergoat"} {
		_, err := openDirectly(t, source).Exec("UPDATE schema_versions SET version_id = ?", version)
		require.NoError(t, err)
		failsInOneLine(t, want, "copy", "--db", source, "--to", unreached)
	}
}

func TestCopyRefusesAServedTarget(t *testing.T) {
	t.Parallel()
	source, target := dbtest.SQLite(t), dbtest.Postgres(t)
	failsInOneLine(t, "not a tigergoat database", "check", "--db", target)
	serve(t, source).kill()
	serve(t, target)
	failsInOneLine(t, "stop every server", "copy", "--db", source, "--to", target)
}

func TestMisplacedURLsAreExplainedWithoutTheirPasswords(t *testing.T) {
	t.Parallel()
	const location = "postgres://club:hunter2@127.0.0.1:0/games"
	source := dbtest.SQLite(t)
	serve(t, source).kill()
	for want, args := range map[string][]string{
		"pg_dump --format":    {"backup", "--db", location, "copy.db"},
		"use tigergoat copy":  {"backup", "--db", source, location},
		"cannot read":         {"check", "--db", location},
		"cannot copy to":      {"copy", "--db", source, "--to", location},
		"must be a SQLite":    {"copy", "--db", location, "--to", location},
		"must be a postgres":  {"copy", "--db", source, "--to", "user=club password=hunter2"},
		"unexpected argument": {"copy", location},
	} {
		output, status := run(t, args...)
		assert.NotZero(t, status, output)
		assert.Contains(t, output, want)
		assert.NotContains(t, output, "hunter2")
	}
}

func TestAMistypedURLIsNeitherPrintedNorTakenForAFile(t *testing.T) {
	t.Parallel()
	for _, location := range []string{
		"host=127.0.0.1 port=0 user=club password=hunter2",
		"Postgres://club:hunter2@127.0.0.1:0/games",
		" postgres://club:hunter2@127.0.0.1:0/games",
		`"postgres://club:hunter2@127.0.0.1:0/games"`,
		"jdbc:postgresql://127.0.0.1:0/games?password=hunter2",
		"postgres://127.0.0.1:0/hunter2@127.0.0.1:0/games", // a password with a slash
		"postgres:/club:hunter2@127.0.0.1:0/games",
		"club:hunter2@127.0.0.1:0/games",
		"postgres://127.0.0.1:0#hunter2@127.0.0.1:0/games",
	} {
		for _, args := range [][]string{{"serve", "--addr", "127.0.0.1:0"}, {"check"}} {
			output, status := run(t, append(args, "--db", location)...)
			assert.NotZero(t, status, output)
			assert.Contains(t, output, "write postgres://USER")
			assert.NotContains(t, output, "hunter2")
		}
		output, _ := run(t, "check", "db="+location)
		assert.NotContains(t, output, "hunter2")
	}
}
