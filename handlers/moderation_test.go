package handlers_test

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/admin"
)

const moderatorToken = "the-token-of-the-operator-of-this-server"

var moderated = withServer(func(o *handlers.Options) { o.AdminToken = moderatorToken })

type (
	dossier struct {
		ID, Name, Handle string
		Banned, Deleted  bool
		Record           []struct{ Wins, Draws, Losses int }
		OpenReports      int `json:"open_reports"`
	}

	loggedAction struct {
		Action, Detail, Note string
		Player               player
		GameID               string `json:"game_id"`
		ReportID             string `json:"report_id"`
	}

	toldEvent struct {
		Type, Note string
		ReportID   string `json:"report_id"`
	}
)

// moderate posts to a route under /v1/admin. The note is "Why." unless the fields have another.
func (h *harness) moderate(path string, fields ...any) response {
	h.t.Helper()
	return h.post("/v1/admin"+path, moderatorToken, object(append([]any{"note", "Why."}, fields...)...))
}

func (h *harness) dossierOf(ref string) dossier {
	h.t.Helper()
	return decode[dossier](h.get("/v1/admin/players/"+ref, moderatorToken).ok())
}

func (h *harness) loggedActions(query string) (actions []string) {
	h.t.Helper()
	for _, e := range list[loggedAction](h, "/v1/admin/log"+query, moderatorToken) {
		actions = append(actions, e.Action)
	}
	return actions
}

func (h *harness) toldTo(token string) []toldEvent {
	h.t.Helper()
	return list[toldEvent](h, "/v1/me/inbox", token)
}

func (h *harness) passesCheck() {
	h.t.Helper()
	inspector, err := admin.Inspect(h.database)
	require.NoError(h.t, err)
	defer func() { assert.NoError(h.t, inspector.Close()) }()
	seen, err := inspector.Check(h.t.Context(), admin.CheckObserver{
		Damage: func(d admin.Damage) { h.t.Errorf("check found: %+v", d) }, Progress: func(_, _ int64) {},
	})
	require.NoError(h.t, err)
	require.NotZero(h.t, seen.Games)
}

func TestAdminRoutesDoNotExistWithoutAToken(t *testing.T) {
	h := parallel(t)
	asha := h.player("Asha")
	for _, token := range []string{anonymous, asha.Token, moderatorToken} {
		h.get("/v1/admin/stats", token).problem(404, "not-found")
		h.post("/v1/admin/players/"+asha.ID+"/ban", token, object("note", "Why.")).problem(404, "not-found")
	}
	h.get("/v1/me", asha.Token).ok()
}

func TestOnlyTheWholeAdminTokenOpensAndNoneIsLogged(t *testing.T) {
	h := parallel(t, moderated)
	h.get("/v1/admin/stats", moderatorToken).ok()
	h.get("/v1/admin/stats", h.player("Asha").Token).problem(403, "insufficient-scope")
	for _, token := range []string{anonymous, moderatorToken[:len(moderatorToken)-1], moderatorToken + "x", strings.ToUpper(moderatorToken)} {
		h.get("/v1/admin/stats", token).problem(401, "unauthenticated")
	}
	h.get("/v1/me", moderatorToken).problem(401, "unauthenticated")
	h.get("/v1/admin/stats?token="+moderatorToken, anonymous).is(401)
	assert.Contains(t, h.log.String(), "/v1/admin/stats")
	assert.NotContains(t, strings.ToLower(h.log.String()), moderatorToken[:20])
}

func TestWrongAdminTokensAreRateLimited(t *testing.T) {
	h := parallel(t, moderated, usualRate, behindProxy)
	guesser, asha := from("198.51.100.7"), h.player("Asha")
	for range 20 {
		h.get("/v1/admin/stats", moderatorToken, guesser).ok()
		h.get("/v1/admin/stats", "wrong", guesser).is(401)
	}
	for _, token := range []string{"wrong", moderatorToken} {
		refused := h.get("/v1/admin/stats", token, guesser)
		refused.problem(429, "rate-limited")
		assert.Equal(t, "3", refused.header.Get("Retry-After"))
	}
	h.get("/v1/me", asha.Token, guesser).ok()
	h.get("/v1/admin/stats", moderatorToken, from("198.51.100.8")).ok()
	h.advance(4 * time.Second)
	h.get("/v1/admin/stats", moderatorToken, guesser).ok()
}

