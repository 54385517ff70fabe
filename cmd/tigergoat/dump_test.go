package main_test

import (
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers/delivery/mailtest"
)

var dumpVersion = flag.String("dump", "", "write the dumps in testdata/`VERSION`")

const dumpHeader = "-- Written by TestMakeDump. Never edit a released dump. Its players and secrets are made up.\n"

const dumpAdminToken = "made-up-admin-token-of-the-dumped-server"

// transientTables have rows only while a write is under way, or while servers share a database.
var transientTables = []string{"fan_outs", "claims", "servers"}

// TestMakeDump has the real binary write every kind of row. See docs/contributors/changing.md.
func TestMakeDump(t *testing.T) {
	if *dumpVersion == "" {
		t.Skip("needs -dump VERSION")
	}
	folder := filepath.Join("testdata", *dumpVersion)
	require.NoDirExists(t, folder, "delete it first, unless it is released")
	forgetSettings(t)
	relay := mailtest.Start(t, mailtest.Options{})
	db, postgres := dbtest.SQLite(t), dbtest.Postgres(t)
	s := serveUnlimited(t, db, "--webhook-allow=127.0.0.1", "--smtp-url=smtp://"+relay.Addr,
		"--mail-from=games@example.org", "--base-url=https://games.example.org", "--admin-token="+dumpAdminToken)
	m := dumpMaker{s, dumpNotes{Tokens: map[string]string{}, Games: map[string]object{}, SecsLeft: map[string]int{}, Lists: map[string]any{}}}
	for _, role := range []string{"goats", "tigers", "away", "notified", "deleted"} {
		m.Tokens[role] = s.ok("POST", "/v1/players", "", `{"name":"`+role+`"}`).text("token")
	}
	goats := m.Tokens["goats"]
	m.Tokens["goats-play"] = s.ok("POST", "/v1/me/tokens", goats, `{"label":"phone"}`).text("token")

	m.addEndings()
	m.addRooms()
	m.addStrangers()
	m.addRatings()
	m.addTournaments()
	m.addNotices(relay)
	m.Cursor = s.ok("GET", "/v1/me/events?after=now", goats, "").text("last_id")
	m.start("long", baghChal, strings.Join(enginetest.LongGame(120), " "))
	m.addRunningGames()
	m.addHouseRules()
	_, m.Kept = s.raw("POST", "/v1/games", goats, keptKey, keptRequest)
	m.Unread = s.ok("GET", "/v1/me/events?limit=8&after="+m.Cursor, goats, "")["items"].([]any)
	for name := range m.Games {
		m.noteGame(name)
	}
	s.kill()

	notes, err := json.MarshalIndent(m.dumpNotes, "", " ")
	require.NoError(t, err)
	succeeds(t, "Copied and verified", "copy", "--db", db, "--to", postgres)
	require.NoError(t, os.MkdirAll(folder, 0o755))
	for name, text := range map[string]string{
		"notes.json":   string(notes) + "\n",
		"sqlite.sql":   dumpHeader + dumpSQLite(t, openDirectly(t, db)),
		"postgres.sql": dumpHeader + dumpPostgres(t, postgres),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
}

type dumpMaker struct {
	*server
	dumpNotes
}

const (
	baghChal = `"variant":"bagh-chal"`
	slowGame = baghChal + `,"turn_time":"3d"`
)

// open has the goats create a game, and returns its path.
func (m dumpMaker) open(name, terms string) string {
	m.Games[name] = m.ok("POST", "/v1/games", m.Tokens["goats"], `{"side":"goats",`+terms+`}`)
	return m.path(name)
}

func (m dumpMaker) seat(name, terms, joiner string) string {
	path := m.open(name, terms)
	m.ok("POST", path+"/join", m.Tokens[joiner], `{"invite":"`+m.Games[name].text("invite")+`"}`)
	return path
}

func (m dumpMaker) start(name, terms, moves string) string {
	path := m.seat(name, terms, "tigers")
	m.play(m.server, path, moves)
	return path
}

func from(position string) string { return baghChal + `,"position":"` + position + `"` }

func (m dumpMaker) addEndings() {
	goats, tigers := m.Tokens["goats"], m.Tokens["tigers"]
	m.start("captures", from("TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4"), "a1xc1")
	m.start("tigers-trapped", from("TGGGT/GGXGG/GXXXG/GGXGG/TGGGT g @4 c0"), "c3")
	m.start("goats-blocked", from("TXGGG/TTGGG/GGGGG/GGGGG/GGGGT t @0 c0"), "a1-b1")
	m.start("repetition", from(shuffleStart), shuffle+shuffle)
	m.ok("GET", m.start("timeout", baghChal+`,"turn_time":"1s"`, "")+"/wait", tigers, "")
	m.ok("POST", m.start("resignation", slowGame, "c3")+"/resign", tigers, "")
	m.Games["rematch"] = m.ok("POST", m.path("resignation")+"/rematch", goats, "")
	agreed := m.start("agreement", baghChal, "c3")
	m.ok("POST", agreed+"/draw", goats, `{"action":"offer"}`)
	m.ok("POST", agreed+"/draw", tigers, `{"action":"accept"}`)

	quiet, dice := m.start("no-capture", `"variant":"puli-meka"`, ""), rand.New(rand.NewPCG(1, 3))
	for game := m.play(m.server, quiet, ""); game["status"] == "active"; {
		steps := slices.DeleteFunc(legalMoves(game), func(move string) bool { return strings.Contains(move, "x") })
		require.NotEmpty(m.t, steps, "try another seed")
		game = m.play(m.server, quiet, steps[dice.IntN(len(steps))])
	}
	for _, reason := range strings.Fields("captures tigers-trapped goats-blocked repetition no-capture timeout resignation agreement") {
		require.Contains(m.t, m.ok("GET", m.path(reason), "", "").text("result"), reason)
	}

	m.seat("deserted", baghChal, "deleted")
	status, _ := m.raw("DELETE", "/v1/me", m.Tokens["deleted"], "", "")
	require.Less(m.t, status, 300)
	delete(m.Tokens, "deleted")
}

func (m dumpMaker) addRooms() {
	m.open("invited", slowGame)
	m.open("listed", `"variant":"puli-meka","listed":true,"rules":`+
		`{"captures_to_win":7,"tigers_start":"one-at-a-time","compulsory_capture":true,"multi_jump":true}`)
	m.open("challenge", baghChal+`,"opponent":"`+m.ok("GET", "/v1/me", m.Tokens["tigers"], "").text("id")+`"`)
	m.seat("full-room", slowGame+`,"auto_start":false,"vacation":false`, "tigers")
	m.ok("POST", m.open("cancelled", baghChal)+"/leave", m.Tokens["goats"], "")
}

func (m dumpMaker) addStrangers() {
	const note = `"note":"A made-up reason"`
	goats := m.Tokens["goats"]
	m.ok("PATCH", "/v1/me", goats, `{"handle":"given-up"}`)
	m.ok("PATCH", "/v1/me", goats, `{"handle":"goatherd"}`)
	m.ok("PATCH", "/v1/me", m.Tokens["away"], `{"handle":"away-bot","bot":true}`)
	m.Tokens["goats-read-only"] = m.ok("POST", "/v1/me/tokens", goats, `{"read_only":true}`).text("token")
	m.ok("POST", m.start("aborted", baghChal+`,"takebacks":false`, "c3")+"/abort", goats, "")
	for name, result := range map[string]string{"ruling": "draw", "void": "void"} {
		m.start(name, baghChal+`,"public":true`, "c3 a1-a2")
		m.ok("POST", "/v1/admin/games/"+m.Games[name].text("id")+"/ruling", dumpAdminToken, `{"result":"`+result+`",`+note+`}`)
	}

	pest := m.ok("POST", "/v1/players", "", `{"name":"banned"}`)
	m.Tokens["banned"] = pest.text("token")
	m.ok("POST", m.seat("forfeit", slowGame, "banned")+"/messages", m.Tokens["banned"], `{"text":"Boo"}`)
	delete(m.Tokens, "banned")
	report := func(text string) string {
		about := fmt.Sprintf(`{"player":%q,"game_id":%q,"text":%q}`, pest["id"], m.Games["forfeit"]["id"], text)
		return m.ok("POST", "/v1/reports", goats, about).text("id")
	}
	report("Left open")
	m.ok("POST", "/v1/admin/reports/"+report("Closed")+"/close", dumpAdminToken, "{"+note+"}")
	status, answer := m.raw("PUT", "/v1/me/blocks/"+pest.text("id"), goats, "", "")
	require.Less(m.t, status, 300, answer)
	m.ok("POST", "/v1/admin/players/"+pest.text("id")+"/ban", dumpAdminToken, "{"+note+"}")
	m.ok("POST", "/v1/admin/players/@goatherd/recovery", dumpAdminToken, "{"+note+"}")
}

// addRatings has two players trade wins until they are on a leaderboard.
func (m dumpMaker) addRatings() {
	for _, role := range []string{"champion", "rival"} {
		m.Tokens[role] = m.ok("POST", "/v1/players", "", "").text("token")
		m.ok("PATCH", "/v1/me", m.Tokens[role], `{"handle":"`+role+`"}`)
	}
	const rated = slowGame + `,"rated":true`
	var last string
	for games := 0; len(m.ok("GET", "/v1/leaderboards/bagh-chal", "", "")["items"].([]any)) < 2; games++ {
		require.Less(m.t, games, 100, "the ratings stay provisional")
		pair := []string{m.Tokens["champion"], m.Tokens["rival"]}
		goats, tigers := pair[games%2], pair[1-games%2]
		room := m.ok("POST", "/v1/games", goats, `{"side":"goats",`+rated+`}`)
		last = "/games/" + room.text("id")
		m.ok("POST", "/v1"+last+"/join", tigers, `{"invite":"`+room.text("invite")+`"}`)
		m.ok("POST", "/v1"+last+"/moves", goats, `{"move":"c3"}`)
		m.ok("POST", "/v1"+last+"/moves", tigers, `{"move":"a1-a2"}`)
		m.ok("POST", "/v1"+last+"/resign", pair[games/2%2], "")
	}
	m.ok("POST", "/v1/admin"+last+"/ruling", dumpAdminToken, `{"result":"draw","note":"A made-up correction"}`)
	m.noteList("/v1/players/@champion/ratings")
	m.ok("POST", "/v1/games", m.Tokens["rival"], `{"pair":true,`+rated+`}`)
}

func (m dumpMaker) addTournaments() {
	organiser, rival := m.Tokens["champion"], m.Tokens["rival"]
	open := func(terms string, guests int) (path string) {
		path = "/v1/tournaments/" + m.ok("POST", "/v1/tournaments", organiser, `{"name":"Cup","listed":true,`+slowGame+`,`+terms+`}`).text("id")
		m.ok("POST", path+"/join", organiser, "")
		m.ok("POST", path+"/join", rival, "")
		for range guests {
			m.ok("POST", path+"/join", "", "")
		}
		return path
	}
	start := func(terms string, guests int) (path string) {
		path = open(terms, guests)
		m.ok("POST", path+"/start", organiser, "")
		return path
	}
	open(`"format":"swiss","starts_at":"`+time.Now().Add(30*24*time.Hour).Format(time.RFC3339)+`"`, 0)
	status, answer := m.raw("DELETE", open(`"format":"round-robin"`, 0), organiser, "", "")
	require.Less(m.t, status, 300, answer)

	finished := start(`"format":"round-robin","rated":true`, 0)
	m.ok("POST", finished+"/leave", rival, "")
	require.Eventually(m.t, func() bool { return m.ok("GET", finished, "", "")["status"] == "finished" }, 30*time.Second, 50*time.Millisecond)
	withBye, groups := start(`"format":"swiss"`, 1), start(`"format":"round-robin","group_size":3`, 4)
	m.ok("POST", groups+"/remove", organiser, `{"player":"@rival"}`)
	for _, path := range []string{finished, withBye, groups} {
		m.noteList(path + "/standings")
		m.noteList(path + "/matches")
	}

	ladder := start(`"format":"ladder"`, 1) // not noted, as its players drop off with the date
	m.ok("POST", ladder+"/challenges", rival, `{"opponent":"@champion"}`)
}

func (m dumpMaker) noteList(path string) { m.Lists[path] = m.ok("GET", path, "", "")["items"] }

func (m dumpMaker) addRunningGames() {
	goats := m.Tokens["goats"]
	m.ok("PUT", m.start("conditional", slowGame, "c3")+"/conditional-moves", goats,
		`{"ply":1,"lines":[["a1-a2","a1"],["a1-b2","a1","b2xd4","c3"]]}`)
	m.start("moving", from(shuffleStart), shuffle+"a1-b1")
	bank := m.start("bank", baghChal+`,"time_bank":{"initial":"7d","increment":"1d","max":"14d"}`, "c3")
	m.ok("POST", bank+"/extend", goats, `{"time":"2d"}`)
	m.ok("POST", m.start("takeback", slowGame, "c3")+"/takeback", goats, `{"action":"offer"}`)
	offers := m.start("offers", baghChal+`,"turn_time":"30m"`, "b1 a1xc1")
	m.ok("POST", offers+"/draw", goats, `{"action":"offer"}`)
	m.ok("POST", offers+"/messages", m.Tokens["tigers"], `{"text":"It's మేక 🐐"}`)
	m.play(m.server, m.seat("vacation", slowGame, "away"), "c3")
	m.ok("PUT", "/v1/me/vacation", m.Tokens["away"], "")
	computer := m.open("computer", baghChal+`,"computer":"easy"`)
	m.play(m.server, computer, "c3")
	m.ok("GET", computer+"/wait", goats, "")
}

func (m dumpMaker) addHouseRules() {
	const village = `"variant":"puli-meka","setup":{"tigers":["c0","a1"],"goats":12},"rules":{"captures_to_win":9,"multi_jump":true},"turn_time":"3d"`
	m.start("house-rules", village, "b1")
	path := "/v1/tournaments/" + m.ok("POST", "/v1/tournaments", m.Tokens["champion"], `{"name":"Village cup","listed":true,"format":"round-robin",`+village+`}`).text("id")
	m.ok("POST", path+"/join", m.Tokens["champion"], "")
	m.ok("POST", path+"/join", "", "")
	m.ok("POST", path+"/start", m.Tokens["champion"], "")
	require.Eventually(m.t, func() bool { return len(m.ok("GET", path+"/games", "", "")["items"].([]any)) == 2 }, 30*time.Second, 50*time.Millisecond)
	m.noteList(path + "/matches")
}

// addNotices uses a game that is never played on, so that loading the dump gives nothing new to send.
func (m dumpMaker) addNotices(relay *mailtest.Server) {
	notified := m.Tokens["notified"]
	nextMail := func() (mail mailtest.Mail) {
		select {
		case mail = <-relay.Inbox:
		case <-time.After(30 * time.Second):
			require.Fail(m.t, "no mail came")
		}
		return mail
	}
	const address = `{"email":"player@example.org"}`
	m.ok("PUT", "/v1/me/email", notified, address)
	m.ok("POST", "/v1/email/confirm", "", `{"code":"`+nextMail().Codes("/confirm")[0]+`"}`)
	m.raw("POST", "/v1/sign-ins", "", "", address)
	nextMail() // its code is left unused
	m.ok("PUT", "/v1/me/email", notified, `{"email":"unconfirmed@example.org"}`)
	nextMail()
	m.open("counted", slowGame+`,"opponent":"`+m.ok("GET", "/v1/me", notified, "").text("id")+`"`)
	nextMail() // a stranger's, which counts against the mailbox's limit

	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	m.t.Cleanup(down.Close)
	m.ok("POST", "/v1/me/webhooks", notified, `{"url":"`+down.URL+`"}`)
	// Any point of the curve will do for a browser's key.
	keys := `{"p256dh":"` + m.ok("GET", "/v1/push-key", "", "").text("public_key") + `","auth":"c2l4dGVlbiBieXRlcyBvaw"}`
	m.ok("POST", "/v1/me/push", notified, `{"endpoint":"`+down.URL+`/push","keys":`+keys+`}`)
	m.ok("PATCH", "/v1/me", notified, `{"language":"ne-NP"}`)
	m.play(m.server, m.seat("notified", slowGame, "notified"), "c3")
}

// noteGame keeps the fields that depend on neither the date nor the server's address.
func (m dumpMaker) noteGame(name string) {
	game, noted := m.ok("GET", m.path(name), m.Tokens["goats"], ""), object{}
	fields := strings.Fields("id status variant rules setup invite listed auto_start vacation turn_time time_bank " +
		"start_position position ply last_move repetitions result draw_offer takeback_offer rematch_id your_side")
	if name != "vacation" { // whose end depends on the year
		fields = append(fields, "players")
		if game["deadline"] != nil {
			m.SecsLeft[name] = secsLeft(m.t, game)
		}
	}
	for _, field := range fields {
		if value, ok := game[field]; ok {
			noted[field] = value
		}
	}
	m.Games[name] = noted
}

// dumpSQLite does what the sqlite3 shell's .dump does, so that no shell is needed.
func dumpSQLite(t *testing.T, direct *sql.DB) string {
	var lines []string
	for _, pragma := range []string{"application_id", "user_version"} {
		lines = append(lines, fmt.Sprintf("PRAGMA %s = %s;", pragma, column(t, direct, "PRAGMA "+pragma)[0]))
	}
	lines = append(lines, "BEGIN;")
	lines = append(lines, column(t, direct,
		"SELECT sql || ';' FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY type != 'table', rowid")...)
	// The counters come last, to replace those that the inserts leave.
	for _, table := range column(t, direct,
		"SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_stat%' ORDER BY name = 'sqlite_sequence', rowid") {
		if !slices.Contains(transientTables, table) {
			require.NotEmpty(t, column(t, direct, "SELECT 1 FROM "+table), "%s has no rows", table)
		}
		values := column(t, direct, `SELECT 'quote("' || name || '")' FROM pragma_table_info('`+table+`')`)
		lines = append(lines, "DELETE FROM "+table+";")
		lines = append(lines, column(t, direct, fmt.Sprintf("SELECT 'INSERT INTO %s VALUES(' || %s || ');' FROM %[1]s",
			table, strings.Join(values, " || ',' || ")))...)
	}
	return strings.Join(append(lines, "COMMIT;\n"), "\n")
}

// dumpPostgres leaves out the schema's name and the session's settings, so that the dump loads into any schema.
func dumpPostgres(t *testing.T, db string) string {
	location, err := url.Parse(db)
	require.NoError(t, err)
	query := location.Query()
	schema := query.Get("search_path")
	query.Del("search_path")
	location.RawQuery = query.Encode()
	dump, err := exec.CommandContext(t.Context(), "pg_dump", "--inserts", "--no-owner", "--no-privileges", "--schema", schema, location.String()).Output()
	require.NoError(t, err)
	preamble := regexp.MustCompile(`(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|CREATE SCHEMA .*|)\n`)
	return strings.ReplaceAll(preamble.ReplaceAllString(string(dump), ""), schema+".", "")
}

func column(t *testing.T, direct *sql.DB, query string) (values []string) {
	rows, err := direct.Query(query)
	require.NoError(t, err)
	for rows.Next() {
		var value string
		require.NoError(t, rows.Scan(&value))
		values = append(values, value)
	}
	require.NoError(t, rows.Err())
	return values
}
