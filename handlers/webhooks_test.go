package handlers_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
)

func TestWebhookGetsTheLogSignedAndInOrderAfterARestart(t *testing.T) {
	r := newHookRig(t)
	token := r.player("Ravi").Token
	hook := r.create(token, "standard")
	g := r.startGameBetween(anonymous, token, "")
	g.play("c3", "a1-a2")
	r.restart()
	r.allow(netip.MustParsePrefix("127.0.0.1/32"))

	log := decode[struct{ Items []map[string]any }](r.get("/v1/me/events", token).ok()).Items
	assert.Len(t, log, r.only(token).Pending)
	posts := r.deliverAfter(0)
	require.Len(t, posts, len(log))
	verifier, err := standardwebhooks.NewWebhook(hook.Secret)
	require.NoError(t, err)
	for i, post := range posts {
		assert.NoError(t, verifier.VerifyIgnoringTimestamp([]byte(post.body), post.header))
		assert.JSONEq(t, object("type", log[i]["type"], "timestamp", log[i]["at"], "data", log[i]), post.body)
	}
	assert.Empty(t, r.deliverAfter(day))
	assert.Empty(t, r.only(token).Secret)
}

func TestWebhookIsRetriedThenDisabledThenRevivedByATest(t *testing.T) {
	r := newHookRig(t)
	g, hook := r.waiting("standard")
	r.answerWith(http.StatusInternalServerError, r.url)
	first := r.deliverAfter(0)
	require.Len(t, first, 1)
	for _, text := range strings.Fields("5s 5m 30m 2h 5h 10h 14h 20h 24h") {
		delay, _ := time.ParseDuration(text)
		require.Empty(t, r.deliverAfter(delay-time.Millisecond), text)
		posts := r.deliverAfter(delay/10 + time.Millisecond)
		require.Len(t, posts, 1, text)
		assert.Equal(t, first[0].header.Get("webhook-id"), posts[0].header.Get("webhook-id"))
	}
	g.play("a1-a2")
	assert.Empty(t, r.deliverAfter(2*day))
	shown := r.only(g.tigers)
	assert.Equal(t, []any{"disabled", 0, 500}, []any{shown.Status, shown.Pending, shown.LastFailure.Status})
	assert.NotContains(t, shown.LastFailure.Detail+r.log.String(), "secret-path")

	r.answerWith(http.StatusNoContent, "")
	assert.JSONEq(t, `{"delivered":true}`, r.post(webhooksPath+"/"+hook.ID+"/test", g.tigers, "").ok().body)
	g.play("c2")
	assert.Len(t, r.deliverAfter(0), 3, "the test, the move and the turn")
}

func TestWebhookObeysItsReceiver(t *testing.T) {
	for name, test := range map[string]struct {
		format       string
		status       int
		body, header string
		wait         time.Duration // 0: disabled
	}{
		"gone":             {"standard", 410, "", "X: y", 0},
		"deleted Discord":  {"discord", 404, "", "X: y", 0},
		"Discord's token":  {"discord", 401, `{"message":"Invalid Webhook Token","code":50027}`, "X: y", 0},
		"forbidden Slack":  {"slack", 403, "action_prohibited", "X: y", 0},
		"deleted Slack":    {"slack", 404, "channel_not_found", "X: y", 0},
		"throttled":        {"slack", 429, "", "Retry-After: 2", 2 * time.Second},
		"Discord throttle": {"discord", 429, `{"retry_after":1.5}`, "X: y", 1500 * time.Millisecond},
		"until a date":     {"standard", 503, "", "Retry-After: Fri, 01 Jan 2027 11:00:00 GMT", time.Hour},
		"absurdly long":    {"ntfy", 429, "", "Retry-After: 1e300", day},
	} {
		t.Run(name, func(t *testing.T) {
			r := newHookRig(t)
			g, _ := r.waiting(test.format)
			r.answerWith(test.status, test.body, test.header)
			require.Len(t, r.deliverAfter(0), 1)
			if test.wait == 0 {
				assert.Equal(t, "disabled", r.only(g.tigers).Status)
				assert.Empty(t, r.deliverAfter(day))
				return
			}
			assert.Empty(t, r.deliverAfter(test.wait-time.Millisecond))
			assert.Len(t, r.deliverAfter(time.Millisecond), 1)
		})
	}
}

func TestWebhookFollowsNoRedirect(t *testing.T) {
	r := newHookRig(t)
	g, _ := r.waiting("standard")
	r.answerWith(http.StatusTemporaryRedirect, "", "Location: "+r.url+"/elsewhere")
	assert.Len(t, r.deliverAfter(0), 1)
	assert.Contains(t, r.only(g.tigers).LastFailure.Detail, "redirects")
}

