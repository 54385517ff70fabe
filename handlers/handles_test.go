package handlers_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
)

type identity struct {
	ID, Name, Handle, Challenges string
	Bot                          bool
}

func (h *harness) askForHandle(p player, handle string) response {
	h.t.Helper()
	return h.patch("/v1/me", p.Token, object("handle", handle))
}

func (h *harness) listedPlayer(name, handle string) player {
	h.t.Helper()
	p := h.player(name)
	h.askForHandle(p, handle).ok()
	return p
}

func TestAPlayerChangesOnlyWhatTheyName(t *testing.T) {
	h := parallel(t)
	p := h.player("Asha")
	want := identity{ID: p.ID, Name: "Asha", Challenges: "anyone"}
	for _, step := range []struct {
		body   string
		change func()
	}{
		{`{"handle":"@Asha-7"}`, func() { want.Handle = "asha-7" }},
		{`{"challenges":"known"}`, func() { want.Challenges = "known" }},
		{`{"bot":true,"name":"Rai"}`, func() { want.Bot, want.Name = true, "Rai" }},
		{`{"handle":"ASHA-7"}`, func() {}},
		{`{"handle":"","bot":false}`, func() { want.Handle, want.Bot = "", false }},
	} {
		step.change()
		assert.Equal(t, want, decode[identity](h.patch("/v1/me", p.Token, step.body).ok()), step.body)
		assert.Equal(t, want, decode[identity](h.get("/v1/me", p.Token).ok()), step.body)
	}
}

func TestARefusedChangeToAPlayerChangesNothing(t *testing.T) {
	h := parallel(t)
	p := h.listedPlayer("Asha", "asha")
	h.listedPlayer("Bina", "bina")
	before := h.get("/v1/me", p.Token).body

	h.patch("/v1/me", p.Token, `{}`).invalid("/name")
	h.patch("/v1/me", p.Token, `{"name":"","handle":"x","challenges":"friends","bot":true}`).invalid("/name", "/handle", "/challenges")
	for _, handle := range []string{"ab", "@", "@@asha", "a_b", "a b", " abc", "abc\n", "बाघचाल", "\u212aid", "abcdefghij0123456789x"} {
		assert.Equal(t, "handle-malformed max=20 min=3", because(h.askForHandle(p, handle)), handle)
	}
	h.patch("/v1/me", p.Token, `{"name":"Rai","handle":"BINA"}`).problem(409, "handle-taken")
	phone := h.createToken(p.Token, "").Token
	h.patch("/v1/me", phone, `{"name":"Rai","handle":""}`).problem(403, "insufficient-scope")

	assert.Equal(t, before, h.get("/v1/me", p.Token).body)
	h.patch("/v1/me", phone, `{"name":"Rai","challenges":"nobody","bot":true}`).ok()
}

func TestNobodyPassesForTheServer(t *testing.T) {
	h := parallel(t)
	p := h.player("Asha")
	for _, handle := range []string{
		"computer", "Computer-Hard", "c0mputer", "cornputer", "computer-2", "deleted", "deleted-player", "de1eted-p1ayer",
		"admin", "adm1n", "4dmin", "a-d-m-i-n", "admin42", "42admin", "real-admin", "the-moderator", "0perator", "tigergoat", "tiger-goat", "tigergoat-team", "support",
	} {
		assert.Equal(t, "handle-reserved", because(h.askForHandle(p, handle)), handle)
	}
	for _, name := range []string{"Admin", "Аdmin", "@admin", "The Operator", "[moderator]", "Site admins", "tigergoat staff", "Computer",
		"Operator 1", "Admin (official)", "Operator of this server", "Tigergoat", "Computer (expert)", "Deleted player 2"} {
		assert.Equal(t, "name-reserved", because(h.patch("/v1/me", p.Token, object("name", name))), name)
	}
	for _, handle := range []string{"badminton", "tiger", "goat-support", "cooperator", "007", "abcdefghij0123456789"} {
		h.listedPlayer("Asha", handle)
	}
	for _, name := range []string{"Badminton", "Tigers & Goats", "Smooth Operator", "Root", "Deleted scenes"} {
		h.player(name)
	}
}

