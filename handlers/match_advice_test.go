package handlers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheEnginesRefusalsComeWithAdviceForTheAPI(t *testing.T) {
	h := parallel(t)
	g, stranger := h.startGame(""), h.player("Stranger")
	full := h.createGame(anonymous, `{"auto_start":false}`)
	h.post(full.path("/join"), anonymous, object("invite", full.Invite)).ok()
	create := func(pairs ...any) response {
		return h.post("/v1/games", anonymous, object(append(pairs, "variant", "bagh-chal")...))
	}
	replay := func(record string, pairs ...any) response {
		return h.post("/v1/replay", anonymous, object(append(pairs, "record", record)...))
	}
	for advice, refused := range map[string]response{
		"game; use the token with which you created or joined it":         g.move(stranger.Token, "c3"),
		"started; its creator starts it with POST " + full.path("/start"): h.post(full.path("/resign"), full.Token, ""),
		`on offer; send {"action": "offer"} to propose one`:               g.act(g.goats, "draw", `{"action":"accept"}`),
		`takeback; send {"action": "offer"} to ask for one yourself`:      g.takeback(g.goats, "accept"),
		`invite; ask its creator for it, and send {"invite": "…"}`:        h.post(h.createGame(anonymous, "").path("/join"), anonymous, ""),
		"one player; if that is you, send your token":                     h.post(h.createGame(anonymous, object("opponent", stranger.ID)).path("/join"), anonymous, ""),
		`send "computer" with its level in place of opponent`:             create("opponent", "computer-easy"),
		"anyone; leave out listed or opponent":                            create("opponent", stranger.ID, "listed", true),
		"at once; leave out opponent, listed and auto_start":              create("computer", "easy", "listed", true),
		"a handle; choose one with PATCH /v1/me, and send your token":     create("rated", true, "turn_time", "1d"),
		"handles; choose one with PATCH /v1/me, then join":                h.createTournament(anonymous, `{"rated":true}`).join(anonymous),
		"which game it is; give variant":                                  replay("c3"),
		"2 games; choose one by adding ?game=N to the address":            replay(`c3 [Event "next"]`),
		"says bagh-chal; leave variant out":                               replay(`[Variant "puli-meka"]`, "variant", "bagh-chal"),
		": write it as in the API's rules":                                replay(`[MultiJump "perhaps"] c3`),
	} {
		assert.Contains(t, decode[struct{ Detail string }](refused).Detail, advice)
	}
}
