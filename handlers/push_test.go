package handlers_test

import (
	"encoding/base64"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
)

func (r *hookRig) subscriptionIDs(token string) (ids []string) {
	r.t.Helper()
	for _, subscription := range list[pushSubscription](r.harness, pushPath, token) {
		ids = append(ids, subscription.ID)
	}
	return ids
}

func TestPushCarriesTheNoticesOfMail(t *testing.T) {
	r := newHookRig(t, withLeavingOperator)
	asha, ravi := r.player("Asha"), r.player("Ravi")
	key := r.get("/v1/push-key", anonymous).ok().body
	phone := r.subscribe(ravi.Token)
	r.restart()
	r.allow(netip.MustParsePrefix("127.0.0.1/32"))
	assert.Equal(t, key, r.get("/v1/push-key", anonymous).body)

	g := r.startGameBetween(asha.Token, ravi.Token, `{"turn_time":"3d"}`)
	g.play("c3")
	g.act(asha.Token, "messages", `{"text":"Not for mail"}`).is(http.StatusCreated)
	turn := phone.onlyPush()
	assert.Equal(t, push{
		Title: "Your turn against Asha", Body: "Your turn in Bagh-Chal against Asha, who played c3. Move by Mon 4 Jan 10:00 UTC.",
		URL: "/g/" + g.ID, Tag: g.ID, Lang: "en", Badge: 1, header: turn.header,
	}, turn)
	assert.Equal(t, "259200", turn.header.Get("TTL"), "until the deadline")
	assert.Equal(t, "normal", turn.header.Get("Urgency"))
	assert.Regexp(t, `^[\w-]{32}$`, turn.header.Get("Topic"))
	assert.NotContains(t, turn.header.Get("Topic"), g.ID)

	r.advance(3*day - time.Hour)
	r.sweep()
	reminders := phone.pushesAfter(0)
	require.NotEmpty(t, reminders)
	assert.Equal(t, []string{"high", "3600", turn.header.Get("Topic"), g.ID},
		[]string{reminders[0].header.Get("Urgency"), reminders[0].header.Get("TTL"), reminders[0].header.Get("Topic"), reminders[0].Tag})

	live := r.startGameBetween(asha.Token, ravi.Token, `{"turn_time":"5m"}`)
	live.play("c3")
	live.act(asha.Token, "resign", "").ok()
	assert.Empty(t, phone.pushesAfter(0), "a live game is silent")

	r.post("/v1/admin/games/"+g.ID+"/ruling", leavingOperator, object("result", "draw", "note", strings.Repeat("🐐<", 250))).ok()
	ruling := phone.onlyPush()
	assert.Regexp(t, `^You drew .*🐐<?…$`, ruling.Body, "cut to fit")
	assert.Equal(t, "2419200", ruling.header.Get("TTL"))
	assert.Zero(t, ruling.Badge)

	r.post("/v1/admin/players/"+ravi.ID+"/rename", leavingOperator, `{"name":"Guest","note":"Rude"}`).ok()
	inbox := phone.onlyPush()
	assert.Equal(t, "/settings", inbox.URL)
	assert.NotEqual(t, turn.header.Get("Topic"), inbox.header.Get("Topic"))
}

func TestPushKeepsToTheHourlyLimit(t *testing.T) {
	r := newHookRig(t)
	ravi := r.player("Ravi")
	phone := r.subscribe(ravi.Token)
	for range models.NoticesPerPeriod + 2 {
		r.createGame(anonymous, object("opponent", ravi.ID))
	}
	assert.Len(t, phone.pushesAfter(0), models.NoticesPerPeriod)
	r.post(pushPath, ravi.Token, phone.subscription()).ok() // which loses neither the count nor what is held
	r.startGameBetween(anonymous, ravi.Token, "").play("c3")
	assert.Contains(t, phone.onlyPush().Title, "Your turn")

	r.advance(models.NoticePeriod)
	summary := phone.onlyPush()
	assert.Contains(t, summary.Body, "2 more notices were held back.")
	assert.Equal(t, len(r.gameIDs("/v1/me/games?needs=me", ravi.Token)), summary.Badge)
}

func TestPushHeedsTheServicesAnswer(t *testing.T) {
	r := newHookRig(t)
	waiting := func() (table, *browser) {
		g := r.startGame("")
		phone := r.subscribe(g.tigers)
		g.play("c3")
		return g, phone
	}
	for _, status := range []int{http.StatusNotFound, http.StatusGone} {
		g, phone := waiting()
		r.answerWith(status, "")
		phone.onlyPush()
		assert.Empty(t, r.subscriptionIDs(g.tigers), status)
	}

	g, phone := waiting()
	r.answerWith(http.StatusTooManyRequests, "", "Retry-After: 120")
	phone.onlyPush()
	assert.Empty(t, phone.pushesAfter(119*time.Second))
	r.answerWith(http.StatusServiceUnavailable, "")
	assert.Len(t, phone.pushesAfter(time.Second), 1)
	r.answerWith(http.StatusRequestEntityTooLarge, "")
	assert.Len(t, phone.pushesAfter(time.Minute), 1)
	assert.Empty(t, phone.pushesAfter(day), "a push that is refused is dropped")
	assert.Equal(t, http.StatusRequestEntityTooLarge, list[pushSubscription](r.harness, pushPath, g.tigers)[0].LastFailure.Status)

	r.allow() // the operator closes loopback, where the receiver is
	g.play("a1-b1", "c2")
	assert.Empty(t, phone.pushesAfter(0))
	assert.Contains(t, list[pushSubscription](r.harness, pushPath, g.tigers)[0].LastFailure.Detail, "private, loopback or link-local")
	r.post(pushPath, g.tigers, r.newBrowser().subscription()).is(http.StatusUnprocessableEntity)
	assert.NotContains(t, r.log.String(), "secret-path")
}

