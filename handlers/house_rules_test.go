package handlers_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	villageTerms = `"variant":"puli-meka","setup":{"tigers":["F1","b0"],"goats":4},"rules":{"captures_to_win":1}`
	villageSetup = `{"goats":4,"tigers":["c0","f1"]}`
	villageStart = "T/XXXXXT/XXXXXX/XXXXXX/XXXX g @4 c0"
)

// setupIn returns an answer's setup as JSON, or "null".
func setupIn(r response) string { return encode(decode[struct{ Setup map[string]any }](r).Setup) }

func TestHouseRulesGoWhereverTheGameGoes(t *testing.T) {
	h := withMail(t)
	asha, ravi := h.quietSubscriber(), h.player("Ravi")
	room := h.createGame(ravi.Token, `{`+villageTerms+`,"opponent":"`+asha.ID+`"}`)
	const told = "House rules: tigers 2, goats 4, captures to win 1."
	assert.Contains(t, h.onlyMail().Body, told)
	invite := h.get("/g/"+room.ID, anonymous, "Accept: text/html").ok().body
	assert.Contains(t, invite, `og:description" content="`+told)
	assert.Contains(t, invite, `"start_position":"T/XXTTXX/`, "the page gets the variant as /v1/variants has it")

	h.restart()
	assert.Equal(t, villageSetup, setupIn(h.post(room.path("/join"), asha.Token, "").ok()))
	g := table{game: room, h: h.harness, goats: ravi.Token, tigers: asha.Token}
	g.play("a3")
	g.act(g.goats, "takeback", `{"action":"offer"}`).ok()
	assert.Equal(t, villageStart, g.act(g.tigers, "takeback", `{"action":"accept"}`).game().Position)
	assert.Equal(t, result{"tigers", "captures"}, g.play("c1", "c0xc2").Result)

	text := h.get(g.path(""), anonymous, "Accept: text/plain").ok().body
	assert.Contains(t, text, "House rules: tigers on c0 f1, goats 4, captures to win 1\n")
	assert.Contains(t, text, "1  .-----.----.---.----.-----T\n")
	assert.Contains(t, h.get(g.path("/board.svg?ply=0"), anonymous).ok().body, villageStart)
	record := h.get(g.path("/record"), anonymous).ok().body
	assert.Contains(t, record, "[SetupTigers \"c0 f1\"]\n[SetupGoats \"4\"]\n[Result")
	assert.Equal(t, villageSetup, setupIn(h.post("/v1/replay", anonymous, record).ok()))
	assert.Equal(t, villageSetup, setupIn(h.post("/v1/replay", anonymous, `{`+villageTerms+`,"record":"c1 c0xc2"}`).ok()))
	assert.Contains(t, h.get(g.path("/review"), anonymous).ok().body, `"judgement":"blunder"`)
	assert.Contains(t, h.post("/v1/analysis", anonymous, `{`+villageTerms+`,"moves":["c1"]}`).ok().body, `"best_move":"c0xc2"`)
	assert.Contains(t, h.get("/v1/me/export", asha.Token).ok().body, `"setup":`)

	rematch := g.act(g.goats, "rematch", "").is(201)
	assert.Equal(t, []string{villageSetup, villageStart}, []string{setupIn(rematch), rematch.game().Position})

	solo := h.createGame(anonymous, `{`+villageTerms+`,"computer":"hard","position":"T/XXGXXT/XXXXXX/XXXXXX/XXXX t @3 c0"}`)
	h.computerActs()
	assert.Equal(t, "c0xc2", h.get(solo.path(""), anonymous).game().LastMove)
}

func TestATournamentPlaysByItsHouseRules(t *testing.T) {
	h := parallel(t)
	h.post("/v1/tournaments", h.listedPlayer("Asha", "asha").Token, h.tournamentBody(`{`+villageTerms+`,"rated":true}`)).invalid("/setup")
	c := h.startContest(2, "variant", "puli-meka", "setup", json.RawMessage(villageSetup))
	assert.Equal(t, villageSetup, setupIn(h.get(c.path(""), anonymous).ok()))
	games := c.games("")
	require.Len(t, games, 2)
	for _, g := range games {
		assert.Equal(t, []any{villageStart, 4.0}, []any{g.Position, g.Rules["captures_to_win"]})
	}
}

