package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
)

// refusedFor checks the status and the cause of a refusal.
func (r response) refusedFor(status int, cause string) {
	r.t.Helper()
	assert.Equal(r.t, cause, decode[problem](r.is(status)).Cause, "%s", r)
}

func (c cup) change(body string) response {
	c.h.t.Helper()
	return c.h.patch(c.path(""), c.organiser, body)
}

func (c cup) callOff() response {
	c.h.t.Helper()
	return c.h.do(http.MethodDelete, c.path(""), c.organiser, "")
}

func TestAGuestOrganisesAndOnlyTheySeeTheInvite(t *testing.T) {
	h := parallel(t)
	body, key := h.tournamentBody(`{"organiser_name":"Teacher"}`), withKey("5f0c1d6e-8a55-4b5e-9f0e-3a1b7c2d9e44")
	first := h.post("/v1/tournaments", anonymous, body, key).is(201)
	assertReplay(t, first, h.post("/v1/tournaments", anonymous, body, key))
	made := decode[tournamentView](first)
	c := cup{made, h, made.Token}
	assert.Equal(t, c.path(""), first.header.Get("Location"))
	assert.Equal(t, []any{"open", "Teacher", 0, 20, c.URL + "#" + c.Invite}, []any{c.Status, c.Organiser.Name, c.PlayerCount, c.MaxPlayers, c.InviteURL})
	made.Token = ""
	assert.Equal(t, made, c.view(c.organiser))

	entrant := c.enter(1)[0]
	readOnly := decode[accessToken](h.post("/v1/me/tokens", c.organiser, `{"read_only":true}`).is(201)).Token
	for _, token := range []string{anonymous, entrant.Token, readOnly} {
		assert.NotContains(t, h.get(c.path(""), token).ok().body, c.Invite)
	}
	h.patch(c.path(""), entrant.Token, `{"listed":true}`).refusedFor(403, "not-the-organiser")
	h.do(http.MethodDelete, c.path(""), entrant.Token, "").refusedFor(403, "not-the-organiser")
	assert.Equal(t, []string{"leave"}, c.view(entrant.Token).YourActions)
	assert.Equal(t, "open", c.join(c.organiser).tournament().Status)
	assert.Equal(t, []string{"leave", "edit", "start", "cancel", "remove"}, c.view(c.organiser).YourActions)
	assert.NotContains(t, h.log.String(), c.Invite)
}

func TestTournamentSettingsAsPeopleTypeThem(t *testing.T) {
	h := parallel(t)
	c := h.createTournament(anonymous, `{"name":"  बाघचाल  ","format":"Round Robin","variant":"Bagh Chal","turn_time":"2 days","starts_at":""}`)
	assert.Equal(t, []any{"बाघचाल", "round-robin", true}, []any{c.Name, c.Format, c.StartsAt.IsZero()})
	for _, typed := range []string{
		"2027-01-09T10:00:00.000Z", " 2027-01-09t10:00z", "2027-01-09 15:45 +05:45", "2027-01-09 05:00:00-0500", "2027-01-09 11:00+01",
		"2027-01-09 10:00 UTC", "2027-01-09 10:00 GMT", "2027-01-09 05:00 −05:00",
	} {
		assert.Equal(t, time.Date(2027, 1, 9, 10, 0, 0, 0, time.UTC), c.change(object("starts_at", typed)).tournament().StartsAt, typed)
	}
	assert.Equal(t, c.Version+1, c.view(anonymous).Version, "the same time again is no change")
	assert.Contains(t, c.change(`{"starts_at":"2027-01-09T10:00"}`).problem(422, "invalid-request").Detail, "no time zone")
}