func TestAPushSubscriptionHasOneOwnerAndEndsWithItsToken(t *testing.T) {
	r := newHookRig(t)
	asha, ravi := r.player("Asha"), r.player("Ravi")
	phone := r.subscribe(asha.Token)
	second := r.createToken(asha.Token, `{"scope":"full"}`)
	assert.Equal(t, phone.id, decode[pushSubscription](r.post(pushPath, second.Token, phone.subscription()).ok()).ID)
	assert.Empty(t, list[webhook](r.harness, webhooksPath, asha.Token))
	r.do(http.MethodDelete, webhooksPath+"/"+phone.id, asha.Token, "").is(http.StatusNotFound)
	r.do(http.MethodDelete, pushPath+"/"+r.create(asha.Token, "ntfy").ID, asha.Token, "").is(http.StatusNotFound)

	export := r.get("/v1/me/export", asha.Token).ok().body
	assert.Contains(t, export, phone.id)
	for _, secret := range []string{strings.TrimPrefix(phone.endpoint, r.url), base64URL(phone.auth), base64URL(phone.key.PublicKey().Bytes())} {
		assert.Empty(t, r.tablesHolding(secret))
		assert.NotContains(t, export+r.get(pushPath, asha.Token).body+r.log.String(), secret)
	}

	laptop := r.subscribe(asha.Token)
	r.do(http.MethodDelete, "/v1/me/tokens/"+second.ID, asha.Token, "").is(http.StatusNoContent)
	assert.Equal(t, []string{laptop.id}, r.subscriptionIDs(asha.Token))

	r.post(pushPath, ravi.Token, laptop.subscription()).is(http.StatusCreated)
	assert.Empty(t, r.subscriptionIDs(asha.Token), "the browser is Ravi's now")
	for range models.MaxPushSubscriptions - 1 {
		r.subscribe(ravi.Token)
	}
	r.post(pushPath, ravi.Token, phone.subscription()).is(http.StatusConflict)
	laptop.auth = phone.auth
	renewed := decode[pushSubscription](r.post(pushPath, ravi.Token, laptop.subscription()).is(http.StatusCreated))
	assert.Len(t, list[pushSubscription](r.harness, pushPath+"?limit=3", ravi.Token), models.MaxPushSubscriptions, "new keys replace the old")

	r.do(http.MethodDelete, "/v1/me", ravi.Token, "").is(http.StatusNoContent)
	assert.Empty(t, r.tablesHolding(renewed.ID))
}

// No courier runs here, so nothing is sent to any of these endpoints.
func TestAFaultyPushSubscriptionIsRefused(t *testing.T) {
	r := newHookRig(t)
	token, b := r.player("Asha").Token, r.newBrowser()
	key, auth := base64URL(b.key.PublicKey().Bytes()), base64URL(b.auth)
	for _, c := range []struct{ old, new, cause string }{
		{b.endpoint, "http://push.test/1", "url-not-https"},
		{b.endpoint, "https://user:password@push.test/1", "url-malformed"},
		{b.endpoint, "", "url-malformed"},
		{key, base64URL(append([]byte{4}, make([]byte, 64)...)), "push-key-malformed"}, // not on the curve
		{auth, auth[:8], "push-key-malformed"},
		{auth, "no base64!", "push-key-malformed"},
	} {
		body := strings.Replace(b.subscription(), c.old, c.new, 1)
		assert.Contains(t, r.post(pushPath, token, body).is(http.StatusUnprocessableEntity).body, c.cause)
	}
	assert.Empty(t, r.subscriptionIDs(token))
	padded := strings.NewReplacer(b.endpoint, "https://PUSH.test:443/1", auth, auth+"==").Replace(b.subscription())
	assert.Equal(t, "https://push.test", decode[pushSubscription](r.post(pushPath, token, padded).is(http.StatusCreated)).Service)
}

func TestAPushNamesItsContactInASCII(t *testing.T) {
	r := newHookRig(t, withServer(func(o *handlers.Options) { o.BaseURL = "https://bücher.example:8443" }))
	ravi := r.player("Ravi")
	phone := r.subscribe(ravi.Token)
	r.startGameBetween(ravi.Token, anonymous, `{"turn_time":"3d"}`)
	claims, err := base64.RawURLEncoding.DecodeString(strings.Split(phone.onlyPush().header.Get("Authorization"), ".")[1])
	require.NoError(t, err)
	assert.Contains(t, string(claims), `"sub":"https://xn--bcher-kva.example:8443"`)
}
