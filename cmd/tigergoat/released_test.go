package main_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

// dumpNotes is what the clients of a dumped database knew. It is stored beside the dump.
type dumpNotes struct {
	Tokens   map[string]string // by role
	Games    map[string]object // by name, as their creator last saw them
	SecsLeft map[string]int    // until each deadline
	Cursor   string            // in the goats' log
	Unread   []any             // the events after it
	Kept     string            // the answer to keptRequest
	Lists    map[string]any    // the items of public lists, by path
}

func (n dumpNotes) path(game string) string { return "/v1/games/" + n.Games[game].text("id") }

// Released dumps depend on these values.
const (
	keptKey     = "made-up-idempotency-key"
	keptRequest = `{"variant":"bagh-chal"}`
	// From shuffleStart, playing shuffle twice draws by repetition.
	shuffleStart = "TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"
	shuffle      = "a1-b1 c5-d5 b1-a1 d5-c5 "
)

func TestReleasedDatabasesPlayOn(t *testing.T) {
	forgetSettings(t)
	releases, err := filepath.Glob("testdata/*/notes.json")
	require.NoError(t, err)
	require.NotEmpty(t, releases)
	for _, file := range releases {
		release := filepath.Dir(file)
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		var notes dumpNotes
		require.NoError(t, json.Unmarshal(text, &notes))

		for name, load := range map[string]func(*testing.T) string{
			"sqlite":   func(t *testing.T) string { return loadDump(t, dbtest.SQLite(t), release+"/sqlite.sql") },
			"postgres": func(t *testing.T) string { return loadDump(t, dbtest.Postgres(t), release+"/postgres.sql") },
			"copied": func(t *testing.T) string {
				target, source := dbtest.Postgres(t), loadDump(t, dbtest.SQLite(t), release+"/sqlite.sql")
				serve(t, source).kill() // which upgrades it
				succeeds(t, "Copied and verified", "copy", "--db", source, "--to", target)
				return target
			},
		} {
			t.Run(filepath.Base(release)+"/"+name, func(t *testing.T) {
				db := load(t)
				s := serve(t, db)
				succeeds(t, "is sound", "check", "--db", db)
				requireAsLeft(s, notes)
				playOn(s, notes)
				beListedAndLeave(s, notes)
				succeeds(t, "is sound", "check", "--db", db)
			})
		}
	}
}

// forgetSettings keeps the caller's relay, allowed networks and secret key from the server.
func forgetSettings(t *testing.T) {
	for _, setting := range os.Environ() {
		if name, _, _ := strings.Cut(setting, "="); strings.HasPrefix(name, "TIGERGOAT_") && !strings.HasPrefix(name, "TIGERGOAT_TEST_") {
			t.Setenv(name, "") // restores it afterwards
			require.NoError(t, os.Unsetenv(name))
		}
	}
}

// loadDump fills an empty database, and returns its location.
func loadDump(t *testing.T, db, dump string) string {
	text, err := os.ReadFile(dump)
	require.NoError(t, err)
	direct := openDirectly(t, db)
	_, err = direct.Exec(string(text))
	require.NoError(t, err)
	// These follow the wall clock. Put off, nothing under test expires and no notice is sent, whatever the date.
	dues := map[string]string{"games": "expires_at", "stored_responses": "expires_at", "outbox": "due_at"}
	if strings.Contains(string(text), "CREATE TABLE kept_answers") { // before schema 4
		dues = map[string]string{"games": "expires_at", "kept_answers": "expires_at", "channels": "due_at", "letters": "due_at"}
	}
	for table, due := range dues {
		_, err = direct.Exec(fmt.Sprintf("UPDATE %s SET %s = $1 WHERE %[2]s IS NOT NULL", table, due),
			time.Now().Add(time.Hour).UnixMilli())
		require.NoError(t, err)
	}
	require.NoError(t, direct.Close())
	return db
}

func requireAsLeft(s *server, notes dumpNotes) {
	t, goats := s.t, notes.Tokens["goats"]
	for _, token := range notes.Tokens {
		s.ok("GET", "/v1/me", token, "")
	}
	s.ok("GET", "/v1/me/tokens", goats, "")
	status, _ := s.raw("GET", "/v1/me/tokens", notes.Tokens["goats-play"], "", "")
	assert.Equal(t, http.StatusForbidden, status)

	for name, was := range notes.Games {
		if was["status"] == "cancelled" {
			continue // cleaned up in time
		}
		is := s.ok("GET", notes.path(name), goats, "")
		assertHolds(t, map[string]any(was), map[string]any(is), name)
		if left, ok := notes.SecsLeft[name]; ok {
			assert.InDelta(t, left, secsLeft(t, is), 120, "the clock of %s", name)
		}
	}

	for path, was := range notes.Lists {
		assertHolds(t, was, s.ok("GET", path, "", "")["items"], path)
	}

	unread := s.ok("GET", "/v1/me/events?after="+notes.Cursor, goats, "")["items"]
	assertHolds(t, notes.Unread, unread, "events")
	_, kept := s.raw("POST", "/v1/games", goats, keptKey, keptRequest)
	assert.JSONEq(t, notes.Kept, kept)
	assert.Contains(t, s.ok("GET", notes.path("offers")+"/messages", goats, "").text("items"), "It's మేక 🐐")
	assert.Contains(t, s.ok("GET", "/v1/me/webhooks", notes.Tokens["notified"], "").text("items"), "127.0.0.1")
}

