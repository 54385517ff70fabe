package handlers_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/delivery"
)

const webhooksPath = "/v1/me/webhooks"

type webhook struct {
	ID, URL, Status, Secret string
	Pending                 int
	LastFailure             struct {
		Detail string
		Status int
	} `json:"last_failure"`
}

type posted struct {
	header      http.Header
	query, body string
}

// hookRig is a harness that sends webhooks and push, and a receiver for them on loopback.
type hookRig struct {
	*harness
	url    string
	sender *delivery.Webhooks
	pusher *delivery.Pusher

	mu     sync.Mutex
	posts  []posted
	answer http.HandlerFunc
}

func newHookRig(t *testing.T, options ...option) *hookRig {
	r := &hookRig{harness: parallel(t, options...)}
	r.answerWith(http.StatusOK, "")
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.posts = append(r.posts, posted{request.Header, request.URL.RawQuery, string(body)})
		r.answer(w, request)
	}))
	t.Cleanup(receiver.Close)
	r.url = receiver.URL + "/secret-path"
	r.allow(netip.MustParsePrefix("127.0.0.0/8"))
	return r
}

// allow sets up the sender, which is needed again after a restart.
func (r *hookRig) allow(networks ...netip.Prefix) {
	r.sender = delivery.NewWebhooks(r.store, delivery.WebhookOptions{BaseURL: "https://games.test", Version: "1.2.3", Allow: networks, EventJSON: handlers.EventJSON})
	r.pusher = delivery.NewPusher(r.store, "https://games.test", networks)
	r.serverOptions.Webhooks, r.serverOptions.Push = r.sender, r.pusher
	r.server = handlers.New(r.store, r.serverOptions)
}

func (r *hookRig) answerWith(status int, body string, headers ...string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = func(w http.ResponseWriter, _ *http.Request) {
		for _, header := range headers {
			name, value, _ := strings.Cut(header, ": ")
			w.Header().Set(name, value)
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func (r *hookRig) create(token, format string) webhook {
	r.t.Helper()
	return decode[webhook](r.post(webhooksPath, token, object("url", r.url, "format", format)).is(http.StatusCreated))
}

func (r *hookRig) only(token string) webhook {
	r.t.Helper()
	hooks := list[webhook](r.harness, webhooksPath, token)
	require.Len(r.t, hooks, 1)
	return hooks[0]
}

// deliverAfter lets time pass and the courier work, and returns what has arrived since the last call.
func (r *hookRig) deliverAfter(wait time.Duration) []posted {
	r.t.Helper()
	r.advance(wait)
	senders := r.sender.Senders()
	senders[models.PushFormat] = r.pusher
	require.NoError(r.t, delivery.NewCourier(r.store, r.storeOptions.Log, senders).Deliver(r.t.Context()))
	r.mu.Lock()
	defer r.mu.Unlock()
	posts := r.posts
	r.posts = nil
	return posts
}

// waiting returns a game in which the tigers' new webhook has a move and a turn waiting.
func (r *hookRig) waiting(format string) (table, webhook) {
	r.t.Helper()
	g := r.startGameBetween(r.player("Asha").Token, r.player("Ravi").Token, "")
	hook := r.create(g.tigers, format)
	g.play("c3")
	return g, hook
}
