package client_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

// answering returns a client whose server gives the answers in turn, and expects exactly as many requests.
func answering(t *testing.T, answers ...http.HandlerFunc) *client.Client {
	var requests atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if n := int(requests.Add(1)); n <= len(answers) {
			answers[n-1](w, r)
		} else {
			w.WriteHeader(http.StatusTeapot)
		}
	}))
	t.Cleanup(func() {
		server.Close()
		assert.EqualValues(t, len(answers), requests.Load(), "requests")
	})
	return &client.Client{URL: server.URL, Token: "secret", RetryFor: time.Minute}
}

func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func expectQuery(t *testing.T, query string, answer http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, query, r.URL.Query().Encode())
		answer(w, r)
	}
}

func TestEveryAttemptAtAChangeHasTheSameKeyAndBody(t *testing.T) {
	t.Parallel()
	keys := make(chan string, 4)
	noting := func(answer http.HandlerFunc) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			assert.JSONEq(t, `{"move":"c3"}`, string(body))
			assert.Equal(t, "Bearer secret", r.Header.Get("Authorization"))
			keys <- r.Header.Get("Idempotency-Key")
			answer(w, r)
		}
	}
	cutOff := reply(200, `{"ply"`, "Content-Length", "99")
	c := answering(t, noting(reply(502, "<html>")), noting(cutOff), noting(reply(200, `{"ply":1}`)), noting(reply(204, "")))
	game, err := c.Act(t.Context(), "id", "moves", map[string]string{"move": "c3"})
	require.NoError(t, err)
	assert.Equal(t, 1, game.Ply)
	require.NoError(t, c.Post(t.Context(), "/", map[string]string{"move": "c3"}, nil))

	first := <-keys
	assert.NotEmpty(t, first)
	assert.Equal(t, []string{first, first}, []string{<-keys, <-keys})
	assert.NotEqual(t, first, <-keys, "another change")
}

func TestRetryAfterSetsThePause(t *testing.T) {
	t.Parallel()
	c := answering(t, reply(429, `{"code":"rate-limited"}`, "Retry-After", "61"), reply(429, "{}", "Retry-After", "30"))
	assert.True(t, client.HasCode(c.Get(t.Context(), "/", nil), "rate-limited"), "a pause beyond RetryFor is not begun")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c.OnRetry = func(_ error, pause time.Duration) {
		assert.Equal(t, 30*time.Second, pause)
		cancel()
	}
	assert.ErrorIs(t, c.Get(ctx, "/", nil), context.Canceled)
}

func TestNeitherARefusalIsRepeatedNorARedirectFollowed(t *testing.T) {
	t.Parallel()
	elsewhere := answering(t)
	c := answering(t, reply(409, `{"code":"conflict","detail":"No."}`), reply(307, "", "Location", elsewhere.URL))
	assert.EqualError(t, c.Post(t.Context(), "/", nil, nil), "No.")
	assert.ErrorContains(t, c.Get(t.Context(), "/", nil), "points to "+elsewhere.URL)
}

func TestAListIsReadPageByPageAndNoFurtherThanNeeded(t *testing.T) {
	t.Parallel()
	c := answering(t,
		expectQuery(t, "q=a", reply(200, `{"items":[1,2],"next":"x&y"}`)),
		expectQuery(t, "cursor=x%26y&q=a", reply(200, `{"items":[],"next":"z"}`)),
		expectQuery(t, "cursor=z&q=a", reply(200, `{"items":[3,4],"next":"unread"}`)),
	)
	var got []int
	for item, err := range client.List[int](t.Context(), c, "/", url.Values{"q": {"a"}}) {
		require.NoError(t, err)
		if got = append(got, item); item == 3 {
			break
		}
	}
	assert.Equal(t, []int{1, 2, 3}, got)
}

func TestAStreamResumesAfterItsLastWholeEvent(t *testing.T) {
	t.Parallel()
	c := answering(t,
		expectQuery(t, "after=0", reply(200, ": hello\n\nid: 1\ndata: {\"id\":\"1\"}\n\nid: 2\ndata: {\"id\"")),
		expectQuery(t, "after=1", reply(503, "")),
		expectQuery(t, "after=1", reply(200, "id: 2\ndata: {\"id\":\"2\"}\n\n")),
		expectQuery(t, "after=2", reply(401, `{"code":"unauthenticated"}`)),
	)
	var got []string
	err := c.Follow(t.Context(), "/v1/me", "0", func(event client.Event) { got = append(got, event.ID) })
	assert.True(t, client.HasCode(err, "unauthenticated"), err)
	assert.Equal(t, []string{"1", "2"}, got)
}