func TestWebhookToLoopbackIsRefusedAtCreationAndAtDialTime(t *testing.T) {
	r := newHookRig(t)
	g, _ := r.waiting("standard")
	r.allow()
	r.post(webhooksPath, g.tigers, object("url", r.url, "format", "mail")).invalid("/url", "/format")
	assert.Empty(t, r.deliverAfter(0))
	assert.Contains(t, r.only(g.tigers).LastFailure.Detail, "--webhook-allow")
}

func TestWebhooksAreLimitedAndPrivate(t *testing.T) {
	r := newHookRig(t, withServer(func(o *handlers.Options) { o.RateLimit = 50 }))
	owner, stranger := r.player("Asha").Token, r.player("Ravi").Token
	var path string
	for range models.MaxWebhooks {
		path = webhooksPath + "/" + r.create(owner, "ntfy").ID
	}
	r.post(webhooksPath, owner, object("url", r.url)).problem(http.StatusConflict, "limit-reached")
	assert.Len(t, pages[webhook](r.harness, webhooksPath+"?limit=4", owner), 3)
	r.post(path+"/test", stranger, "").problem(http.StatusNotFound, "not-found")
	r.do(http.MethodDelete, path, stranger, "").problem(http.StatusNotFound, "not-found")

	for range 2 {
		r.post(path+"/test", owner, "", "Idempotency-Key: once").ok()
	}
	assert.Len(t, r.deliverAfter(0), 1, "a repeat posts nothing")
	for range 9 {
		r.post(path+"/test", owner, "").ok()
	}
	r.post(path+"/test", owner, "").problem(http.StatusTooManyRequests, "rate-limited")
	r.do(http.MethodDelete, path, owner, "").is(http.StatusNoContent)
	r.create(owner, "slack")
}

func TestChatWebhookTellsOnlyWhatNeedsAttention(t *testing.T) {
	r := newHookRig(t)
	g, _ := r.waiting("ntfy")
	hears := func(lines ...string) {
		t.Helper()
		posts := r.deliverAfter(0)
		require.Len(t, posts, len(lines))
		for i, line := range lines {
			assert.Equal(t, line+" "+posts[i].header.Get("Click"), posts[i].body)
			assert.Contains(t, posts[i].body, "https://games.test/g/")
		}
	}
	hears("Your turn in Bagh-Chal against Asha, who played c3.")
	g.play("a1-a2", "c2", "a2-a1")
	g.act(g.tigers, "messages", object("text", "my own"))
	hears()
	g.act(g.goats, "draw", object("action", "offer")).ok()
	g.act(g.goats, "takeback", object("action", "offer")).ok()
	hears("In Bagh-Chal, Asha offers you a draw.", "In Bagh-Chal, Asha asks to take back a move.")
	g.act(g.goats, "resign", "").ok()
	g.act(g.goats, "rematch", "").is(http.StatusCreated)
	hears("You won Bagh-Chal against Asha by resignation.", "After your game of Bagh-Chal, Asha offers a rematch.")

	r.advance(time.Hour) // for room under the hourly limit
	r.createGame(g.goats, object("opponent", g.Players[1].ID))
	room := r.createGame(g.tigers, object("auto_start", false))
	r.post(room.path("/join"), g.goats, object("invite", room.Invite)).ok()
	hears("You are challenged to Bagh-Chal by Asha.", "Your game of Bagh-Chal is ready for you to start: Asha has joined.")

	timed := r.startGameBetween(g.tigers, g.goats, object("turn_time", "5h"))
	hears("Your turn in Bagh-Chal against Asha. Move by Fri 1 Jan 16:00 UTC.")
	r.advance(4 * time.Hour)
	r.sweep()
	hears("Your time is running out in Bagh-Chal against Asha. Move by Fri 1 Jan 16:00 UTC.")
	timed.play("c3")
	hears()
}

func TestChatWebhooksLetNoWordsPingOrLink(t *testing.T) {
	for format, field := range map[string]struct{ name, want string }{
		"slack":   {"text", "&lt;!channel&gt; ＠everyone *[a](https: //evil. test)* &amp;"},
		"discord": {"content", `\<!channel\> ＠everyone \*\[a\](https: //evil. test)\* &`},
	} {
		t.Run(format, func(t *testing.T) {
			r := newHookRig(t)
			g, _ := r.waiting(format)
			g.act(g.goats, "messages", object("text", "<!channel> @everyone *[a](https://evil.test)* &"))
			r.answerWith(http.StatusOK, "", "X-RateLimit-Remaining: 0", "X-RateLimit-Reset-After: 1")
			require.Len(t, r.deliverAfter(0), 1, "the second message waits for the service's rate")
			posts := r.deliverAfter(time.Second)
			require.Len(t, posts, 1)
			var body map[string]any
			require.NoError(t, json.Unmarshal([]byte(posts[0].body), &body))
			assert.Equal(t, "In Bagh-Chal, Asha writes: "+field.want+" https://games.test/g/"+g.ID, body[field.name])
			if format == "discord" {
				assert.JSONEq(t, `{"parse":[]}`, encode(body["allowed_mentions"]))
				assert.Equal(t, "wait=true", posts[0].query)
				assert.Equal(t, "DiscordBot (https://games.test, 1.2.3) tigergoat", posts[0].header.Get("User-Agent"))
			} else {
				assert.Equal(t, false, body["mrkdwn"])
			}
		})
	}
}