func TestTheOperatorIsOutsideTheRequestRates(t *testing.T) {
	h := parallel(t, moderated, oneASecond)
	h.exhaust(anonymous)
	for range 2 * burst {
		h.get("/v1/admin/stats", moderatorToken).ok()
	}
}

func TestABanClosesRoomsAndForfeitsGamesAndUnbanGivesBackTheIdentity(t *testing.T) {
	h := parallel(t, moderated)
	pest, asha := h.listedPlayer("Pest", "pest"), h.player("Asha")
	widget := h.createToken(pest.Token, `{"read_only":true}`)
	running, past := h.startGameBetween(pest.Token, asha.Token, ""), h.startGameBetween(pest.Token, asha.Token, "")
	past.act(asha.Token, "resign", "").ok()
	closed := []game{h.createGame(pest.Token, `{"listed":true}`), h.challenge(pest.Token, asha.ID).game(), h.challenge(asha.Token, "@pest").game()}
	joined := h.createGame(asha.Token, `{"auto_start":false}`)
	h.post(joined.path("/join"), pest.Token, object("invite", joined.Invite)).ok()

	for range 2 {
		assert.True(t, decode[dossier](h.moderate("/players/@Pest/ban").ok()).Banned)
	}
	for _, token := range []string{pest.Token, widget.Token} {
		h.get("/v1/me", token).problem(403, "banned")
		h.get(running.path(""), token).problem(403, "banned")
		h.post("/v1/games", token, object("variant", "bagh-chal")).problem(403, "banned")
	}
	assert.Equal(t, result{"tigers", "forfeit"}, running.view(asha.Token).Result)
	assert.Equal(t, 2, h.countEvents(asha.Token)["game.finished"])
	assert.Equal(t, "goats", past.view(asha.Token).Result.Winner)
	for _, room := range closed {
		assert.Equal(t, "cancelled", h.get(room.path(""), anonymous).game().Status)
	}
	reopened := h.get(joined.path(""), asha.Token).game()
	assert.Equal(t, "waiting", reopened.Status)
	assert.Len(t, reopened.Players, 1)
	assert.Empty(t, h.gameIDs("/v1/games", anonymous))
	assert.Empty(t, h.searchFor("pest"))
	h.get("/v1/players/@pest", anonymous).is(404)
	h.challenge(asha.Token, pest.ID).is(422)
	h.askForHandle(asha, "pest").problem(409, "handle-taken")
	h.passesCheck()

	h.restart()
	h.get("/v1/me", pest.Token).problem(403, "banned")
	for range 2 {
		assert.False(t, decode[dossier](h.moderate("/players/@pest/unban").ok()).Banned)
	}
	assert.Equal(t, "pest", decode[dossier](h.get("/v1/me", widget.Token).ok()).Handle)
	assert.Equal(t, []string{"pest"}, h.searchFor("pest"))
	assert.Equal(t, "forfeit", running.view(pest.Token).Result.Reason)
	h.challenge(pest.Token, asha.ID).is(201)
	assert.Equal(t, []string{"unban", "ban"}, h.loggedActions(""))
	assert.Equal(t, []toldEvent{{Type: "player.unbanned"}}, h.toldTo(pest.Token))
}

func TestABanEndsStreamsAndLongPollsAtOnce(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		pest, others := h.player("Pest"), h.startGame("")
		own := h.startGameBetween(anonymous, pest.Token, "")
		var streams []*eventSource
		for _, path := range []string{"/v1/me/stream", "/v1/me/inbox/stream", own.path("/stream"), others.path("/stream")} {
			streams = append(streams, h.subscribe(path+"?after=now", pest.Token, ""))
		}
		polls := []poll{h.hold(own.path("/wait"), pest.Token), h.hold(others.path("/wait"), pest.Token)}
		opponent := h.subscribe("/v1/me/stream?after=now", own.goats, "")

		h.moderate("/players/" + pest.ID + "/ban").ok()
		for _, s := range streams {
			s.endsAtOnce()
		}
		for _, p := range polls {
			p.released().problem(403, "banned")
		}
		assert.Equal(t, "forfeit", opponent.take(1)[0].Reason)
		h.get("/v1/me/stream", pest.Token).problem(403, "banned")
		assert.NotContains(t, h.log.String(), "ERROR")
	}, moderated)
}