// assertHolds allows for what later releases may add: fields, and items at the end of a list.
func assertHolds(t testing.TB, was, is any, where string) {
	t.Helper()
	switch was := was.(type) {
	case map[string]any:
		is, _ := is.(map[string]any)
		for field := range was {
			assertHolds(t, was[field], is[field], where+"."+field)
		}
	case []any:
		is, _ := is.([]any)
		require.GreaterOrEqual(t, len(is), len(was), where)
		for i := range was {
			assertHolds(t, was[i], is[i], fmt.Sprintf("%s[%d]", where, i))
		}
	default:
		assert.Equal(t, was, is, where)
	}
}

func playOn(s *server, notes dumpNotes) {
	t, goats, tigers := s.t, notes.Tokens["goats"], notes.Tokens["tigers"]
	cursor := s.ok("GET", "/v1/me/events?after=now", goats, "").text("last_id")
	replied := s.ok("POST", notes.path("conditional")+"/moves", tigers, `{"move":"a1-a2"}`)
	assert.Equal(t, "a1", replied["last_move"])
	assert.Contains(t, s.ok("GET", "/v1/me/events?after="+cursor, goats, "").text("items"), "a1-a2")

	// The draw needs the positions from before the dump.
	drawn := notes.play(s, notes.path("moving"), "c5-d5 b1-a1 d5-c5")
	assert.Contains(t, drawn.text("result"), "repetition")
	_, record := s.raw("GET", notes.path("moving")+"/record", "", "", "")
	assert.Equal(t, drawn["position"], s.ok("POST", "/v1/replay", "", record)["position"])

	assert.EqualValues(t, 0, s.ok("POST", notes.path("takeback")+"/takeback", tigers, `{"action":"accept"}`)["ply"])
	assert.Equal(t, "finished", s.ok("POST", notes.path("offers")+"/draw", tigers, `{"action":"accept"}`)["status"])
	invite := `{"invite":"` + s.ok("GET", notes.path("invited"), notes.Tokens["goats-play"], "").text("invite") + `"}`
	for _, step := range []struct{ game, action, token, body string }{
		{"invited", "/join", "", invite},
		{"listed", "/join", "", ""},
		{"challenge", "/join", tigers, ""},
		{"full-room", "/start", goats, ""},
		{"resignation", "/rematch", tigers, ""},
		{"bank", "/moves", tigers, `{"move":"a1-a2"}`},
		{"vacation", "/moves", notes.Tokens["away"], `{"move":"a1-a2"}`},
	} {
		assert.Equal(t, "active", s.ok("POST", notes.path(step.game)+step.action, step.token, step.body)["status"], step.game)
	}

	if notes.Games["house-rules"] != nil {
		assert.Equal(t, "T/XXTXXX/XXXXXX/XXXXXX/XXXX g @11 c1", notes.play(s, notes.path("house-rules"), "a1xc1")["position"])
	}

	computer := notes.path("computer")
	s.ok("POST", computer+"/moves", goats, `{"move":"`+legalMoves(s.ok("GET", computer, goats, ""))[0]+`"}`)
	assert.EqualValues(t, 4, s.ok("GET", computer+"/wait", goats, "")["ply"])
}

// beListedAndLeave needs the totals that an upgrade works out from the games.
func beListedAndLeave(s *server, notes dumpNotes) {
	t, goats, tigers := s.t, notes.Tokens["goats"], notes.Tokens["tigers"]
	s.ok("PATCH", "/v1/me", tigers, `{"handle":"stripes"}`)
	assert.Contains(t, s.ok("GET", "/v1/players?q=trip", "", "").text("items"), "stripes")
	profile := s.ok("GET", "/v1/players/@stripes", goats, "")
	assert.Subset(t, profile["head_to_head"], object{"wins": 2.0, "losses": 3.0})
	assert.Contains(t, s.ok("GET", "/v1/me/export", tigers, "").text("events"), "It's మేక 🐐")

	status, answer := s.raw("DELETE", "/v1/me?erase_messages=true", tigers, "", "")
	require.Equal(t, http.StatusNoContent, status, answer)
	assert.NotContains(t, s.ok("GET", notes.path("offers")+"/messages", goats, "").text("items"), "మేక")
}

// play makes each move with the token of the side to move.
func (n dumpNotes) play(s *server, path, moves string) object {
	game := s.ok("GET", path, "", "")
	for move := range strings.FieldsSeq(moves) {
		game = s.ok("POST", path+"/moves", n.Tokens[game.text("turn")], `{"move":"`+move+`"}`)
	}
	return game
}

func legalMoves(game object) (moves []string) {
	for _, move := range game["legal_moves"].([]any) {
		moves = append(moves, move.(string))
	}
	return moves
}

func secsLeft(t testing.TB, game object) int {
	deadline, err := time.Parse(time.RFC3339, game.text("deadline"))
	require.NoError(t, err)
	return int(time.Until(deadline).Seconds())
}
