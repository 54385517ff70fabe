package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const blocksPath = "/v1/me/blocks"

func (h *harness) block(token, ref string) response {
	h.t.Helper()
	return h.do(http.MethodPut, blocksPath+"/"+ref, token, "")
}

func (h *harness) unblock(token, ref string) response {
	h.t.Helper()
	return h.do(http.MethodDelete, blocksPath+"/"+ref, token, "")
}

func (h *harness) challenge(token, ref string) response {
	h.t.Helper()
	return h.post("/v1/games", token, object("variant", "bagh-chal", "opponent", ref))
}

func (h *harness) finishedGameBetween(creator, joiner player) table {
	h.t.Helper()
	g := h.startGameBetween(creator.Token, joiner.Token, "")
	g.act(joiner.Token, "resign", "").ok()
	return g
}

func TestBlocksAreListedAndLifted(t *testing.T) {
	h := parallel(t)
	asha, ravi, mina := h.player("Asha"), h.player("Ravi"), h.player("Mina")
	h.patch("/v1/me", ravi.Token, `{"handle":"ravi","bot":true}`).ok()
	for _, ref := range []string{"@Ravi", mina.ID, ravi.ID} {
		h.block(asha.Token, ref).is(204)
	}
	assert.Equal(t, [][]map[string]any{{{"id": mina.ID, "name": "Mina"}}, {{"id": ravi.ID, "name": "Ravi", "handle": "ravi", "bot": true}}},
		pages[map[string]any](h, blocksPath+"?limit=1", asha.Token))
	assert.Empty(t, list[player](h, blocksPath, ravi.Token))
	assert.Empty(t, list[logEntry](h, "/v1/me/events", ravi.Token), "he is not told")

	h.unblock(ravi.Token, asha.ID).is(204)
	h.challenge(ravi.Token, asha.ID).problem(403, "not-accepted")
	h.unblock(asha.Token, "@ravi").is(204)
	h.unblock(asha.Token, "@ravi").is(204)
	h.challenge(ravi.Token, asha.ID).is(201)
	assert.Equal(t, []player{{ID: mina.ID, Name: "Mina"}}, list[player](h, blocksPath, asha.Token))
}

func TestOnlyAnotherPersonCanBeBlocked(t *testing.T) {
	h := parallel(t)
	asha, gone := h.player("Asha"), h.player("Gone")
	h.patch("/v1/me", asha.Token, `{"handle":"asha"}`).ok()
	h.do(http.MethodDelete, "/v1/me", gone.Token, "").is(204)
	for ref, want := range map[string]string{
		asha.ID: "self-block", "@ASHA": "self-block", "computer-easy": "computer-block", gone.ID: "player-deleted", "mistyped": "no-such-player",
	} {
		assert.Equal(t, want, because(h.block(asha.Token, ref)), ref)
	}
	for _, ref := range []string{"mistyped", "@nobody", "@"} {
		h.block(asha.Token, ref).problem(404, "not-found")
		h.unblock(asha.Token, ref).problem(404, "not-found")
	}
	assert.Empty(t, list[player](h, blocksPath, asha.Token))
}

