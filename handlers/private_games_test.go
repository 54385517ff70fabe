package handlers_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/puzzle"
)

// otherReads are the pages, and the filters that take a list to another query.
var otherReads = []string{
	"/", "/players", "/admin", "/tournaments", "/leaderboards", "/t/{tournament}", "/g/{id}", "/{player}", "/v1/games?per_creator=3", "/v1/players?q=a",
	"/v1/me/games?opponent={player}", "/v1/me/games?variant=bagh-chal", "/v1/me/games?status=waiting",
	"/v1/tournaments?status=open", "/v1/tournaments?status=running",
	"/v1/me/tournaments?status=open", "/v1/tournaments/{tournament}/matches?player={player}",
}

// readEverything returns the answers to every GET in the spec and to otherReads, by path, for somebody who knows one game,
// one tournament and some players. It notes in opened which of them succeeded.
func (h *harness) readEverything(opened map[string]bool, token, gameID, tournamentID string, refs ...string) map[string]string {
	patterns := slices.Clone(otherReads)
	for _, route := range loadContract().operations {
		if route.Method != http.MethodGet || !strings.HasPrefix(route.Path, "/v1/") {
			continue
		}
		pattern := strings.Replace(route.Path, "/tournaments/{id}", "/tournaments/{tournament}", 1)
		pattern = strings.Replace(pattern, "/puzzles/{id}", "/puzzles/"+puzzle.All()[0].ID, 1)
		if route.Operation.Parameters.GetByInAndName("query", "after") != nil {
			pattern += "?after=0"
		}
		if route.Operation.Parameters.GetByInAndName("query", "after_version") != nil {
			pattern += "?after_version=0" // so that a long poll answers at once
		}
		patterns = append(patterns, pattern)
	}
	answers := map[string]string{}
	for _, pattern := range patterns {
		for _, ref := range refs {
			path := strings.NewReplacer("{id}", gameID, "{tournament}", tournamentID, "{variant}", "bagh-chal", "{player}", ref).Replace(pattern)
			if answers[path] != "" {
				continue
			}
			ctx, hangUp := context.WithCancel(h.t.Context())
			request, answer := httptest.NewRequestWithContext(ctx, http.MethodGet, path, nil), backlogListener{httptest.NewRecorder(), hangUp}
			if token != anonymous {
				request.Header.Set("Authorization", "Bearer "+token)
			}
			h.server.ServeHTTP(answer, request)
			hangUp()
			require.Less(h.t, answer.Code, 500, "%s: %s", path, answer.Body)
			answers[path] = fmt.Sprint(answer.Header(), answer.Body)
			opened[pattern] = opened[pattern] || answer.Code == http.StatusOK
		}
	}
	return answers
}

// backlogListener hangs up on a stream once that has sent its first batch of events.
type backlogListener struct {
	*httptest.ResponseRecorder
	hangUp func()
}

func (l backlogListener) Flush() {
	if strings.Contains(l.Body.String(), "\ndata: ") {
		l.hangUp()
	}
}

func pathsThatShow(answers map[string]string, text string) (paths []string) {
	for path, answer := range answers {
		if strings.Contains(answer, text) {
			paths = append(paths, path)
		}
	}
	return paths
}