func TestAnImpossibleSetupIsRefusedWithItsReason(t *testing.T) {
	h := parallel(t)
	asha := h.listedPlayer("Asha", "asha")
	for fields, want := range map[string][2]string{
		`"variant":"bagh-chal","setup":{}`:                      {"/setup", "setup-not-offered"},
		`"setup":{"tigers":[]}`:                                 {"/setup/tigers", "setup-tigers most=4"},
		`"setup":{"tigers":["a1","a2","a3","b1","b2"]}`:         {"/setup/tigers", "setup-tigers most=4"},
		`"setup":{"tigers":["c0","b0"]}`:                        {"/setup/tigers", "setup-tigers most=4"},
		`"setup":{"tigers":["a4"]}`:                             {"/setup/tigers", "setup-tigers most=4"},
		`"setup":{"goats":2}`:                                   {"/setup/goats", "setup-goats least=3 most=19"},
		`"setup":{"tigers":["a1"],"goats":22}`:                  {"/setup/goats", "setup-goats least=3 most=21"},
		`"setup":{"goats":5},"rules":{"captures_to_win":6}`:     {"/rules/captures_to_win", "setup-target most=5"},
		`"setup":{},"rules":{"captures_to_win":0}`:              {"/rules/captures_to_win", "setup-target most=15"},
		`"rules":{"captures_to_win":8}`:                         {"/rules/captures_to_win", "rule-not-offered option=captures_to_win"},
		`"setup":{"goats":14},"rated":true,"turn_time":"1d"`:    {"/setup", "rated-needs-default-rules"},
		`"setup":{"goats":14},"computer":"perfect"`:             {"/computer", "setup-not-solved"},
		`"setup":{"goats":5},"position":"` + villageStart + `"`: {"/position", "position-goat-count goats=5"},
	} {
		body := map[string]any{"variant": "puli-meka"}
		require.NoError(t, json.Unmarshal([]byte("{"+fields+"}"), &body))
		r := h.post("/v1/games", asha.Token, encode(body))
		r.invalid(want[0])
		assert.Equal(t, want[1], because(r), fields)
	}
	assert.Empty(t, h.gameIDs("/v1/me/games", asha.Token))
}

func TestEditingASetup(t *testing.T) {
	h := parallel(t)
	room := h.createGame(anonymous, `{"variant":"puli-meka","auto_start":false}`)
	for _, step := range []struct {
		body, setup     string
		target, version int
	}{
		{`{"setup":{"tigers":["d1","c1","c0"]}}`, "null", 6, 1},
		{`{"setup":{},"rules":{"captures_to_win":8}}`, `{"goats":15,"tigers":["c0","c1","d1"]}`, 8, 2},
		{`{"rules":{"captures_to_win":7}}`, "null", 7, 3},
		{`{"setup":{"goats":4}}`, `{"goats":4,"tigers":["c0","c1","d1"]}`, 4, 4},
		{`{"setup":{"tigers":["f1","c0"]}}`, villageSetup, 4, 5},
		{`{"setup":{"tigers":["c0","f1"]}}`, villageSetup, 4, 5},
		{`{"rules":{"captures_to_win":2}}`, villageSetup, 2, 6},
	} {
		r := h.patch(room.path(""), room.Token, step.body)
		g := r.game()
		assert.Equal(t, []any{step.setup, float64(step.target), step.version}, []any{setupIn(r), g.Rules["captures_to_win"], g.Version}, step.body)
	}
	h.post(room.path("/join"), anonymous, object("invite", room.Invite)).ok()
	h.patch(room.path(""), room.Token, `{"setup":{"tigers":["c0","a1"]}}`).problem(409, "game-full")
	assert.Equal(t, villageSetup, setupIn(h.patch(room.path(""), room.Token, `{"side":"tigers","setup":`+villageSetup+`}`).ok()))
}

func TestPairComparesSetups(t *testing.T) {
	h := parallel(t)
	terms := func(start, setup string) []any {
		return []any{"variant", "puli-meka", "rules", map[string]any{"tigers_start": start}, "setup", json.RawMessage(setup)}
	}
	alike := [][2][]any{
		{terms("on-board", `null`), terms("on-board", `{"goats":15}`)},
		{terms("on-board", `{"goats":14}`), terms("on-board", `{"goats":14,"tigers":["d1","c1","c0"]}`)},
		{terms("on-board", `{"tigers":["a1","f1"]}`), terms("on-board", `{"tigers":["F1","a1"]}`)},
		{terms("on-board", `{"tigers":["a1","f2"]}`), terms("on-board", `{"tigers":["a1","f2"]}`)},
		{terms("one-at-a-time", `{"tigers":["a1"]}`), terms("one-at-a-time", `{"tigers":["c0"]}`)},
		{terms("one-at-a-time", `{"tigers":["a1","f1"]}`), terms("one-at-a-time", `{"tigers":["c0","c1"]}`)},
	}
	var rooms []string
	for _, pair := range alike {
		rooms = append(rooms, h.waitToPair(anonymous, pair[0]...).ID)
	}
	for i := len(alike) - 1; i >= 0; i-- {
		assert.Equal(t, rooms[i], h.askToPair(anonymous, alike[i][1]...).ok().game().ID)
	}
}

func TestEveryPresetCanBePlayed(t *testing.T) {
	h := parallel(t)
	type variant struct {
		ID         string
		HouseRules struct {
			Presets []struct{ Rules, Setup map[string]any }
		} `json:"house_rules"`
	}
	var targets []any
	for _, v := range list[variant](h, "/v1/variants", anonymous) {
		for _, preset := range v.HouseRules.Presets {
			r := h.post("/v1/games", anonymous, object("variant", v.ID, "rules", preset.Rules, "setup", preset.Setup)).is(201)
			assert.Equal(t, encode(preset.Setup), setupIn(r))
			targets = append(targets, r.game().Rules["captures_to_win"])
		}
	}
	assert.Equal(t, []any{8.0}, targets)
}