func TestABlockedPlayerGetsTheAnswerThatAnyoneMightGet(t *testing.T) {
	h := parallel(t)
	asha, ravi, hermit := h.player("Asha"), h.player("Ravi"), h.player("Hermit")
	h.patch("/v1/me", hermit.Token, `{"challenges":"nobody"}`).ok()
	usual := h.challenge(ravi.Token, hermit.ID).problem(403, "not-accepted")
	past, running := h.finishedGameBetween(asha, ravi), h.startGameBetween(asha.Token, ravi.Token, "")
	h.block(asha.Token, ravi.ID).is(204)

	approaches := func(from, to player) []response {
		listed, private := h.createGame(to.Token, `{"listed":true}`), h.createGame(to.Token, "")
		return []response{
			h.challenge(from.Token, to.ID),
			past.act(from.Token, "rematch", ""),
			h.post(listed.path("/join"), from.Token, ""),
			h.post(private.path("/join"), from.Token, object("invite", private.Invite)),
			h.post(private.path("/check-invite"), from.Token, object("invite", private.Invite)),
			past.act(from.Token, "messages", `{"text":"hi"}`),
			running.act(from.Token, "messages", `{"text":"hi"}`),
		}
	}
	for _, r := range approaches(ravi, asha) {
		got := r.problem(403, "not-accepted")
		got.RequestID = usual.RequestID
		assert.Equal(t, usual, got, r.request)
	}
	for _, r := range approaches(asha, ravi) {
		assert.Equal(t, "blocked-by-you", because(r.is(403)), r.request)
	}
	h.block(ravi.Token, asha.ID).is(204)
	assert.Equal(t, "blocked-by-you", because(h.challenge(ravi.Token, asha.ID)), "his own block tells him nothing of hers")

	running.act(ravi.Token, "join", "").ok() // the repeat of a join from before
	running.act(ravi.Token, "check-invite", "").is(204)
	assert.Equal(t, 2, running.play("c3", "a1-b1").Ply)
}

func TestABlockEndsWhatIsPendingBetweenTheTwo(t *testing.T) {
	h := parallel(t)
	asha, ravi, mina := h.player("Asha"), h.player("Ravi"), h.player("Mina")
	joined := func(host, guest player) game {
		return h.post(h.createGame(host.Token, `{"listed":true,"auto_start":false}`).path("/join"), guest.Token, "").game()
	}
	past := []table{h.finishedGameBetween(asha, ravi), h.finishedGameBetween(asha, ravi)}
	ended := []game{
		h.challenge(ravi.Token, asha.ID).game(), h.challenge(asha.Token, ravi.ID).game(), joined(asha, ravi),
		past[0].act(ravi.Token, "rematch", "").game(), past[1].act(asha.Token, "rematch", "").game(),
	}
	untouched := []game{
		h.startGameBetween(ravi.Token, asha.Token, "").game, h.createGame(asha.Token, ""), joined(asha, mina),
		h.challenge(mina.Token, asha.ID).game(), h.challenge(ravi.Token, mina.ID).game(),
	}
	his := joined(ravi, asha)
	h.block(asha.Token, ravi.ID).is(204)

	now := func(g game) game { return h.get(g.path(""), anonymous).game() }
	for i, g := range ended {
		assert.Equal(t, "cancelled", now(g).Status, i)
	}
	for i, g := range untouched {
		assert.Equal(t, g.Version, now(g).Version, i)
	}
	for _, g := range past {
		assert.Empty(t, now(g.game).RematchID)
	}
	assert.Equal(t, "game-declined", because(h.post(ended[0].path("/start"), ravi.Token, "")), "as after any decline")
	assert.Equal(t, mina.ID, h.post(his.path("/join"), mina.Token, "").game().Players[1].ID, "she left his room, which stays open")
}