func TestABanReachesAnotherServer(t *testing.T) {
	h := parallel(t, moderated, onPostgres)
	peer := &harness{t: t, database: h.database, storeOptions: h.storeOptions, serverOptions: h.serverOptions}
	peer.open()
	ctx, stop := context.WithCancel(t.Context())
	var background sync.WaitGroup
	defer func() {
		stop()
		background.Wait()
		assert.NoError(t, peer.store.Close())
	}()
	listening := make(chan struct{})
	background.Go(func() { _ = peer.store.Listen(ctx, func() { close(listening) }) })
	<-listening

	pest, others := h.player("Pest"), h.startGame("")
	polled := make(chan response, 1)
	background.Go(func() { polled <- peer.get(others.path("/wait?seconds=10"), pest.Token) })
	stream := peer.subscribe(others.path("/stream?after=now"), pest.Token, "")
	peer.get("/v1/me", pest.Token).ok()

	began := time.Now()
	h.moderate("/players/" + pest.ID + "/ban").ok()
	peer.get("/v1/me", pest.Token).problem(403, "banned")
	require.NoError(t, stream.conn.SetReadDeadline(began.Add(10*time.Second)), "sooner than a keep-alive would notice")
	_, err := stream.body.ReadByte()
	require.ErrorIs(t, err, io.EOF)
	(<-polled).problem(403, "banned")
	t.Logf("the ban took hold in %v", time.Since(began))

	h.moderate("/players/" + pest.ID + "/unban").ok()
	peer.get("/v1/me", pest.Token).ok()
}

func TestNoRoomOutlivesABanThatItRaced(t *testing.T) {
	h := parallel(t, moderated)
	pest := h.player("Pest")
	answers := race(12, func(i int) response {
		if i == 6 {
			return h.moderate("/players/" + pest.ID + "/ban")
		}
		return h.post("/v1/games", pest.Token, object("variant", "bagh-chal", "listed", true))
	})
	assert.Len(t, answers[200], 1)
	assert.Len(t, slices.Concat(answers[201], answers[403]), 11)
	assert.Empty(t, h.gameIDs("/v1/games", anonymous))
}

func TestABannedPlayerKeepsTheirCodesForAfterTheBan(t *testing.T) {
	h := withMail(t, moderated)
	asha := h.subscriber("Asha", ashasAddress)
	codes := []string{h.signInCode(ashasAddress), decode[struct{ Code string }](h.moderate("/players/" + asha.ID + "/recovery").is(201)).Code}
	h.moderate("/players/" + asha.ID + "/ban").ok()
	for _, code := range codes {
		h.redeem(code).problem(403, "banned")
	}
	h.moderate("/players/" + asha.ID + "/unban").ok()
	for _, code := range codes {
		assert.Equal(t, asha.ID, decode[player](h.redeem(code).is(201)).ID)
	}
}

func TestTheOperatorRenames(t *testing.T) {
	h := parallel(t, moderated)
	rude := h.listedPlayer("Rude", "rude")
	h.listedPlayer("Asha", "asha")
	g, path := h.startGameBetween(rude.Token, anonymous, ""), "/players/"+rude.ID+"/rename"
	h.moderate(path).invalid("/name")
	h.moderate(path, "name", " ", "handle", "a b").invalid("/name", "/handle")
	h.moderate(path, "name", "Calm", "handle", "asha").problem(409, "handle-taken")
	assert.Equal(t, "Rude", h.dossierOf("@rude").Name)

	for range 2 {
		assert.Equal(t, dossier{ID: rude.ID, Name: "Calm", Record: h.dossierOf(rude.ID).Record}, decode[dossier](h.moderate(path, "name", "Calm", "handle", "").ok()))
	}
	seen := g.view(g.tigers)
	assert.Equal(t, "Calm", seen.Players[0].Name)
	assert.Greater(t, seen.Version, g.Version)
	assert.Empty(t, h.searchFor("rude"))
	h.askForHandle(rude, "rude").is(409)
	assert.Equal(t, []loggedAction{{Action: "rename", Detail: "Rude (@rude)", Note: "Why.", Player: player{ID: rude.ID, Name: "Calm"}}},
		list[loggedAction](h, "/v1/admin/log", moderatorToken))
	assert.Equal(t, []toldEvent{{Type: "player.renamed"}}, h.toldTo(rude.Token))
}

