package handlers_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers/delivery"
)

const (
	exportPath      = "/v1/me/export"
	leavingOperator = "the-admin-token-for-tests-of-leaving"
)

func withLeavingOperator(h *harness) { h.serverOptions.AdminToken = leavingOperator }

// fates says what becomes of each table that has a column for a player: which member of the export shows it, and
// whether a deletion leaves the player's rows. A table that is kept must be exported.
var fates = map[string]struct {
	exportedAs string
	kept       bool
}{
	"players":            {"player", true},
	"games":              {"games", true},
	"events":             {"events", true},
	"player_results":     {"record", true},
	"opponents":          {"opponents", true},
	"reports":            {"reports", true},
	"admin_log":          {"moderation", true},
	"ratings":            {"ratings", true},
	"rating_changes":     {"rating_changes", true},
	"tournaments":        {"tournaments", true},
	"entrants":           {"tournaments", true},
	"matches":            {"tournaments", true},
	"vacations":          {"vacation", false},
	"tokens":             {"tokens", false},
	"channels":           {"webhooks", false},
	"emails":             {"email", false},
	"email_replacements": {"email", false},
	"blocks":             {"blocks", false},
	"inbox":              {"inbox", false},
	// These hold only hashes, copies and work in progress.
	"mail_codes": {}, "auth_mails": {}, "recovery_codes": {}, "resting_handles": {}, "player_search": {}, "outbox": {}, "fan_outs": {},
	"leaders": {},
}

// isPlayerColumn errs towards yes, so that a new column is noticed whatever its name.
func isPlayerColumn(name string) bool {
	return strings.HasSuffix(name, "_id") && !slices.Contains([]string{"game_id", "rematch_id", "report_id", "message_id", "server_id", "version_id", "tournament_id"}, name)
}

type storedTable struct {
	columns []string
	text    string // of all its rows
}

func (h *harness) storedTables() map[string]storedTable {
	h.t.Helper()
	listTables := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if models.IsPostgres(h.database) {
		listTables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()"
	}
	direct, err := sql.Open(dbtest.Driver(h.database), h.database)
	require.NoError(h.t, err)
	defer func() { _ = direct.Close() }()
	read := func(query string) (table storedTable) {
		rows, err := direct.QueryContext(h.t.Context(), query)
		require.NoError(h.t, err)
		defer func() { _ = rows.Close() }()
		table.columns, err = rows.Columns()
		require.NoError(h.t, err)
		fields := make([]any, len(table.columns))
		for i := range fields {
			fields[i] = new(sql.NullString)
		}
		for rows.Next() {
			require.NoError(h.t, rows.Scan(fields...))
			for _, field := range fields {
				table.text += field.(*sql.NullString).String + "\n"
			}
		}
		require.NoError(h.t, rows.Err())
		return table
	}
	tables := map[string]storedTable{}
	for name := range strings.FieldsSeq(read(listTables).text) {
		tables[name] = read("SELECT * FROM " + name)
	}
	return tables
}

// tablesHolding ignores case, as the search keys are in lower case.
func (h *harness) tablesHolding(text string) (names []string) {
	h.t.Helper()
	for name, table := range h.storedTables() {
		if strings.Contains(strings.ToLower(table.text), strings.ToLower(text)) {
			names = append(names, name)
		}
	}
	return names
}

func (h *harness) reportToClose(by, about player, gameID, text string) (closePath string) {
	h.t.Helper()
	r := h.post("/v1/reports", by.Token, object("player", about.ID, "game_id", gameID, "text", text)).is(http.StatusCreated)
	return "/v1/admin/reports/" + decode[struct{ ID string }](r).ID + "/close"
}

// compete gives a player a place on a leaderboard, a match on a running ladder and an open tournament, which it returns.
func (h *harness) compete(me, rival player) (organised cup) {
	h.t.Helper()
	h.askForHandle(rival, "rival").ok()
	for range 15 {
		for _, g := range []table{h.ratedOpening(me, rival), h.ratedOpening(rival, me)} {
			h.post("/v1/admin/games/"+g.ID+"/ruling", leavingOperator, object("result", "draw", "note", "Level")).ok()
		}
	}
	joined := h.createTournament(rival.Token, `{"format":"ladder"}`)
	joined.join(rival.Token).ok()
	joined.join(me.Token).ok()
	joined.act(rival.Token, "start", "").ok()
	joined.act(me.Token, "challenges", object("opponent", rival.ID)).is(http.StatusCreated)
	return h.createTournament(me.Token, "")
}