func TestABlockHidesMessagesUntilItIsLifted(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		asha, ravi, mina := h.player("Asha"), h.player("Ravi"), h.player("Mina")
		g, past, other := h.startGameBetween(asha.Token, ravi.Token, ""), h.finishedGameBetween(ravi, asha), h.finishedGameBetween(asha, mina)
		say := func(in table, by player, texts ...string) {
			for _, text := range texts {
				in.act(by.Token, "messages", object("text", text)).is(201)
			}
		}
		texts := func(path string, reader player) (all []string) {
			for _, page := range pages[message](h, path+"?limit=1", reader.Token) {
				require.Len(t, page, 1, path)
				all = append(all, page[0].Text)
			}
			return strings.Fields(strings.Join(all, " ")) // other events have no text
		}
		unread := func(in table, reader player) int {
			players := decode[struct{ Players [2]struct{ Unread int } }](h.get(in.path(""), reader.Token).ok()).Players
			return players[0].Unread + players[1].Unread
		}
		before := g.view(anonymous).Version
		say(g, ravi, "r1", "r2", "r3")
		say(g, asha, "a1")
		say(past, ravi, "r4")
		say(other, mina, "m1")
		say(g, ravi, "r5")
		h.block(asha.Token, ravi.ID).is(204)

		for path, want := range map[string][]string{g.path("/messages"): {"a1"}, g.path("/events"): {"a1"}, "/v1/me/events": {"a1", "m1"}} {
			assert.Equal(t, want, texts(path, asha), path)
		}
		for _, paths := range [][2]string{{g.path("/stream"), g.path("/events")}, {"/v1/me/stream", "/v1/me/events"}} {
			want, stream := list[logEntry](h, paths[1], asha.Token), h.subscribe(paths[0], asha.Token, "")
			assert.Equal(t, want, stream.take(len(want)))
			stream.staysQuiet()
			stream.hangUp()
		}
		assert.Equal(t, []int{0, 0, 1, 1}, []int{unread(g, asha), unread(past, asha), unread(other, asha), unread(g, ravi)})
		all := []string{"r1", "r2", "r3", "a1", "r5"}
		assert.Equal(t, all, texts(g.path("/messages"), ravi))
		assert.Equal(t, before, g.view(anonymous).Version, "nothing shows him the block")

		h.unblock(asha.Token, ravi.ID).is(204)
		assert.Equal(t, all, texts(g.path("/messages"), asha))
	})
}

func TestChallengesNarrowsWhoMayAsk(t *testing.T) {
	h := parallel(t)
	asha, ravi, waiting := h.player("Asha"), h.player("Ravi"), h.player("Waiting")
	past, offered := h.finishedGameBetween(ravi, asha), h.finishedGameBetween(asha, ravi)
	earlier := h.challenge(waiting.Token, asha.ID).game()

	h.patch("/v1/me", asha.Token, `{"challenges":"known"}`).ok()
	h.challenge(anonymous, asha.ID).problem(403, "not-accepted")
	h.challenge(waiting.Token, asha.ID).problem(403, "not-accepted")
	h.challenge(ravi.Token, asha.ID).is(201)
	h.post(earlier.path("/join"), asha.Token, "").ok()
	h.post(earlier.path("/abort"), asha.Token, "").ok()
	h.challenge(waiting.Token, asha.ID).problem(403, "not-accepted")

	h.patch("/v1/me", asha.Token, `{"challenges":"nobody"}`).ok()
	h.challenge(ravi.Token, asha.ID).problem(403, "not-accepted")
	past.act(ravi.Token, "rematch", "").problem(403, "not-accepted")
	assert.Empty(t, past.view(anonymous).RematchID)

	// What she asks for herself is hers to ask.
	offered.act(asha.Token, "rematch", "").is(201)
	assert.Equal(t, "active", offered.act(ravi.Token, "rematch", "").game().Status)
	h.post(h.challenge(asha.Token, ravi.ID).game().path("/join"), ravi.Token, "").ok()
	h.post(h.createGame(asha.Token, `{"listed":true}`).path("/join"), anonymous, "").ok()
	past.act(ravi.Token, "messages", `{"text":"hi"}`).is(201)
}

func TestAnOpponentIsNamedByHandle(t *testing.T) {
	h := parallel(t)
	asha := h.player("Asha")
	h.patch("/v1/me", asha.Token, `{"handle":"asha"}`).ok()
	assert.Equal(t, asha.ID, h.challenge(anonymous, " @Asha ").game().Opponent.ID)
	assert.Equal(t, "self-challenge", because(h.challenge(asha.Token, "@asha")))
	for _, ref := range []string{"@", "@nobody", "asha", "@@asha", "@asha\x00"} {
		h.challenge(anonymous, ref).invalid("/opponent")
	}
}
