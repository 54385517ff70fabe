package handlers_test

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"image/png"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
)

func previewTag(page response, name string) string {
	found := regexp.MustCompile(`property="og:` + name + `" content="([^"]*)"`).FindStringSubmatch(page.body)
	if found == nil {
		return ""
	}
	return html.UnescapeString(found[1])
}

func TestPagesHaveAStrictPolicy(t *testing.T) {
	h := parallel(t)
	g := h.createGame(anonymous, "")
	for _, path := range []string{"/", "/rules", "/players", "/leaderboards", "/tournaments", "/admin", "/settings", "/device", "/confirm", "/sign-in", "/unsubscribe", "/g/" + g.ID} {
		page := h.get(path, anonymous).ok()
		assert.Contains(t, page.body, `src="/assets/main.`, path)
		policy := page.header.Get("Content-Security-Policy")
		assert.Contains(t, policy, "default-src 'none'", path)
		assert.NotContains(t, policy, "unsafe", path)
	}
}

func TestFilesAreNamedByTheirContentOrRevalidated(t *testing.T) {
	h := parallel(t)
	addresses := regexp.MustCompile(`/assets/[\w/]+\.(\w+)\.\w+`)
	named := addresses.FindAllStringSubmatch(h.get("/", anonymous).body+h.get("/service-worker.js", anonymous).body, -1)
	require.NotEmpty(t, named)
	for _, address := range named {
		file := h.get(address[0], anonymous).ok()
		assert.Equal(t, address[1], fmt.Sprintf("%.8x", sha256.Sum256([]byte(file.body))))
		assert.Contains(t, file.header.Get("Cache-Control"), "immutable")
		h.get(strings.Replace(address[0], address[1], "0123456789abcdef", 1), anonymous).problem(404, "not-found")
	}
	for path, mediaType := range map[string]string{
		"/service-worker.js": "text/javascript", "/manifest.webmanifest": "application/manifest+json",
		"/art/tiger.svg": "image/svg+xml", "/art/goat.svg": "image/svg+xml",
	} {
		file := h.get(path, anonymous).ok()
		assert.Contains(t, file.header.Get("Content-Type"), mediaType)
		assert.Equal(t, "no-cache", file.header.Get("Cache-Control"))
		h.get(path, anonymous, "If-None-Match: "+file.header.Get("ETag")).is(304)
	}
	for _, path := range []string{"/assets/", "/assets/lib", "/assets/none.js", "/assets/../page.html"} {
		h.get(path, anonymous).problem(404, "not-found")
	}
}

func TestTheManifestsIconsHaveTheirSizes(t *testing.T) {
	h := parallel(t)
	var manifest struct{ Icons []struct{ Src, Sizes string } }
	require.NoError(t, json.Unmarshal([]byte(h.get("/manifest.webmanifest", anonymous).ok().body), &manifest))
	require.NotEmpty(t, manifest.Icons)
	for _, icon := range manifest.Icons {
		picture, err := png.DecodeConfig(strings.NewReader(h.get(icon.Src, anonymous).ok().body))
		require.NoError(t, err)
		assert.Equal(t, icon.Sizes, fmt.Sprintf("%dx%d", picture.Width, picture.Height))
	}
}

func TestAnInviteComesInOneAnswer(t *testing.T) {
	h := parallel(t)
	asha := h.player("</head></script><!--")
	g := h.createGame(asha.Token, "")
	path, browser := "/g/"+g.ID, "Accept: text/html"
	page := h.get(path, asha.Token, browser, "Accept-Encoding: gzip;q=0").ok()
	assert.NotContains(t, page.body, g.Invite)
	assert.NotContains(t, page.body, `<script type="module" src=`)
	assert.Equal(t, "no-store", page.header.Get("Cache-Control"))

	elements := regexp.MustCompile(`(?s)<(?:script|style) ?([^>]*)>(.*?)</(?:script|style)>`).FindAllStringSubmatch(page.body, -1)
	require.Len(t, elements, 4)
	var answers struct{ Game json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(elements[0][2]), &answers))
	assert.JSONEq(t, h.get(g.path(""), anonymous).body, string(answers.Game))
	for _, element := range elements[1:] {
		_, address, _ := strings.Cut(element[1], `data-file="`)
		assert.Equal(t, h.get(strings.TrimSuffix(address, `"`), anonymous).ok().body, element[2], address)
	}

	packed, err := gzip.NewReader(strings.NewReader(h.get(path, anonymous, browser, "Accept-Encoding: br, gzip").ok().body))
	require.NoError(t, err)
	unpacked, err := io.ReadAll(packed)
	require.NoError(t, err)
	assert.Equal(t, page.body, string(unpacked))

	assert.Contains(t, h.get(path, anonymous, browser, "Sec-Fetch-Site: same-origin").body, `<script type="module" src=`)
}

