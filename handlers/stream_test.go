package handlers_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
)

// pipeListener accepts one connection. A pipe works in a bubble, and has no buffer to hide a stall.
type pipeListener struct {
	net.Conn
	accepted bool
}

func (l *pipeListener) Accept() (net.Conn, error) {
	if l.accepted {
		return nil, io.EOF
	}
	l.accepted = true
	return l.Conn, nil
}

func (l *pipeListener) Addr() net.Addr { return l.LocalAddr() }
func (l *pipeListener) Close() error   { return nil }

// eventSource is a client of a real HTTP server in a bubble, which fails a test that leaves a goroutine behind.
type eventSource struct {
	t      *testing.T
	conn   net.Conn
	status int
	header http.Header
	body   *bufio.Reader
	lastID string
	served chan struct{} // closed when the handler has returned
}

func (h *harness) connect(method, path, token, lastID string) *eventSource {
	h.t.Helper()
	near, far := net.Pipe()
	s, api := &eventSource{t: h.t, conn: near, served: make(chan struct{})}, h.server
	h.t.Cleanup(s.hangUp)
	server := &http.Server{
		ReadTimeout: 15 * time.Second, WriteTimeout: handlers.WriteTimeout,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			defer close(s.served)
			api.ServeHTTP(w, r)
		}),
	}
	_ = server.Serve(&pipeListener{Conn: far})

	request, err := http.NewRequestWithContext(context.Background(), method, "http://localhost"+path, nil)
	require.NoError(h.t, err)
	if token != anonymous {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	if lastID != "" {
		request.Header.Set("Last-Event-ID", lastID)
	}
	require.NoError(h.t, request.Write(near))
	answer, err := http.ReadResponse(bufio.NewReader(near), request) //nolint:bodyclose // hangUp closes the connection
	require.NoError(h.t, err)
	s.status, s.header, s.body = answer.StatusCode, answer.Header, bufio.NewReader(answer.Body)
	return s
}

// subscribe opens a stream and reads its opening.
func (h *harness) subscribe(path, token, lastID string) *eventSource {
	h.t.Helper()
	s := h.connect(http.MethodGet, path, token, lastID)
	require.Equal(h.t, http.StatusOK, s.status)
	require.Equal(h.t, "2000", s.block()["retry"])
	return s
}

func (s *eventSource) hangUp() {
	_ = s.conn.Close()
	<-s.served
}

// block reads the fields up to an empty line. A comment has the name "".
func (s *eventSource) block() map[string]string {
	s.t.Helper()
	fields := map[string]string{}
	for {
		line, err := s.body.ReadString('\n')
		require.NoError(s.t, err)
		if line == "\n" {
			return fields
		}
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		if fields[name] = value; name == "id" {
			s.lastID = value
		}
	}
}

// take reads events, which must come before the next keep-alive.
func (s *eventSource) take(count int) []logEntry {
	s.t.Helper()
	entries := make([]logEntry, count)
	for i := range entries {
		data := []byte(s.block()["data"])
		var event any
		require.NoError(s.t, json.Unmarshal(data, &event))
		require.NoError(s.t, loadContract().doc.Components.Schemas["Event"].Value.VisitJSON(event))
		require.NoError(s.t, json.Unmarshal(data, &entries[i]))
		require.Equal(s.t, s.lastID, entries[i].ID)
	}
	return entries
}

func (s *eventSource) staysQuiet() {
	s.t.Helper()
	require.Equal(s.t, map[string]string{"": "keep-alive"}, s.block())
}

func (s *eventSource) endsAtOnce() {
	s.t.Helper()
	began := time.Now()
	_, err := s.body.ReadByte()
	require.ErrorIs(s.t, err, io.EOF)
	require.Zero(s.t, time.Since(began))
}

func TestStreamResumesExactlyAcrossARestart(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		const path = "/v1/me/stream?after=now"
		start := h.logPage("/v1/me/events?after=now", g.goats).LastID
		s := h.subscribe(path, g.goats, "")
		s.hangUp() // before any event, so only the opening id can bridge the gap

		g.play("c3")
		s = h.subscribe(path, g.goats, s.lastID)
		got := s.take(1)
		g.play("a1-a2")
		got = append(got, s.take(2)...)
		h.restart()
		s.endsAtOnce()

		g.play("c2", "a2-a1")
		s = h.subscribe(path, g.goats, s.lastID)
		got = append(got, s.take(3)...)
		s.staysQuiet()
		assert.Equal(t, list[logEntry](h, "/v1/me/events?after="+start, g.goats), got)
	})
}

func TestStreamMissesNothingAmidConcurrentWrites(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		const games, offers = 4, 40
		me := h.player("Goatherd").Token
		var writers sync.WaitGroup
		var tables []table
		for range games / 2 {
			tables = append(tables, h.startGameBetween(me, anonymous, ""), h.startGameBetween(anonymous, me, ""))
		}
		before := len(list[logEntry](h, "/v1/me/events", me))
		live := h.subscribe("/v1/me/stream", me, "")
		for _, g := range tables {
			writers.Go(func() {
				for range offers {
					g.act(g.goats, "draw", `{"action":"offer"}`)
					g.act(g.tigers, "draw", `{"action":"decline"}`)
				}
			})
		}
		got := live.take(before + 2*games*offers)
		writers.Wait()
		assert.Equal(t, list[logEntry](h, "/v1/me/events", me), got)
		assert.Equal(t, got, h.subscribe("/v1/me/stream", me, "").take(len(got)), "a backlog of several batches")
	})
}