func TestBadTournamentSettingsAreNamedAndMakeNothing(t *testing.T) {
	h := parallel(t)
	token := h.player("Teacher").Token
	for body, blamed := range map[string]string{
		`{"name":" "}`: "/name", `{"name":"a\nb"}`: "/name", object("name", strings.Repeat("é", 81)): "/name",
		`{"format":"knockout","max_players":1}`:                            "/format /max_players",
		`{"variant":"chess"}`:                                              "/variant",
		`{"turn_time":"none"}`:                                             "/turn_time",
		`{"rounds":3}`:                                                     "/rounds",
		`{"format":"swiss","rounds":21}`:                                   "/rounds",
		`{"format":"swiss","rounds":-1}`:                                   "/rounds",
		`{"format":"ladder","group_size":4}`:                               "/group_size",
		`{"group_size":2}`:                                                 "/group_size",
		`{"max_players":21}`:                                               "/max_players",
		`{"format":"swiss","max_players":501}`:                             "/max_players",
		`{"starts_at":"09/01/2027 10:00"}`:                                 "/starts_at",
		`{"starts_at":"2027-02-30T10:00Z"}`:                                "/starts_at",
		`{"starts_at":"2027-01-01T10:00Z"}`:                                "/starts_at",
		`{"starts_at":"2027-04-01T10:01Z"}`:                                "/starts_at",
		`{"rated":true,"variant":"puli-meka","rules":{"multi_jump":true}}`: "/rules",
		`{"organiser_name":""}`:                                            "/organiser_name",
	} {
		h.post("/v1/tournaments", token, h.tournamentBody(body)).invalid(strings.Fields(blamed)...)
	}
	h.post("/v1/tournaments", token, `{"name":"Cup","format":"swiss","variant":"bagh-chal"}`).invalid("/turn_time")
	assert.Empty(t, list[tournamentView](h, "/v1/me/tournaments", token))
}

func TestSettingsChangeUntilTheStart(t *testing.T) {
	h := parallel(t)
	c := h.createTournament(anonymous, `{"starts_at":"2027-01-02T10:00Z"}`)
	c.enter(3)
	c.change(`{"name":"Lost","max_players":2}`).invalid("/max_players")
	c.change(`{"turn_time":"1h"}`).invalid("/turn_time")
	split := c.change(`{"group_size":4,"starts_at":""}`).tournament()
	assert.Equal(t, []any{"Winter cup", 500, true}, []any{split.Name, split.MaxPlayers, split.StartsAt.IsZero()})
	assert.Equal(t, 20, c.change(`{"group_size":0}`).tournament().MaxPlayers)
	h.advance(2 * day)
	require.NoError(t, h.store.Direct(t.Context(), c.ID))
	assert.Equal(t, "open", c.view(anonymous).Status, "the start time was taken back")

	c.act(c.organiser, "start", "").ok()
	c.change(`{"max_players":10}`).refusedFor(409, "tournament-terms-fixed")
	renamed := c.change(`{"name":"Spring cup","listed":true,"max_players":20}`).tournament()
	assert.Equal(t, []any{"Spring cup", true}, []any{renamed.Name, renamed.Listed})
	assert.Equal(t, renamed, c.view(c.organiser))
	c.join(anonymous).refusedFor(409, "tournament-started")
	c.callOff().is(204)
	c.callOff().is(204)
	c.join(anonymous).refusedFor(409, "tournament-over")
}

func TestJoiningMakesOneGuestAndOneEntry(t *testing.T) {
	h := parallel(t)
	c := h.createTournament(anonymous, `{"max_players":2}`)
	c.act(anonymous, "join", "").refusedFor(403, "tournament-invite-missing")
	c.act(anonymous, "join", object("invite", h.createTournament(c.organiser, "").Invite)).refusedFor(403, "tournament-invite-wrong")
	c.act(anonymous, "join", object("invite", c.Invite, "name", "\u200b")).invalid("/name")

	body, key := object("invite", " "+strings.ToUpper(c.InviteURL)+"\n", "name", "Stripes"), withKey("0b6f7c52-1d0a-4c4e-8f59-6d2e9a7b3c11")
	first := c.act(anonymous, "join", body, key)
	joined := first.tournament()
	assert.Equal(t, []any{"playing", 1, ""}, []any{joined.YourStatus, joined.PlayerCount, joined.Invite})
	assert.Equal(t, "Stripes", decode[player](h.get("/v1/me", joined.Token).ok()).Name)
	last := c.join(anonymous).tournament()
	c.join(anonymous).refusedFor(409, "tournament-full")

	assertReplay(t, first, c.act(anonymous, "join", body, key))
	again := c.act(joined.Token, "join", "").tournament()
	assert.Equal(t, []any{last.Version, 2, ""}, []any{again.Version, again.PlayerCount, again.Token})
	c.act(last.Token, "leave", "").ok()
	assert.Len(t, c.standings(anonymous), 1)
	assert.Equal(t, 2, c.join(last.Token).tournament().PlayerCount)
}