func TestGamePagePreviewsTheGame(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"name":"\"><b>Asha"}`)
	page := h.get("/g/"+g.ID, anonymous).ok()
	assert.NotContains(t, page.body, "<b>")
	assert.Regexp(t, `^"><b>Asha vs Guest \w+ · Bagh-Chal$`, previewTag(page, "title"))
	assert.Equal(t, "Move 1: the goats are to play.", previewTag(page, "description"))

	image := previewTag(page, "image")
	assert.Regexp(t, `^https?://`, image)
	assert.Equal(t, "image/png", h.get(image, anonymous).ok().header.Get("Content-Type"))
	g.play("c3")
	assert.NotEqual(t, image, previewTag(h.get("/g/"+g.ID, anonymous), "image"))

	assert.Contains(t, previewTag(h.get("/g/"+h.finishedGame("").ID, anonymous), "description"), "the goats won")
}

func TestGamePagePreviewsAnAbortAForfeitAndARuling(t *testing.T) {
	const operator = "an-operator-token-of-32-characters"
	h := parallel(t, withServer(func(o *handlers.Options) { o.AdminToken = operator }))
	described := func(g table) string { return previewTag(h.get("/g/"+g.ID, anonymous).ok(), "description") }
	asha, bela := h.player("Asha"), h.player("Bela")

	g := h.startGameBetween(asha.Token, bela.Token, `{"side":"goats"}`)
	g.act(asha.Token, "abort", "{}").ok()
	assert.Equal(t, "The game was aborted, and has no result.", described(g))

	g = h.startGameBetween(asha.Token, bela.Token, `{"side":"goats"}`)
	g.play("c3", "a1-a2")
	h.post("/v1/admin/players/"+bela.ID+"/ban", operator, `{"note":"Insults"}`).ok()
	assert.Equal(t, "Game over: the goats won by forfeit.", described(g))

	for result, words := range map[string]string{
		"goats": "Game over: the goats won by a ruling.", "tigers": "Game over: the tigers won by a ruling.",
		"draw": "Game over: a draw by a ruling.", "void": "The game was declared void.",
	} {
		h.post("/v1/admin/games/"+g.ID+"/ruling", operator, object("result", result, "note", "For the players")).ok()
		page := h.get("/g/"+g.ID, anonymous).ok()
		assert.Equal(t, words, previewTag(page, "description"))
		assert.NotContains(t, page.body, "For the players")
	}
}

func TestGamePageSpendsAndRevealsNothing(t *testing.T) {
	h := parallel(t)
	asha := h.player("Asha")
	g := h.createGame(asha.Token, "")
	before := h.get(g.path(""), asha.Token).body
	page := h.get("/g/"+g.ID+"?utm_source=chat", asha.Token).ok()
	assert.Equal(t, "Play Bagh-Chal with Asha", previewTag(page, "title"))
	assert.NotContains(t, page.body, g.Invite)
	assert.Equal(t, before, h.get(g.path(""), asha.Token).body)
}

func TestTournamentPagePreviewsItWithoutItsInvite(t *testing.T) {
	h := parallel(t)
	asha := h.player("Asha")
	var made struct{ ID, URL, Invite string }
	answer := h.post("/v1/tournaments", asha.Token, `{"name":"\"><b>Cup","format":"swiss","variant":"puli-meka","turn_time":"1d"}`).is(201)
	require.NoError(t, json.Unmarshal([]byte(answer.body), &made))

	page := h.get("/t/"+made.ID, asha.Token).ok()
	assert.Equal(t, `"><b>Cup · Puli Meka`, previewTag(page, "title"))
	assert.Equal(t, made.URL, previewTag(page, "url"))
	assert.Contains(t, previewTag(page, "description"), "taking entries")
	assert.Contains(t, page.body, "noindex")
	assert.NotContains(t, page.body, "<b>")
	assert.NotContains(t, page.body, made.Invite)
	for _, path := range []string{"/t/" + asha.ID, "/t/%00"} {
		assert.Contains(t, h.get(path, anonymous, "Accept: text/html").is(404).body, `src="/assets/main.`, path)
	}
}

