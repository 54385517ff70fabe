package handlers_test

import (
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/handlers"
)

// burst is how many requests pass at once under oneASecond.
const burst = 20

var (
	oneASecond = withServer(func(o *handlers.Options) { o.RateLimit = 1 })
	usualRate  = withServer(func(o *handlers.Options) { o.RateLimit = 50 })
	// behindProxy trusts the address that httptest gives its requests.
	behindProxy = withServer(func(o *handlers.Options) { o.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")} })
)

func from(address string) string { return "X-Forwarded-For: " + address }

// exhaust spends a whole burst of reads, and returns the refusal that follows.
func (h *harness) exhaust(token string, headers ...string) response {
	h.t.Helper()
	for range burst {
		h.get("/v1/games", token, headers...).ok()
	}
	return h.get("/v1/games", token, headers...).is(429)
}

func TestRateLimitRefillsWithTime(t *testing.T) {
	h := parallel(t, oneASecond)
	token := h.player("Poller").Token
	refused := h.exhaust(token)
	refused.problem(429, "rate-limited")
	assert.Equal(t, "1", refused.header.Get("Retry-After"))
	for _, step := range []time.Duration{0, -time.Hour} {
		h.advance(step)
		h.get("/v1/me", token).is(429)
		h.advance(time.Second)
		h.get("/v1/me", token).ok()
	}
}

func TestPollingStarvesNeitherAMoveNorAnotherPlayer(t *testing.T) {
	h := parallel(t, oneASecond)
	g := h.startGame("")
	h.exhaust(g.goats)
	g.move(g.goats, "c3").ok()
	g.view(g.tigers)
	phone := decode[accessToken](h.post("/v1/me/tokens", g.goats, "").is(201))
	h.get("/v1/me", phone.Token).is(429)
}

func TestWrongTokensCountAgainstTheAddressButNotItsPlayers(t *testing.T) {
	h := parallel(t, oneASecond)
	token := h.player("Neighbour").Token
	for range burst {
		h.get("/v1/me", "tg_wrong").is(401)
	}
	h.get("/v1/me", "tg_wrong").is(429)
	h.get("/nowhere", anonymous).is(429)
	for _, path := range []string{"/v1/games", "/v1/variants", "/openapi.json"} {
		h.get(path, anonymous).is(429)
		h.get(path, token).ok()
	}
	h.get("/healthz", anonymous).ok()
	h.get("/readyz", anonymous).ok()
}

func TestWhichRequestsShareAnAddress(t *testing.T) {
	h := parallel(t, oneASecond, behindProxy)
	h.exhaust(anonymous, from("203.0.113.1"))
	h.exhaust(anonymous, from("2001:db8:0:1::1"))
	for forwarded, status := range map[string]int{
		"203.0.113.2":              200,
		"203.0.113.1:4711":         429,
		"::ffff:203.0.113.1":       429,
		"203.0.113.9, 203.0.113.1": 429, // the client wrote the first itself
		"203.0.113.1, 192.0.2.7":   429, // two proxies
		"203.0.113.1, unknown":     200,
		"2001:db8:0:1:ffff::2":     429,
		"2001:db8:0:2::1":          200,
	} {
		assert.Equal(t, status, h.get("/v1/games", anonymous, from(forwarded)).status, forwarded)
	}
	assert.Contains(t, h.post("/v1/games", anonymous, someGame, "X-Forwarded-Proto: https").body, `"url":"https://`)
}

func TestForwardingHeadersOfStrangersAreIgnored(t *testing.T) {
	h := parallel(t, oneASecond)
	h.exhaust(anonymous, from("203.0.113.1"))
	h.get("/v1/games", anonymous, from("203.0.113.2")).is(429)
	assert.Contains(t, h.post("/v1/games", anonymous, someGame, "X-Forwarded-Proto: https").body, `"url":"http://`)
}

func TestGuestsPerAddress(t *testing.T) {
	h := parallel(t, usualRate, behindProxy)
	room := h.post("/v1/games", anonymous, someGame, withKey(longKey)).game()
	h.post(room.path("/join"), anonymous, `{"invite":"wrong"}`).is(403)
	for range 299 {
		h.player("Pupil")
	}
	join := func() response {
		return h.post(room.path("/join"), anonymous, object("invite", room.Invite), withKey(longKey+"-join"))
	}
	assert.Equal(t, "12", join().is(429).header.Get("Retry-After"))
	h.post("/v1/players", anonymous, "").is(429)
	h.post("/v1/games", anonymous, someGame).is(429)

	assert.Equal(t, room.Token, h.post("/v1/games", anonymous, someGame, withKey(longKey)).game().Token, "a lost answer")
	h.createGame(room.Token, "")
	h.post("/v1/players", anonymous, "", from("203.0.113.1")).is(201)
	h.advance(13 * time.Second)
	join().ok()
}

// crowd holds 1,000 long polls on a game, as many as one caller may.
func (g table) crowd(token string) {
	for range 1000 {
		go func() { g.h.get(g.path("/wait?after_version=99"), token).ok() }()
	}
	synctest.Wait()
	g.h.advance(time.Minute) // so that the rate limit is not what refuses the next
}

func TestWaitersPerPlayerAreLimitedEvenWithoutRateLimits(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		glance := g.path("/wait?seconds=0")
		g.crowd(g.goats)
		g.crowd(anonymous)
		assert.Equal(t, "5", h.get(glance, g.goats).is(429).header.Get("Retry-After"))
		h.get(glance, g.tigers).ok()
		h.get(glance, anonymous).ok()
		h.server.Drain()
		synctest.Wait()
		h.get(glance, g.goats).ok()
	})
}

func TestWaitersPerAddress(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		glance := g.path("/wait?seconds=0")
		g.crowd(anonymous)
		assert.Contains(t, h.get(glance, anonymous).is(429).body, "1000 requests waiting")
		for i := range 4 {
			g.crowd(h.player(fmt.Sprint("Bot ", i)).Token)
		}
		assert.Contains(t, h.get(glance, g.goats).is(429).body, "5000 requests waiting")
		h.get(glance, g.goats, from("203.0.113.1")).ok()
		h.server.Drain()
		synctest.Wait()
		h.get(glance, anonymous).ok()
	}, usualRate, behindProxy)
}