func TestWhoMayJoinATournament(t *testing.T) {
	h := parallel(t)
	bot, blocked, known := h.listedPlayer("Engine", "engine"), h.player("Blocked"), h.listedPlayer("Stripes", "stripes")
	h.patch("/v1/me", bot.Token, `{"bot":true}`).ok()
	plain := h.createTournament(anonymous, `{"listed":true}`)
	rated := h.createTournament(plain.organiser, `{"rated":true,"bots":true}`)
	h.block(plain.organiser, blocked.ID).is(204)

	plain.act(anonymous, "join", "").ok()
	plain.join(bot.Token).refusedFor(403, "tournament-without-bots")
	plain.join(blocked.Token).refusedFor(403, "entry-not-accepted")
	rated.join(anonymous).refusedFor(422, "rated-tournament-needs-handle")
	rated.join(plain.organiser).refusedFor(422, "rated-tournament-needs-handle")
	rated.join(bot.Token).ok()
	assert.Equal(t, 2, rated.join(known.Token).tournament().PlayerCount)
}

func TestOrganisersAndPlayersHaveSoManyTournaments(t *testing.T) {
	h := parallel(t)
	keen := h.player("Keen").Token
	var c cup
	for i := range models.MaxEntries {
		if i%models.MaxOrganised == 0 {
			c.organiser = anonymous
		}
		c = h.createTournament(c.organiser, "")
		c.join(keen).ok()
	}
	h.post("/v1/tournaments", c.organiser, h.tournamentBody("")).refusedFor(409, "too-many-tournaments")
	another := h.createTournament(anonymous, "")
	another.join(keen).refusedFor(409, "too-many-entries")
	c.callOff().is(204)
	h.createTournament(c.organiser, "")
	another.join(keen).ok()
}

func TestAClassBehindOneAddressJoinsAtOnceAndFollows(t *testing.T) {
	h := parallel(t, usualRate)
	const places, pupils = 36, 40
	c := h.createTournament(anonymous, object("format", "swiss", "max_players", places))
	answers := make([]response, pupils)
	var class sync.WaitGroup
	for i := range answers {
		class.Go(func() {
			assert.Equal(t, 200, h.get(c.path(""), anonymous).status)
			answers[i] = c.act(anonymous, "join", object("invite", c.Invite), withKey(fmt.Sprintf("0b6f7c52-1d0a-4c4e-8f59-%012d", i)))
		})
	}
	class.Wait()
	c.act(c.organiser, "start", "").ok()
	late := 0
	for _, answer := range answers {
		if answer.status != 200 {
			answer.refusedFor(409, "tournament-full")
			late++
			continue
		}
		token := answer.tournament().Token
		assert.Equal(t, "playing", c.view(token).YourStatus)
		assert.Len(t, list[game](h, "/v1/me/games?tournament="+c.ID, token), 2)
	}
	assert.Equal(t, pupils-places, late)
	assert.Len(t, c.standings(anonymous), places)
}

func TestATournamentThatNeverStartsIsCancelledAndThenDeleted(t *testing.T) {
	h := parallel(t)
	idle, played := h.createTournament(anonymous, ""), h.createTournament(anonymous, "")
	entrant := idle.enter(2)[0]
	played.enter(2)
	played.act(played.organiser, "start", "").ok()
	played.callOff().is(204)
	after := func(wait time.Duration) response {
		h.advance(wait)
		require.NoError(t, h.store.Direct(t.Context(), idle.ID))
		require.NoError(t, h.store.CleanUp(t.Context()))
		return h.get(idle.path(""), anonymous)
	}
	assert.Equal(t, "open", after(90*day-time.Second).tournament().Status)
	assert.Equal(t, "expired", after(time.Second).tournament().CancelReason)
	after(30*day - time.Second).ok()
	after(time.Second).refusedFor(404, "no-such-tournament")
	assert.Empty(t, list[tournamentView](h, "/v1/me/tournaments", entrant.Token))
	assert.Len(t, played.games(""), 2, "one that has games stays")
	h.passesCheck()
}