func TestProfilePagePreviewsOnlyAPlayerWithAHandle(t *testing.T) {
	h := parallel(t)
	asha := h.player("<b>Asha")
	h.patch("/v1/me", asha.Token, `{"handle":"asha"}`).ok()
	page := h.get("/@Asha", anonymous).ok()
	assert.NotContains(t, page.body, "<b>")
	assert.Contains(t, page.body, "noindex")
	assert.Equal(t, "<b>Asha (@asha)", previewTag(page, "title"))
	assert.Regexp(t, `/@asha$`, previewTag(page, "url"))

	h.patch("/v1/me", asha.Token, `{"handle":""}`).ok()
	for _, path := range []string{"/@asha", "/@" + asha.ID, "/@", "/@%00", "/@a/b"} {
		page = h.get(path, anonymous, "Accept: text/html").is(404)
		assert.Contains(t, page.body, `src="/assets/main.`, path)
		assert.NotContains(t, page.body, "Asha", path)
	}
}

func TestUnknownGameGetsThePageAndCountsAsARead(t *testing.T) {
	h := parallel(t, withServer(func(o *handlers.Options) { o.RateLimit = 1 }))
	for range 20 {
		page := h.get("/g/nosuchgame", anonymous).is(404)
		assert.Contains(t, page.body, `src="/assets/main.`)
		assert.Empty(t, previewTag(page, "image"))
	}
	h.get("/g/nosuchgame", anonymous).problem(429, "rate-limited")
}

func TestTheHomePagePreviewsABoard(t *testing.T) {
	h := parallel(t, withServer(func(o *handlers.Options) { o.BaseURL = "https://games.example.org" }))
	page := h.get("/?utm_source=chat", anonymous).ok()
	assert.Equal(t, "https://games.example.org/", previewTag(page, "url"))
	assert.Equal(t, "The board", previewTag(page, "image:alt"))
	assert.Regexp(t, `<html lang="en" data-locales="en[ "]`, page.body)
	assert.NotContains(t, page.body, "noindex")
	assert.Contains(t, h.get("/g/"+h.createGame(anonymous, "").ID, anonymous).body, "noindex")

	picture := h.get(previewTag(page, "image"), anonymous).ok()
	assert.Equal(t, "image/png", picture.header.Get("Content-Type"))
	_, err := png.Decode(strings.NewReader(picture.body))
	require.NoError(t, err)
}

func TestAWrongAddressGetsThePageInABrowser(t *testing.T) {
	h := parallel(t)
	const browser = "Accept: text/html,application/xhtml+xml,*/*;q=0.8"
	for _, path := range []string{"/setings", "/rules/", "/g", "/g/", "/docs/none", "/v1x", "/a/b/c"} {
		assert.Contains(t, h.get(path, anonymous, browser).is(404).body, `src="/assets/main.`, path)
		h.get(path, anonymous, "Accept: */*").problem(404, "not-found")
	}
	assert.Contains(t, h.get("/g/one/two", anonymous, browser).is(404).body, `src="/assets/main.`)
	for _, path := range []string{"/v1", "/v1/", "/v1/none", "/v1/games/none", "/assets/none.js", "/art/none.svg"} {
		h.get(path, anonymous, browser).problem(404, "not-found")
	}
	h.do("POST", "/setings", anonymous, "", browser).problem(404, "not-found")
}

func TestPicturesFollowThePosition(t *testing.T) {
	h := parallel(t)
	for _, name := range []string{"/board.svg", "/board.png"} {
		g := h.startGame(`{"name":"Asha"}`)
		start := h.get(g.path(name), anonymous).ok()
		known := "If-None-Match: " + start.header.Get("ETag")
		assert.Empty(t, h.get(g.path(name), anonymous, known).is(304).body)

		g.play("b1", "a1xc1")
		now := h.get(g.path(name), anonymous, known).ok()
		assert.NotEqual(t, start.body, now.body)
		assert.NotContains(t, now.body, "Asha")
		h.get(g.path(name+"?ply=0"), anonymous, known).is(304)
		h.get(g.path(name+"?ply=3"), anonymous).problem(400, "malformed-request")
		h.get("/v1/games/nosuchgame"+name, anonymous).problem(404, "not-found")
	}
	_, err := png.Decode(strings.NewReader(h.get(h.createGame(anonymous, "").path("/board.png"), anonymous).ok().body))
	require.NoError(t, err)
}
