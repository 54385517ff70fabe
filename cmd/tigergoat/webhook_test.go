package main_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestACrashBetweenCommitAndSendLosesNoWebhook(t *testing.T) {
	t.Parallel()
	type post struct {
		header http.Header
		body   []byte
	}
	posts := make(chan post, 10)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posts <- post{r.Header, body}
	}))
	t.Cleanup(receiver.Close)
	db, flags := dbtest.MigratedSQLite(t), []string{"--webhook-allow", "127.0.0.1", "--secret-key", strings.Repeat("k", 32)}
	s := serve(t, db, flags...)
	path, goats, tigers := s.startGame("1d")
	hook := s.ok(http.MethodPost, "/v1/me/webhooks", tigers, `{"url":"`+receiver.URL+`"}`)
	verifier, err := standardwebhooks.NewWebhook(hook.text("secret"))
	require.NoError(t, err)

	// The courier is held off the channel, so that the kill surely comes before the send.
	direct := openDirectly(t, db)
	_, err = direct.Exec("UPDATE outbox SET due_at = ?", time.Now().Add(time.Hour).UnixMilli())
	require.NoError(t, err)
	s.ok(http.MethodPost, path+"/moves", goats, `{"move":"c3"}`)
	s.kill()
	require.Empty(t, posts)
	_, err = direct.Exec("UPDATE outbox SET due_at = 1")
	require.NoError(t, err)

	serve(t, db, flags...)
	for _, want := range []string{"move.played", "turn.started"} {
		select {
		case got := <-posts:
			require.NoError(t, verifier.Verify(got.body, got.header))
			require.Contains(t, string(got.body), want)
		case <-time.After(20 * time.Second):
			require.Fail(t, "no webhook came", want)
		}
	}
}