func TestNothingGivesAwayAGameThatIsNotPublic(t *testing.T) {
	h := newStage(t)
	asha, bina, rival := h.listedPlayer("Asha", "asha"), h.listedPlayer("Bina", "bina"), h.listedPlayer("Rival", "rival")
	operate := func(path, body string) { h.post("/v1/admin"+path, stageAdminToken, body).ok() }
	reportAndClose := func(by player, body string) {
		id := decode[struct{ ID string }](h.post("/v1/reports", by.Token, body).is(201)).ID
		operate("/reports/"+id+"/close", `{"note":"Looked into it"}`)
	}
	public := h.startGameBetween(asha.Token, bina.Token, `{"public":true}`)
	public.act(bina.Token, "resign", "").ok() // so that it has a review
	h.startGameBetween(rival.Token, asha.Token, "").act(rival.Token, "resign", "").ok()
	pictures := func() (all []string) {
		for _, path := range []string{public.path("/board.svg"), public.path("/board.png"), "/art/board.png"} {
			all = append(all, h.get(path, anonymous).ok().body)
		}
		return all
	}
	picturesBefore := pictures()

	meet := func(body string) table { return h.startGameBetween(asha.Token, bina.Token, body) }
	running, finished, aborted, ruled, void := meet(""), meet(`{"public":false}`), meet(""), meet(""), meet("")
	running.act(asha.Token, "messages", `{"text":"between the two of us"}`).is(201)
	position := running.play("b2", "a1-a2").Position
	finished.act(bina.Token, "resign", "").ok()
	aborted.act(bina.Token, "abort", "").ok()
	operate("/games/"+ruled.ID+"/ruling", `{"result":"draw","note":"As both have asked"}`)
	operate("/games/"+void.ID+"/ruling", `{"result":"void","note":"Begun by mistake"}`)
	h.post("/v1/reports", bina.Token, object("player", asha.ID, "game_id", running.ID, "text", "Rude")).is(201)
	reportAndClose(asha, object("player", bina.ID, "game_id", finished.ID, "text", "Ruder"))
	room := h.createGame(asha.Token, "")
	// The games of a tournament are public and name it, so one that is unlisted is a secret only until it starts.
	listed, unlisted := h.createTournament(asha.Token, `{"listed":true}`), h.createTournament(asha.Token, `{"name":"Family cup"}`)
	startedUnlisted := h.createTournament(asha.Token, `{"format":"ladder"}`) // whose invite still works after the start
	for _, c := range []cup{listed, unlisted, startedUnlisted} {
		c.join(asha.Token).ok()
		c.join(bina.Token).ok()
	}
	listed.act(asha.Token, "start", "").ok()
	startedUnlisted.act(asha.Token, "start", "").ok()
	startedUnlisted.act(bina.Token, "challenges", object("opponent", asha.ID)).is(201)
	secrets := map[string]string{
		"a running game": running.ID, "its position": position, "its message": "between the two of us",
		"a finished game": finished.ID, "its rematch": finished.act(bina.Token, "rematch", "").game().ID, "an aborted game": aborted.ID,
		"a game with a ruling": ruled.ID, "the ruling's note": "As both have asked", "a void game": void.ID,
		"a room": room.ID, "its invite": room.Invite, "a challenge": h.createGame(bina.Token, object("opponent", asha.ID)).ID,
		"a game from the lobby": meet(`{"listed":true}`).ID, "a game with the computer": h.createGame(asha.Token, `{"computer":"easy"}`).ID,
		"a public game that has not begun": h.createGame(asha.Token, `{"public":true}`).ID,
		"an unlisted tournament":           unlisted.ID, "its name": unlisted.Name, "its invite link": unlisted.Invite,
		"the invite of a tournament under way": startedUnlisted.Invite,
	}

	// Each way of dealing with Asha puts her in the outsider's own lists, inbox and export.
	stranger := h.subscriber("Stranger", "stranger@example.org")
	h.createGame(stranger.Token, `{"computer":"easy"}`) // so that their stream has something to send
	h.block(stranger.Token, asha.ID).is(204)
	reportAndClose(stranger, object("player", asha.ID, "game_id", public.ID, "text", "Too good"))
	reportAndClose(rival, object("player", asha.ID, "text", "Too quick"))
	h.challenge(rival.Token, bina.ID).is(201)
	outsiders := map[string]string{"nobody": anonymous, "a stranger": stranger.Token, "another opponent": rival.Token}
	assert.True(t, slices.Equal(picturesBefore, pictures()), "another game changed a picture")

	refs, opened := []string{"@asha", asha.ID, "@bina"}, map[string]bool{}
	own := h.readEverything(opened, asha.Token, public.ID, listed.ID, refs[0])
	for what, secret := range secrets {
		require.NotEmpty(t, pathsThatShow(own, secret), "even its player can't find %s, so the test can't", what)
	}
	assert.Subset(t, pathsThatShow(own, running.ID), []string{"/v1/me/events?after=0", "/v1/me/stream?after=0", "/v1/me/records", "/v1/me/export"})
	assert.Subset(t, pathsThatShow(h.readEverything(opened, stageAdminToken, public.ID, listed.ID, refs[0]), running.ID),
		[]string{"/v1/admin/reports", "/v1/admin/players/@asha/games"})
	for who, token := range outsiders {
		answers := h.readEverything(opened, token, public.ID, listed.ID, refs...)
		require.Contains(t, pathsThatShow(answers, public.ID), "/v1/players/@bina/games")
		assert.Equal(t, token != stranger.Token, strings.Contains(answers["/v1/tournaments"], listed.ID), "only a block hides a listed tournament from %s", who)
		for _, path := range pathsThatShow(answers, startedUnlisted.ID) {
			assert.NotContains(t, path, "tournaments", "an unlisted tournament is shown to %s", who)
		}
		if token != anonymous {
			assert.Subset(t, pathsThatShow(answers, "Looked into it"), []string{"/v1/me/inbox?after=0", "/v1/me/inbox/stream?after=0", "/v1/me/export"})
		}
		for what, secret := range secrets {
			assert.Empty(t, pathsThatShow(answers, secret), "%s is shown to %s", what, who)
		}
	}
	maps.DeleteFunc(opened, func(_ string, succeeded bool) bool { return succeeded })
	assert.Empty(t, opened, "these reads succeeded for nobody, so they prove nothing")
}
