package handlers_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers"
)

const (
	anonymous = "" // in place of a token
	day       = 24 * time.Hour
)

// harness is the real API on a real database, with a clock that moves only when told to.
// It holds every response against openapi.yaml.
type harness struct {
	t        *testing.T
	database string
	store    *models.Store
	server   *handlers.Server
	log      logBuffer
	elapsed  atomic.Int64

	storeOptions  models.Options
	serverOptions handlers.Options
}

type option func(*harness)

func withServer(adjust func(*handlers.Options)) option {
	return func(h *harness) { adjust(&h.serverOptions) }
}

func withStore(adjust func(*models.Options)) option {
	return func(h *harness) { adjust(&h.storeOptions) }
}

// onSQLite is for tests that look into the database's file.
func onSQLite(h *harness) { h.database = dbtest.MigratedSQLite(h.t) }

func newHarness(t *testing.T, options ...option) *harness {
	t.Helper()
	h := &harness{t: t, database: dbtest.New(t)}
	log := slog.New(slog.NewTextHandler(&h.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	h.storeOptions, h.serverOptions = models.Options{Now: h.now, Log: log}, handlers.Options{Log: log, Study: study.NewSeeded(1)}
	for _, adjust := range options {
		adjust(h)
	}
	h.open()
	t.Cleanup(func() { assert.NoError(t, h.store.Close()) })
	return h
}

// parallel marks the test as parallel, and gives it a harness of its own.
func parallel(t *testing.T, options ...option) *harness {
	t.Helper()
	t.Parallel()
	return newHarness(t, options...)
}

func (h *harness) open() {
	h.t.Helper()
	store, err := models.Open(h.t.Context(), h.database, h.storeOptions)
	require.NoError(h.t, err)
	h.store, h.server = store, handlers.New(store, h.serverOptions)
}

// restart keeps nothing but the database and the clock.
func (h *harness) restart() {
	h.t.Helper()
	h.server.Drain()
	require.NoError(h.t, h.store.Close())
	h.open()
}

func (h *harness) now() time.Time {
	return time.Date(2027, time.January, 1, 10, 0, 0, 0, time.UTC).Add(time.Duration(h.elapsed.Load()))
}

func (h *harness) advance(by time.Duration) { h.elapsed.Add(int64(by)) }

func (h *harness) sweep() {
	h.t.Helper()
	assert.NoError(h.t, workers.NewSweeper(h.store, h.storeOptions.Log).Sweep(h.t.Context()))
}

// ServeHTTP is the way in for real clients, whose responses are checked like any other.
func (h *harness) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r := h.send(request)
	maps.Copy(w.Header(), r.header)
	w.WriteHeader(r.status)
	_, _ = w.Write([]byte(r.body))
}

// send may be called from any goroutine, as may do and its shorthands.
func (h *harness) send(request *http.Request) response {
	h.t.Helper()
	recorder := httptest.NewRecorder()
	h.server.ServeHTTP(recorder, request)
	r := response{
		t: h.t, request: request.Method + " " + request.URL.String(),
		status: recorder.Code, header: recorder.Header(), body: recorder.Body.String(),
	}
	assert.NoError(h.t, checkContract(request, r), "%s", r)
	return r
}

// do sends a request, with headers written as for curl: "Name: value".
func (h *harness) do(method, path, token, body string, headers ...string) response {
	h.t.Helper()
	request := httptest.NewRequestWithContext(h.t.Context(), method, path, strings.NewReader(body))
	if token != anonymous {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ":")
		request.Header.Add(name, strings.TrimSpace(value))
	}
	return h.send(request)
}

func (h *harness) get(path, token string, headers ...string) response {
	h.t.Helper()
	return h.do(http.MethodGet, path, token, "", headers...)
}

func (h *harness) post(path, token, body string, headers ...string) response {
	h.t.Helper()
	return h.do(http.MethodPost, path, token, body, headers...)
}

func (h *harness) patch(path, token, body string) response {
	h.t.Helper()
	return h.do(http.MethodPatch, path, token, body)
}

func (h *harness) player(name string) player {
	h.t.Helper()
	return decode[player](h.post("/v1/players", anonymous, object("name", name)).is(http.StatusCreated))
}

// createGame opens a room, for Bagh-Chal with the creator as the goats unless the body says otherwise.
func (h *harness) createGame(token, body string) game {
	h.t.Helper()
	fields := map[string]any{"variant": "bagh-chal", "side": "goats"}
	require.NoError(h.t, json.Unmarshal([]byte(cmp.Or(body, "{}")), &fields))
	return h.post("/v1/games", token, encode(fields)).is(http.StatusCreated).game()
}

// table is a running game, as it began, with the tokens of its players.
type table struct {
	game
	h             *harness
	goats, tigers string
}

// startGame seats two new guests in a game made as by createGame.
func (h *harness) startGame(body string) table {
	h.t.Helper()
	return h.startGameBetween(anonymous, anonymous, body)
}

func (h *harness) startGameBetween(creator, joiner, body string) table {
	h.t.Helper()
	room := h.createGame(creator, body)
	g := h.post(room.path("/join"), joiner, object("invite", room.Invite)).game()
	require.Equal(h.t, "active", g.Status)
	tokens := map[string]string{g.Players[0].Side: cmp.Or(creator, room.Token), g.Players[1].Side: cmp.Or(joiner, g.Token)}
	return table{game: g, h: h, goats: tokens["goats"], tigers: tokens["tigers"]}
}

// finishedGame is a game that the tigers have resigned.
func (h *harness) finishedGame(body string) table {
	h.t.Helper()
	g := h.startGame(body)
	g.act(g.tigers, "resign", "").ok()
	return g
}

func (g table) view(token string) game {
	g.h.t.Helper()
	return g.h.get(g.path(""), token).game()
}

func (g table) act(token, action, body string, headers ...string) response {
	g.h.t.Helper()
	return g.h.post(g.path("/"+action), token, body, headers...)
}

func (g table) move(token, move string) response {
	g.h.t.Helper()
	return g.act(token, "moves", object("move", move))
}

func (g table) tokenOf(side string) string {
	return map[string]string{"goats": g.goats, "tigers": g.tigers}[side]
}

// play makes moves for both sides in turn, and returns the last mover's view.
func (g table) play(moves ...string) game {
	g.h.t.Helper()
	latest := g.view(anonymous)
	for _, move := range moves {
		latest = g.move(g.tokenOf(latest.Turn), move).game()
	}
	return latest
}

// pages follows a list to its end.
func pages[Item any](h *harness, path, token string) (all [][]Item) {
	h.t.Helper()
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	for next := path; ; {
		page := decode[struct {
			Items []Item
			Next  string
		}](h.get(next, token).ok())
		all = append(all, page.Items)
		if page.Next == "" {
			return all
		}
		require.Less(h.t, len(all), 100, "%s never ends", path)
		next = path + separator + "cursor=" + page.Next
	}
}

// list returns the items of all a list's pages.
func list[Item any](h *harness, path, token string) (items []Item) {
	h.t.Helper()
	for _, page := range pages[Item](h, path, token) {
		items = append(items, page...)
	}
	return items
}

func (h *harness) gameIDs(path, token string) (ids []string) {
	h.t.Helper()
	for _, g := range list[game](h, path, token) {
		ids = append(ids, g.ID)
	}
	return ids
}

// object writes a JSON object from names and values.
func object(pairs ...any) string {
	fields := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		fields[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	return encode(fields)
}

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