func TestEveryTableAboutAPlayerIsExportedOrErased(t *testing.T) {
	h := withMail(t, withLeavingOperator)
	h.serverOptions.Webhooks = delivery.NewWebhooks(h.store, delivery.WebhookOptions{EventJSON: handlers.EventJSON})
	h.server = handlers.New(h.store, h.serverOptions)
	const note = `{"note":"Between operators"}`
	me, rival := h.subscriber("Leaver the First", ashasAddress), h.player("Ravi")
	h.confirmationCode(me.Token, "next@example.org")
	h.askForHandle(me, "leaver-1").ok()
	h.askForHandle(me, "leaver-2").ok()
	h.post("/v1/admin/players/"+me.ID+"/rename", leavingOperator, object("name", "Leaver the Second", "note", "Between operators")).ok()
	recovery := decode[struct{ Code string }](h.post("/v1/admin/players/"+me.ID+"/recovery", leavingOperator, note))
	hook := decode[struct{ Secret string }](h.post(webhooksPath, me.Token, object("url", "https://hooks.example.org/hook-path")).is(http.StatusCreated))
	organised := h.compete(me, rival)
	h.do(http.MethodPut, "/v1/me/vacation", me.Token, "").ok()
	room := h.createGame(me.Token, "")
	g := h.startGameBetween(me.Token, rival.Token, "")
	g.play("c3")
	g.act(me.Token, "messages", object("text", "Leaver was here")).is(http.StatusCreated)
	g.act(rival.Token, "resign", "").ok()
	h.post(h.reportToClose(me, rival, g.ID, "Ravi was rude to Leaver"), leavingOperator, note).ok()
	h.post(h.reportToClose(rival, me, g.ID, "Leaver is a cheat"), leavingOperator, note).ok()
	h.block(me.Token, rival.ID).is(http.StatusNoContent)
	h.block(h.player("Meena").Token, me.ID).is(http.StatusNoContent)

	file := h.get(exportPath, me.Token).ok()
	assert.Contains(t, file.header.Get("Content-Disposition"), "attachment")
	for _, own := range []string{"Leaver the First", "leaver-2", ashasAddress, "next@example.org", "Leaver was here", "Ravi was rude", "hooks.example.org", `"c3"`} {
		assert.Contains(t, file.body, own)
	}
	for _, secret := range []string{me.Token, room.Invite, organised.Invite, recovery.Code, hook.Secret, "hook-path", "is a cheat", "Meena"} {
		assert.NotContains(t, file.body, secret)
	}
	export := decode[map[string]json.RawMessage](file)
	assert.NotContains(t, string(export["moderation"]), "Between operators")
	tournaments := decode[struct {
		Tournaments []struct {
			Tournament tournamentView
			Matches    []tournamentMatch
		}
	}](file).Tournaments
	require.Len(t, tournaments, 2)
	assert.Equal(t, []any{organised.ID, "playing", 1}, []any{tournaments[0].Tournament.ID, tournaments[1].Tournament.YourStatus, len(tournaments[1].Matches)})

	before := h.storedTables()
	h.do(http.MethodDelete, "/v1/me?erase_messages=true", me.Token, "").is(http.StatusNoContent)
	for name, after := range h.storedTables() {
		fate, known := fates[name]
		held := strings.Contains(before[name].text, me.ID)
		if !known {
			assert.False(t, held || slices.ContainsFunc(after.columns, isPlayerColumn), "export or erase %s, and add it to fates", name)
			continue
		}
		assert.True(t, held || name == "fan_outs", "give the player a row in %s", name)
		assert.Equal(t, fate.kept, strings.Contains(after.text, me.ID), "whether %s keeps the player", name)
		if fate.kept || fate.exportedAs != "" {
			assert.Contains(t, string(export[fate.exportedAs]), `"`, "the export lacks %s", name)
		}
	}
	assert.Empty(t, h.tablesHolding("leaver"))
	assert.Equal(t, "cancelled", organised.view(anonymous).Status)
	assert.Equal(t, "handle-resting", h.askForHandle(rival, "leaver-2").problem(http.StatusConflict, "handle-taken").Cause)
}