func TestAHandleRestsForThirtyDays(t *testing.T) {
	h := parallel(t)
	owner, other := h.listedPlayer("Asha", "asha"), h.player("Bina")
	h.askForHandle(owner, "rai").ok()
	h.get("/v1/players/@asha", anonymous).problem(404, "not-found")
	h.advance(29 * day)
	h.askForHandle(owner, "asha").ok()
	h.askForHandle(owner, "").ok()

	h.advance(30*day - time.Millisecond)
	h.restart()
	assert.Equal(t, "handle-resting days=30", because(h.askForHandle(other, "Asha").is(409)), "the rest began anew")
	h.advance(time.Millisecond)
	h.askForHandle(other, "asha").ok()
	h.askForHandle(other, "").ok()
	h.askForHandle(owner, "asha").problem(409, "handle-taken")
}

func TestNobodyHoardsHandles(t *testing.T) {
	h := parallel(t)
	p := h.listedPlayer("Asha", "one")
	for _, handle := range []string{"two", "three", "four"} {
		h.askForHandle(p, handle).ok()
	}
	assert.Equal(t, "too-many-handles days=30 limit=3", because(h.askForHandle(p, "five").is(409)))
	h.askForHandle(p, "").ok()
	h.askForHandle(p, "five").is(409)
	h.askForHandle(p, "one").ok()
	h.advance(30 * day)
	h.askForHandle(p, "five").ok()
}

func TestAHandleThatTheOperatorTookAwayIsNotTakenBack(t *testing.T) {
	h := parallel(t)
	p := h.listedPlayer("Asha", "rude")
	require.NoError(t, h.store.Write(t.Context(), func(tx *models.Tx) error {
		_, err := tx.UpdatePlayer(p.ID, models.PlayerChange{Handle: new(""), Imposed: true})
		return err
	}))
	h.askForHandle(p, "rude").problem(409, "handle-taken")
}

func TestOneOfManyGetsAHandle(t *testing.T) {
	h := parallel(t)
	statuses := make([]int, 6)
	var racing sync.WaitGroup
	start := make(chan struct{})
	for i := range statuses {
		p := h.player(fmt.Sprint("Player ", i))
		racing.Go(func() {
			<-start
			statuses[i] = h.askForHandle(p, "asha").status
		})
	}
	close(start)
	racing.Wait()
	assert.ElementsMatch(t, []int{200, 409, 409, 409, 409, 409}, statuses)
}

func TestAHandleShowsInGames(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	version := g.Version
	for _, body := range []string{`{"handle":"asha"}`, `{"bot":true}`} {
		h.patch("/v1/me", g.goats, body).ok()
		version++
		assert.Equal(t, version, g.view(anonymous).Version, body)
	}
	h.patch("/v1/me", g.goats, `{"challenges":"nobody","handle":"asha"}`).ok()
	assert.Equal(t, version, g.view(anonymous).Version, "games show neither")
	shown := decode[struct{ Players []identity }](h.get(g.path(""), anonymous)).Players[0]
	assert.Equal(t, identity{ID: g.Players[0].ID, Name: g.Players[0].Name, Handle: "asha", Bot: true}, shown)
}

func TestAListedPlayerPaysForTheirSearchKeys(t *testing.T) {
	h := parallel(t, withServer(func(o *handlers.Options) { o.RateLimit = 1 }))
	guest, listed := h.player("Asha"), h.listedPlayer("Bina", "bina")
	for _, name := range []string{"One", "Two", "Three"} {
		h.patch("/v1/me", guest.Token, object("name", name)).ok()
	}
	h.patch("/v1/me", listed.Token, `{"name":"One"}`).is(http.StatusTooManyRequests)
	assert.Equal(t, "Bina", decode[identity](h.get("/v1/players/@bina", anonymous).ok()).Name)
}
