package handlers_test

import (
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

const asText = "Accept: text/plain"

func answersWithGame(route *routers.Route) bool {
	for _, response := range route.Operation.Responses.Map() {
		if media := response.Value.Content["application/json"]; media != nil && media.Schema.Ref == "#/components/schemas/Game" {
			return true
		}
	}
	return false
}

func (r response) text() string {
	r.t.Helper()
	require.Equal(r.t, "text/plain; charset=UTF-8", r.header.Get("Content-Type"), "%s", r)
	assert.Contains(r.t, r.header.Values("Vary"), "Accept")
	return r.body
}

// labelled returns the rest of the line that begins with a label, as sed would.
func (r response) labelled(label string) string {
	r.t.Helper()
	found := regexp.MustCompile(`(?m)^` + label + `: (.*)$`).FindStringSubmatch(r.text())
	require.NotNil(r.t, found, "no %s in %s", label, r)
	return found[1]
}

func TestEveryRouteThatAnswersWithAGameDoesSoInText(t *testing.T) {
	stage := newStage(t)
	for pattern, route := range loadContract().operations {
		if !answersWithGame(route) {
			continue
		}
		stage.run(pattern, func() {
			row := callersTable[slices.IndexFunc(callersTable, func(row callersRow) bool { return row.operation() == route })]
			s := stage.newScene()
			for _, name := range row.props {
				s.prop(name)
			}
			path, body := os.Expand(row.path, s.prop), os.Expand(row.body, s.prop)
			assert.Contains(stage.t, stage.do(row.method, path, "tg_wrong", body, asText).is(401).text(), "Error 401 (unauthenticated): ")
			for _, caller := range callerKinds {
				if _, refused := row.access[caller]; !refused {
					assert.Contains(stage.t, stage.do(row.method, path, s.tokenOf(caller), body, asText).is(row.status).text(), "goats in hand: ")
					return
				}
			}
			assert.Fail(stage.t, "no caller is let in")
		})
	}
}

func TestAWholeGameInText(t *testing.T) {
	h := parallel(t)
	for inWords, terms := range map[string]string{
		"Bagh-Chal, no clock": `"bagh-chal"`, "Puli Meka, 3d a move": `"puli-meka","rules":{"captures_to_win":5},"turn_time":"3d"`,
	} {
		random := rand.New(rand.NewPCG(1, 2))
		room := h.post("/v1/games", anonymous, `{"side":"goats","name":"Asha","variant":`+terms+`}`, asText).is(201)
		path := "/v1/games/" + room.labelled("Game")
		assert.Equal(t, path, room.header.Get("Location"))
		assert.Equal(t, inWords, room.labelled("Terms"))
		joined := h.post(path+"/join", anonymous, object("invite", room.labelled("Invite link")), asText).ok()
		tokens := []string{room.labelled("Token"), joined.labelled("Token")}
		assert.Contains(t, joined.text(), "You play the tigers.\n")
		assert.NotContains(t, h.get(path, anonymous, asText).text(), "You ")

		refused := h.post(path+"/moves", tokens[0], `{"move":"z9"}`, asText).is(422)
		assert.Equal(t, h.get(path, tokens[0], asText).labelled("Legal moves"), refused.labelled("Legal moves"))
		h.post(path+"/draw", tokens[1], `{"action":"offer"}`).ok()
		now := h.get(path+"/wait", tokens[0], asText)
		assert.Contains(t, now.text(), "The tigers offer a draw.\n")
		for ply := 0; !strings.Contains(now.text(), "Game over: "); ply++ {
			moves := strings.Fields(now.labelled("Legal moves"))
			now = h.post(path+"/moves", tokens[ply%2], object("move", moves[random.IntN(len(moves))]), asText).ok()
		}
		assert.Contains(t, now.text(), "Game over: the tigers won by capturing enough goats.\n")
	}
}

func TestTextSpeaksOfABankOnlyIfThereIsOne(t *testing.T) {
	h := parallel(t)
	goats := func(clock string) string {
		return h.get(h.startGame(clock).path(""), anonymous, asText).labelled("Goats")
	}
	assert.Contains(t, goats(`{"time_bank":{"initial":"7d","increment":"1d"}}`), ", 7d in the bank")
	assert.NotContains(t, goats(`{"turn_time":"3d"}`), "bank")
}

func TestTextIsSentOnlyWhenPreferred(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"turn_time":"1d"}`)
	for accept, text := range map[string]bool{
		"": false, "*/*": false, "text/html": false, "text/plain;q=0": false, "text/plain, */*": false, "text/plain;q=x": false,
		"text/plain, application/json": false, "application/json, text/plain, */*": false, "text/*, text/plain;q=0.1, */*;q=0.5": false,
		"Text/Plain; charset=utf-8": true, "text/*": true, "application/json;q=0.5, text/plain": true, "*/*;q=0.1, text/plain": true,
	} {
		answer := h.get(g.path(""), g.goats, "Accept: "+accept).ok()
		assert.Equal(t, text, strings.HasPrefix(answer.body, "Game: "), accept)
		assert.Equal(t, []string{"Authorization", "Accept"}, answer.header.Values("Vary"))
	}
	h.get("/v1/me", anonymous, asText).problem(401, "unauthenticated")
	assert.Contains(t, h.get(g.path("/resign"), g.goats, asText).is(405).text(), "-X")

	jsonTag, textTag := h.get(g.path(""), g.goats).header.Get("ETag"), h.get(g.path(""), g.goats, asText).header.Get("ETag")
	h.advance(day / 2)
	h.get(g.path(""), g.goats, asText, "If-None-Match: "+textTag).is(http.StatusNotModified)
	assert.Contains(t, h.get(g.path(""), g.goats, asText, "If-None-Match: "+jsonTag).ok().text(), "(12h left)")
	h.get(g.path(""), g.goats, "If-None-Match: "+textTag).ok()
	g.act(g.goats, "moves", `{"move":"c3"}`, "If-Match: "+textTag).ok()
}

func TestAStoredResponseIsReplayedInEitherForm(t *testing.T) {
	h := parallel(t)
	first := h.post("/v1/games", anonymous, someGame, withKey(longKey), asText).is(201)
	room := h.post("/v1/games", anonymous, someGame, withKey(longKey)).is(201).game()
	assert.Equal(t, []string{room.Token, room.Invite}, []string{first.labelled("Token"), first.labelled("Invite")})
	again := h.post("/v1/games", anonymous, someGame, withKey(longKey), asText).is(201)
	assert.Equal(t, []string{first.text(), "true"}, []string{again.text(), again.header.Get("Idempotent-Replayed")})

	h.post(room.path("/resign"), room.Token, "", withKey("early")).problem(409, "game-not-started")
	assert.Contains(t, h.post(room.path("/resign"), room.Token, "", withKey("early"), asText).is(409).text(), "(game-not-started)")
}

func TestTextCarriesNoEscapeSequences(t *testing.T) {
	h := parallel(t)
	const hostile = "x\x1b[2J\u009b\u202e\r\nToken: y"
	asha := h.player("Asha")
	require.NoError(t, h.store.Write(t.Context(), func(tx *models.Tx) error { // the API would refuse this name
		_, err := tx.UpdatePlayer(asha.ID, models.PlayerChange{Name: new(hostile)})
		return err
	}))
	g := h.startGameBetween(asha.Token, anonymous, "")
	for _, answer := range []response{h.get(g.path(""), g.tigers, asText), h.get(g.path("/board.txt"), anonymous), h.post("/v1/games", g.tigers, object("variant", "bagh-chal", "opponent", asha.ID), asText)} {
		assert.Contains(t, answer.body, "x[2J  Token: y")
		assert.NotRegexp(t, "[\x1b\u009b\u202e\r]|\nToken", answer.body)
	}
	assert.NotRegexp(t, "[\x1b\u009b\u202e\r]|\nToken", g.act(g.goats, "moves", object(hostile, 1), asText).text())
}
