package handlers_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARatedGameKeepsToItsTerms(t *testing.T) {
	h := parallel(t)
	asha, unlisted := h.listedPlayer("Asha", "asha"), h.player("Ravi")
	create := func(token string, fields ...any) response {
		return h.post("/v1/games", token, object(append([]any{"variant", "puli-meka", "turn_time", "1d", "rated", true}, fields...)...))
	}
	for want, fields := range map[string][]any{
		"rated-needs-clock":           {"turn_time", nil},
		"rated-needs-default-rules":   {"rules", map[string]any{"multi_jump": true}},
		"rated-needs-usual-start":     {"variant", "bagh-chal", "position", "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"},
		"rated-against-computer":      {"computer", "easy"},
		"rated-is-public":             {"public", false},
		"rated-has-no-takebacks":      {"takebacks", true},
		"rated-opponent-needs-handle": {"opponent", unlisted.ID},
	} {
		assert.Equal(t, want, because(create(asha.Token, fields...).is(http.StatusUnprocessableEntity)))
	}
	assert.Empty(t, h.gameIDs("/v1/me/games", asha.Token))

	room := create(asha.Token, "public", true, "takebacks", false, "rules", map[string]any{"multi_jump": false}).is(http.StatusCreated).game()
	assert.Equal(t, "rated-needs-default-rules", because(h.patch(room.path(""), asha.Token, `{"rules":{"multi_jump":true}}`)))
	assert.Equal(t, "2d", h.patch(room.path(""), asha.Token, `{"turn_time":"2d"}`).game().TurnTime)

	h.waitToPair(asha.Token, "rated", true)
	for _, token := range []string{anonymous, unlisted.Token} {
		for _, refused := range []response{
			create(token, "name", "Ravi"), h.askToPair(token, "rated", true),
			h.post(room.path("/join"), token, object("invite", room.Invite)), h.post(room.path("/check-invite"), token, object("invite", room.Invite)),
		} {
			assert.Equal(t, "rated-needs-handle", because(refused), refused.request)
		}
	}
	stats, err := h.store.Stats(t.Context())
	assert.NoError(t, err)
	assert.Equal(t, 2, stats.Players, "a refused guest is not stored")
}

func TestARatedGameNeedsBothHandlesUntilItStarts(t *testing.T) {
	h := parallel(t)
	asha, ravi := h.listedPlayer("Asha", "asha"), h.listedPlayer("Ravi", "ravi")
	without := func(p player, handle string, try func() response) response {
		h.askForHandle(p, "").ok()
		assert.Equal(t, "rated-opponent-needs-handle", because(try()))
		h.askForHandle(p, handle).ok()
		return try()
	}
	room := h.createGame(asha.Token, `{"rated":true,"turn_time":"1d","auto_start":false,"listed":true}`)
	without(asha, "asha", func() response { return h.post(room.path("/join"), ravi.Token, "") }).ok()
	without(ravi, "ravi", func() response { return h.post(room.path("/start"), asha.Token, "") }).ok()
	h.post(room.path("/resign"), asha.Token, "").ok()

	type terms struct{ Rated, Public, Takebacks bool }
	rematch := without(ravi, "ravi", func() response { return h.post(room.path("/rematch"), asha.Token, "") }).is(http.StatusCreated)
	assert.Equal(t, terms{Rated: true, Public: true}, decode[terms](rematch))
	assert.Equal(t, "active", h.post(room.path("/rematch"), ravi.Token, "").game().Status)
}

func TestARunningRatedOrTournamentGameIsNotReviewed(t *testing.T) {
	h := parallel(t)
	asha, l := h.listedPlayer("Asha", "asha"), h.startLadder(2)
	rated := h.ratedOpening(asha, h.listedPlayer("Ravi", "ravi"))
	for id, token := range map[string]string{rated.ID: asha.Token, l.begin(2, 1)[0]: l.p[2].Token} {
		path := "/v1/games/" + id
		for _, asker := range []string{token, l.organiser, anonymous} {
			h.get(path+"/review", asker).problem(http.StatusConflict, "game-not-over")
		}
		h.post(path+"/resign", token, "").ok()
		h.get(path+"/review", anonymous).ok()
	}
}
