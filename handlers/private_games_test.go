package handlers_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// readEverything returns the answers to every GET in the spec and to the pages, by path, for somebody who knows
// one game and some players. The server must be draining, so that streams and long polls end.
func (h *harness) readEverything(token, gameID string, refs ...string) map[string]string {
	paths := []string{"/", "/players", "/g/{id}", "/{player}", "/v1/me/games?opponent={player}", "/v1/players?q={player}", "/v1/games?per_creator=3"}
	for _, route := range loadContract().operations {
		if route.Method != http.MethodGet || !strings.HasPrefix(route.Path, "/v1/") {
			continue
		}
		path := route.Path
		if route.Operation.Parameters.GetByInAndName("query", "after") != nil {
			path += "?after=0"
		}
		paths = append(paths, path)
	}
	answers := map[string]string{}
	for _, pattern := range paths {
		for _, ref := range refs {
			path := strings.NewReplacer("{id}", gameID, "{player}", ref).Replace(pattern)
			if answers[path] != "" {
				continue
			}
			request, answer := httptest.NewRequestWithContext(h.t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
			if token != anonymous {
				request.Header.Set("Authorization", "Bearer "+token)
			}
			h.server.ServeHTTP(answer, request)
			require.Less(h.t, answer.Code, 500, "%s: %s", path, answer.Body)
			answers[path] = fmt.Sprint(answer.Header(), answer.Body)
		}
	}
	return answers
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
	h := parallel(t)
	asha, bina, rival := h.listedPlayer("Asha", "asha"), h.listedPlayer("Bina", "bina"), h.listedPlayer("Rival", "rival")
	public := h.startGameBetween(asha.Token, bina.Token, `{"public":true}`)
	public.play("c3")
	h.startGameBetween(rival.Token, asha.Token, "").act(rival.Token, "resign", "").ok()
	pictures := func() []string {
		return []string{h.get(public.path("/board.svg"), anonymous).ok().body, h.get(public.path("/board.png"), anonymous).ok().body}
	}
	picturesBefore := pictures()

	meet := func(body string) table { return h.startGameBetween(asha.Token, bina.Token, body) }
	running, finished, aborted := meet(""), meet(`{"public":false}`), meet("")
	running.act(asha.Token, "messages", `{"text":"between the two of us"}`).is(201)
	position := running.play("b2", "a1-a2").Position
	finished.act(bina.Token, "resign", "").ok()
	aborted.act(bina.Token, "abort", "").ok()
	room := h.createGame(asha.Token, "")
	secrets := map[string]string{
		"a running game": running.ID, "its position": position, "its message": "between the two of us",
		"a finished game": finished.ID, "its rematch": finished.act(bina.Token, "rematch", "").game().ID, "an aborted game": aborted.ID,
		"a room": room.ID, "its invite": room.Invite, "a challenge": h.createGame(bina.Token, object("opponent", asha.ID)).ID,
		"a game from the lobby": meet(`{"listed":true}`).ID, "a game with the computer": h.createGame(asha.Token, `{"computer":"easy"}`).ID,
		"a public game that has not begun": h.createGame(asha.Token, `{"public":true}`).ID,
	}
	stranger := h.player("Stranger")
	assert.True(t, slices.Equal(picturesBefore, pictures()), "another game changed a picture")
	h.server.Drain()

	refs := []string{"@asha", asha.ID, "@bina"}
	own := h.readEverything(asha.Token, public.ID, refs[0])
	for what, secret := range secrets {
		require.NotEmpty(t, pathsThatShow(own, secret), "even its player can't find %s, so the test can't", what)
	}
	require.Subset(t, pathsThatShow(own, running.ID), []string{"/v1/me/events?after=0", "/v1/me/stream?after=0", "/v1/me/records"})
	for who, token := range map[string]string{"nobody": anonymous, "a stranger": stranger.Token, "another opponent": rival.Token} {
		answers := h.readEverything(token, public.ID, refs...)
		require.Contains(t, pathsThatShow(answers, public.ID), "/v1/players/@bina/games")
		for what, secret := range secrets {
			assert.Empty(t, pathsThatShow(answers, secret), "%s is shown to %s", what, who)
		}
	}
}