func TestThrottlingWithoutATimeIsRetriedInSecondsThenLessOften(t *testing.T) {
	r := newHookRig(t)
	g, _ := r.waiting("ntfy")
	r.answerWith(http.StatusTooManyRequests, `{"code":42901,"http":429,"error":"limit reached: too many requests"}`)
	require.Len(t, r.deliverAfter(0), 1)
	assert.Empty(t, r.deliverAfter(4*time.Second))
	for _, wait := range []time.Duration{2 * time.Second, 7 * time.Second, 15 * time.Second, day} {
		require.Len(t, r.deliverAfter(wait), 1, wait)
	}
	assert.Empty(t, r.deliverAfter(29*time.Minute))
	assert.Len(t, r.deliverAfter(5*time.Minute), 1)
	assert.Equal(t, "active", r.only(g.tigers).Status)
	r.deliverAfter(3 * day)
	assert.Equal(t, "disabled", r.only(g.tigers).Status)
}

func TestARefusedLineDoesNotHoldBackTheNext(t *testing.T) {
	for _, format := range []string{"slack", "discord"} {
		t.Run(format, func(t *testing.T) {
			r := newHookRig(t)
			g, _ := r.waiting(format)
			g.act(g.goats, "resign", "").ok()
			g.act(g.goats, "rematch", "").is(http.StatusCreated)
			r.answerWith(http.StatusBadRequest, "invalid_payload")
			require.Len(t, r.deliverAfter(0), 1)
			assert.Equal(t, http.StatusBadRequest, r.only(g.tigers).LastFailure.Status)
			r.answerWith(http.StatusOK, "ok")
			posts := r.deliverAfter(time.Second)
			require.Len(t, posts, 1)
			assert.Contains(t, posts[0].body, "rematch")
		})
	}
}

func TestAnOfferRepeatedAtOnePlyIsToldOnce(t *testing.T) {
	for _, offer := range []string{"draw", "takeback"} {
		t.Run(offer, func(t *testing.T) {
			r := newHookRig(t)
			g, _ := r.waiting("ntfy")
			for _, moves := range [][]string{nil, {"a1-a2", "c2"}} {
				g.play(moves...)
				r.deliverAfter(0)
				told := 0
				for range 3 {
					g.act(g.goats, offer, object("action", "offer")).ok()
					told += len(r.deliverAfter(0))
					g.act(g.tigers, offer, object("action", "decline")).ok()
				}
				assert.Equal(t, 1, told)
			}
		})
	}
}

func TestAWebhookCanDoWithoutTheTurnsOfLiveGames(t *testing.T) {
	for format, words := range map[string]struct{ turn, result string }{
		"ntfy": {"Your turn", "You won"}, "standard": {"turn.started", "game.finished"},
	} {
		for _, test := range []struct {
			liveGames bool
			turnTime  string
			hearsTurn bool
		}{{true, "59m", true}, {false, "59m", false}, {false, "1h", true}} {
			t.Run(fmt.Sprint(format, test), func(t *testing.T) {
				r := newHookRig(t)
				token := r.player("Asha").Token
				r.post(webhooksPath, token, object("url", r.url, "format", format, "live_games", test.liveGames)).is(http.StatusCreated)
				heard := func(words string) bool {
					return slices.ContainsFunc(r.deliverAfter(0), func(p posted) bool { return strings.Contains(p.body, words) })
				}
				g := r.startGameBetween(token, anonymous, object("turn_time", test.turnTime))
				assert.Equal(t, test.hearsTurn, heard(words.turn))
				g.act(g.tigers, "resign", "").ok()
				assert.True(t, heard(words.result))
			})
		}
	}
}

func TestChatHearsOfEachReturnFromVacationOnce(t *testing.T) {
	r := newHookRig(t)
	token := r.player("Asha").Token
	g := r.startGameBetween(token, anonymous, object("turn_time", "1d"))
	r.startGameBetween(anonymous, token, object("turn_time", "1d"))
	r.create(token, "ntfy")
	holiday := func() {
		r.vacation("PUT", token)
		r.advance(time.Hour)
		r.vacation("DELETE", token)
	}
	for _, deadline := range []string{"11:00", "12:00"} {
		holiday()
		posts := r.deliverAfter(0)
		require.Len(t, posts, 1)
		assert.Equal(t, "Your vacation is over, and 1 game awaits your move. Your nearest deadline is Sat 2 Jan "+deadline+" UTC. https://games.test/", posts[0].body)
	}
	holiday()
	r.vacation("PUT", token)
	assert.Empty(t, r.deliverAfter(0), "away again")
	g.play("c3")
	holiday()
	assert.Empty(t, r.deliverAfter(0), "no game awaits")
}