func TestARecoveryLinkSignsInOnceWithoutMail(t *testing.T) {
	h := parallel(t, moderated)
	asha := h.player("Asha")
	room := h.createGame(asha.Token, "")
	link := func() string {
		return decode[struct{ URL string }](h.moderate("/players/" + asha.ID + "/recovery").is(201)).URL
	}
	redeem := func(code string) response { return h.post("/v1/sign-ins/redeem", anonymous, object("code", code)) }

	expired := link()
	h.advance(models.RecoveryLifetime)
	redeem(expired).invalid("/code")
	replaced, latest := link(), link()
	assert.Regexp(t, `/sign-in#\w+$`, latest, "the form that the page knows")
	redeem(replaced).invalid("/code")
	answers := race(4, func(int) response { return redeem(latest) })
	require.Len(t, answers[201], 1)
	assert.Len(t, answers[422], 3)

	back := decode[player](answers[201][0])
	assert.Equal(t, asha.ID, back.ID)
	assert.Equal(t, []string{room.ID}, h.gameIDs("/v1/me/games", back.Token))
	assert.Len(t, list[accessToken](h, "/v1/me/tokens", back.Token), 2)
	assert.Equal(t, []toldEvent{{Type: "player.recovered"}}, h.toldTo(asha.Token))
	_, code, _ := strings.Cut(latest, "#")
	assert.NotContains(t, h.log.String()+h.get("/v1/admin/log", moderatorToken).ok().body, code)

	orphan := link()
	h.do(http.MethodDelete, "/v1/me", back.Token, "").is(204)
	redeem(orphan).invalid("/code")
}

func TestARulingIsShownToBothPlayersAndPassesCheck(t *testing.T) {
	type ruled struct{ Ruling struct{ Note string } }
	for name, finish := range map[string]func(table){"running": func(table) {}, "finished": func(g table) { g.act(g.tigers, "resign", "").ok() }} {
		t.Run(name, func(t *testing.T) {
			h := parallel(t, moderated)
			g := h.startGame(`{"turn_time":"1h"}`)
			g.play("c3", "a1-a2")
			finish(g)
			for _, step := range []struct {
				verdict, status string
				result          result
				goatsRecord     string
			}{
				{"tigers", "finished", result{"tigers", "ruling"}, `[{"Wins":0,"Draws":0,"Losses":1}]`},
				{"void", "cancelled", result{}, `[]`},
				{"draw", "finished", result{"", "ruling"}, `[{"Wins":0,"Draws":1,"Losses":0}]`},
				{"goats", "finished", result{"goats", "ruling"}, `[{"Wins":1,"Draws":0,"Losses":0}]`},
				{"void", "cancelled", result{}, `[]`},
			} {
				note := "<b>" + step.verdict + "</b> it is."
				first := h.moderate("/games/"+g.ID+"/ruling", "result", step.verdict, "note", note).game()
				assert.Equal(t, step.status, first.Status)
				assert.Equal(t, step.result, first.Result)
				assert.Equal(t, first.Version, h.moderate("/games/"+g.ID+"/ruling", "result", step.verdict, "note", note).game().Version)
				for _, token := range []string{g.goats, g.tigers} {
					assert.Equal(t, note, decode[ruled](h.get(g.path(""), token).ok()).Ruling.Note)
					events := list[logEntry](h, "/v1/me/events", token)
					assert.True(t, slices.ContainsFunc(events, func(e logEntry) bool { return e.Type == "game.ruled" && e.Text == note }), events)
				}
				for _, part := range []string{"", "/events", "/record"} {
					assert.NotContains(t, h.get(g.path(part), anonymous).ok().body, "it is.")
				}
				assert.JSONEq(t, step.goatsRecord, encode(h.dossierOf(g.Players[0].ID).Record))
				h.passesCheck()
			}
			g.move(g.goats, "c2").is(409)
			assert.Len(t, h.loggedActions("?player="+g.Players[1].ID), 5)

			h.advance(400 * day)
			h.sweep()
			require.NoError(t, h.store.CleanUp(t.Context()))
			assert.Equal(t, []string{"c3", "a1-a2"}, g.record())
			assert.Equal(t, "cancelled", g.view(anonymous).Status)
		})
	}
}