func TestStreamOutlivesTheServersTimeoutsUnbuffered(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		s := h.subscribe(g.path("/stream?after=now"), anonymous, "")
		assert.Equal(t, "text/event-stream", s.header.Get("Content-Type"))
		assert.Equal(t, "no", s.header.Get("X-Accel-Buffering"))
		began := time.Now()
		for range 8 {
			s.staysQuiet()
		}
		assert.Equal(t, 2*time.Minute, time.Since(began))
		g.play("c3")
		assert.Equal(t, "c3", s.take(1)[0].Move)
	})
}

func TestAGamesStreamShowsSpectatorsNoMessage(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		path := g.path("/stream?after=now")
		spectator, opponent := h.subscribe(path, anonymous, ""), h.subscribe(path, g.tigers, "")
		g.act(g.goats, "messages", `{"text":"one\n\ndata: two"}`).is(201)
		assert.Contains(t, opponent.take(1)[0].Text, "data: two")
		spectator.staysQuiet()
	})
}

func TestStreamsEndWithTheirToken(t *testing.T) {
	inBubble(t, func(_ *testing.T, h *harness) {
		me, watched := h.player("Onlooker").Token, h.startGame("").path("/stream?after=now")
		phone := decode[accessToken](h.post("/v1/me/tokens", me, "").is(201))
		mine, games := h.subscribe("/v1/me/stream", phone.Token, ""), h.subscribe(watched, phone.Token, "")
		kept := h.subscribe(watched, me, "")

		h.do(http.MethodDelete, "/v1/me/tokens/"+phone.ID, me, "").is(204)
		mine.endsAtOnce()
		games.endsAtOnce()
		kept.staysQuiet()
		h.do(http.MethodDelete, "/v1/me", me, "").is(204)
		kept.endsAtOnce()
	})
}

func TestStreamsEndWithABan(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		pest, watched := h.player("Pest"), h.startGame("").path("/stream?after=now")
		var streams []*eventSource
		for _, path := range []string{"/v1/me/stream", inboxPath + "/stream", watched} {
			streams = append(streams, h.subscribe(path, pest.Token, ""))
		}
		kept := h.subscribe(watched, anonymous, "")
		h.atDesk("/players/"+pest.ID+"/ban", "Rude.").ok()
		for _, s := range streams {
			s.endsAtOnce()
		}
		kept.staysQuiet()
		h.get("/v1/me/stream", pest.Token).problem(http.StatusForbidden, "banned")
		assert.NotContains(t, h.log.String(), "level=ERROR")
	}, withDesk)
}

func TestABanEndsAStreamOnAnotherServerWithinASecond(t *testing.T) {
	h := parallel(t, onPostgres, withDesk)
	pest := h.player("Pest")
	var peer *harness
	h.withPeer()(func(server *harness) {
		if server != h {
			peer = server
		}
	})
	ready, stopped := make(chan struct{}), make(chan error, 1)
	go func() { stopped <- peer.store.Listen(t.Context(), func() { close(ready) }) }()
	select {
	case <-ready:
	case err := <-stopped:
		require.FailNow(t, "the peer does not listen", err)
	}
	t.Cleanup(func() { <-stopped })

	s := peer.subscribe(inboxPath+"/stream", pest.Token, "")
	h.atDesk("/players/"+pest.ID+"/ban", "Rude.").ok()
	require.NoError(t, s.conn.SetReadDeadline(time.Now().Add(time.Second)))
	_, err := s.body.ReadByte()
	assert.ErrorIs(t, err, io.EOF)
}

func TestStreamDropsAClientThatStalls(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		g := h.startGame("")
		s := h.subscribe(g.path("/stream?after=now"), anonymous, "")
		began := time.Now()
		g.play("c3", "a1-a2")
		assert.Zero(t, time.Since(began), "moves don't wait for the client")
		<-s.served
		assert.Equal(t, 10*time.Second, time.Since(began))
		assert.NotContains(t, h.log.String(), "level=ERROR")
	})
}

func TestStreamsCountAsWaiters(t *testing.T) {
	inBubble(t, func(_ *testing.T, h *harness) {
		me := h.player("Goatherd").Token
		var last *eventSource
		for range 2 * models.MaxUnfinishedGames {
			last = h.subscribe("/v1/me/stream", me, "")
		}
		h.get("/v1/me/stream", me).problem(429, "rate-limited")
		last.hangUp()
		h.subscribe("/v1/me/stream", me, "")
	})
}

func TestHeadOfAStreamDoesNotHang(t *testing.T) {
	inBubble(t, func(t *testing.T, h *harness) {
		s := h.connect(http.MethodHead, h.startGame("").path("/stream"), anonymous, "")
		assert.Equal(t, "text/event-stream", s.header.Get("Content-Type"))
		synctest.Wait()
		select {
		case <-s.served:
		default:
			t.Error("the handler is still running")
		}
	})
}