func TestAnExportSpansPagesAndNeedsAFullToken(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	assert.JSONEq(t, "[]", string(decode[map[string]json.RawMessage](h.get(exportPath, h.player("New").Token).ok())["games"]))
	h.get(exportPath, h.createToken(g.goats, "").Token).problem(http.StatusForbidden, "insufficient-scope")

	g.play("c3")
	h.do(http.MethodPut, g.path("/conditional-moves"), g.goats, `{"ply":1,"lines":[["a1-a2","a1"]]}`).ok()
	for i := range 201 {
		g.act(g.goats, "messages", object("text", fmt.Sprint("<", i))).is(http.StatusCreated)
	}
	type exported struct {
		Events []json.RawMessage
		Games  []struct {
			Lines [][]string `json:"conditional_moves"`
		}
	}
	goats, tigers := decode[exported](h.get(exportPath, g.goats).ok()), decode[exported](h.get(exportPath, g.tigers).ok())
	assert.JSONEq(t, encode(list[json.RawMessage](h, "/v1/me/events", g.goats)), encode(goats.Events))
	assert.Equal(t, [][]string{{"a1-a2", "a1"}}, goats.Games[0].Lines)
	assert.Empty(t, tigers.Games[0].Lines, "the opponent's lines stay secret")
}

func TestMessagesAreErasedOnRequestExceptFromAnOpenReport(t *testing.T) {
	h := parallel(t, withLeavingOperator)
	rude, polite, host := h.player("Asha"), h.player("Meena"), h.player("Ravi")
	say := func(path string, p player, text string) {
		h.post(path+"/messages", p.Token, object("text", text)).is(http.StatusCreated)
	}
	texts := func(path string) (all []string) {
		for _, message := range list[struct{ Text string }](h, path+"/messages", host.Token) {
			all = append(all, message.Text)
		}
		return all
	}
	reported, friendly := h.startGameBetween(host.Token, rude.Token, ""), h.finishedGameBetween(host, polite)
	say(reported.path(""), rude, "Insult one")
	say(reported.path(""), host, "Stop it")
	say(friendly.path(""), polite, "Well played")
	room := h.createGame(host.Token, `{"listed":true,"auto_start":false}`)
	h.post(room.path("/join"), rude.Token, "").ok()
	say(room.path(""), rude, "Insult two")
	h.post(room.path("/leave"), rude.Token, "").ok()
	closePath := h.reportToClose(host, rude, reported.ID, "Asha wrote: Insult one")

	h.do(http.MethodDelete, "/v1/me?erase_messages=perhaps", rude.Token, "").is(http.StatusBadRequest)
	h.do(http.MethodDelete, "/v1/me?erase_messages=true", rude.Token, "").is(http.StatusNoContent)
	h.do(http.MethodDelete, "/v1/me", polite.Token, "").is(http.StatusNoContent)
	assert.Equal(t, []string{"", "Stop it"}, texts(reported.path("")))
	assert.Equal(t, []string{"Well played"}, texts(friendly.path("")))
	assert.Equal(t, "finished", reported.view(host.Token).Status)
	assert.Contains(t, h.get("/v1/admin/reports", leavingOperator).ok().body, `"text":"Insult one"`)
	assert.Equal(t, []string{"reports"}, h.tablesHolding("Insult"))

	h.post(closePath, leavingOperator, `{"note":"They have left"}`).ok()
	assert.Empty(t, h.tablesHolding("Insult"))
}

func TestAReplayedResponseDropsADeletedPlayersName(t *testing.T) {
	h := parallel(t)
	leaver, stayer := h.listedPlayer("Asha", "asha-k"), h.listedPlayer("Ravi <&>", "ravi")
	g := h.startGameBetween(stayer.Token, leaver.Token, "")
	requests := []func() response{
		func() response { return g.act(stayer.Token, "moves", `{"move":"c3"}`, withKey("move")) },
		func() response {
			return h.post("/v1/games", stayer.Token, object("variant", "bagh-chal", "opponent", "@asha-k"), withKey("challenge"))
		},
	}
	var first []response
	for _, send := range requests {
		first = append(first, send())
	}
	h.do(http.MethodDelete, "/v1/me", leaver.Token, "").is(http.StatusNoContent)
	for i, send := range requests {
		require.Contains(t, first[i].body, `"Asha"`)
		first[i].body = strings.NewReplacer(`"Asha"`, `"Deleted player"`, `"handle":"asha-k",`, "").Replace(first[i].body)
		assertReplay(t, first[i], send())
	}
}