func TestBadModerationChangesNothing(t *testing.T) {
	h := parallel(t, moderated)
	asha, gone, g := h.player("Asha"), h.player("Gone"), h.startGame("")
	h.do(http.MethodDelete, "/v1/me", gone.Token, "").is(204)
	for _, action := range []string{"ban", "unban", "recovery"} {
		for _, note := range []string{" ", "a\x00b", strings.Repeat("x", 501)} {
			h.moderate("/players/"+asha.ID+"/"+action, "note", note).invalid("/note")
		}
		h.post("/v1/admin/players/"+asha.ID+"/"+action, moderatorToken, "").invalid("/note")
		for _, ref := range []string{"nobody", "@nobody", "@", gone.ID} {
			h.moderate("/players/"+ref+"/"+action).problem(404, "not-found")
		}
		h.moderate("/players/computer-easy/" + action).is(422)
	}
	h.moderate("/games/"+g.ID+"/ruling", "result", "lions", "note", "").invalid("/result", "/note")
	h.moderate("/games/nowhere/ruling", "result", "draw").is(404)
	h.moderate("/games/"+h.createGame(asha.Token, "").ID+"/ruling", "result", "draw").is(409)
	h.moderate("/reports/nothing/close").is(404)
	for _, path := range []string{"/reports?status=maybe", "/log?cursor=x", "/players?cursor=x", "/players?q=%00", "/log?player=%00", "/reports?player=%ff"} {
		h.get("/v1/admin"+path, moderatorToken).is(400)
	}
	assert.Empty(t, h.loggedActions(""))
	assert.Equal(t, g.Version, g.view(anonymous).Version)
	assert.True(t, h.dossierOf(gone.ID).Deleted)
}

func TestTheOperatorFindsAnyPlayerAndTheirHistory(t *testing.T) {
	h := parallel(t, moderated)
	guest := h.player("Émile 100%")
	h.advance(time.Second)
	listed := h.listedPlayer("Asha", "stripes")
	private := h.startGameBetween(guest.Token, listed.Token, "")
	h.createGame(listed.Token, "")
	h.moderate("/players/" + listed.ID + "/recovery").is(201)
	h.moderate("/players/" + guest.ID + "/ban").ok()

	for query, want := range map[string][]string{
		"": {listed.ID, guest.ID}, "EMILE": {guest.ID}, "%25": {guest.ID}, guest.ID: {guest.ID}, "@strip": {listed.ID}, "computer": nil,
	} {
		var found []string
		for _, d := range list[dossier](h, "/v1/admin/players?limit=1&q="+query, moderatorToken) {
			found = append(found, d.ID)
		}
		assert.Equal(t, want, found, query)
	}
	assert.Equal(t, []string{private.ID}, h.gameIDs("/v1/admin/players/"+guest.ID+"/games", moderatorToken))
	assert.Equal(t, []string{"ban", "recovery"}, h.loggedActions("?limit=1"))
	assert.Equal(t, []string{"recovery"}, h.loggedActions("?player=@stripes"))
	assert.JSONEq(t, `{"players":2,"handles":1,"banned":1,"open_reports":0,"games":{"waiting":1,"active":0,"finished":1,"cancelled":0}}`,
		h.get("/v1/admin/stats", moderatorToken).ok().body)

	h.advance(366 * day)
	require.NoError(t, h.store.CleanUp(t.Context()))
	assert.Equal(t, []string{"ban"}, h.loggedActions(""), "the reason for a ban lasts as long as the ban")
}
