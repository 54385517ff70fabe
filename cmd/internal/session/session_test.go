package session_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/session"
)

// Open makes no request, so nothing is sent to these.
const home, stranger = "https://games.example.org", "https://other.example.org"

func isolate(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	t.Setenv(session.TokenVariable, "")
}

func open(t *testing.T, url string, options session.Options) *session.Session {
	s, err := session.Flags{URL: url}.Open(options)
	require.NoError(t, err)
	return s
}

func TestATokenIsKeptPrivatelyByServerAndIdentity(t *testing.T) {
	isolate(t)
	require.NoError(t, open(t, "http://localhost:1", session.Options{}).Keep("local"))
	person := open(t, home, session.Options{})
	require.NoError(t, person.Keep("person"))
	require.NoError(t, open(t, stranger, session.Options{Identity: "../player"}).Keep("bot"))
	assert.Equal(t, home, open(t, "", session.Options{}).URL, "a bot doesn't change the server last used")

	for url, want := range map[string]string{
		"GAMES.example.org:443/g/x#y": "person", "127.0.0.1:1": "local", "localhost:2": "",
		"http://games.example.org": "", home + ":8443": "", stranger: "",
	} {
		assert.Equal(t, want, open(t, url, session.Options{}).Token, url)
	}
	assert.Empty(t, open(t, home, session.Options{Server: stranger}).Token)
	assert.Equal(t, "bot", open(t, stranger, session.Options{Identity: "../player"}).Token)

	for _, path := range []string{person.Path(), filepath.Dir(person.Path())} {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.True(t, info.Mode().Perm()&0o077 == 0 || runtime.GOOS == "windows", info.Mode())
	}
	for _, bad := range []string{"ftp://example.org", "https://", "https://games.example.org@other.example.org", "two words"} {
		_, err := session.Flags{URL: bad}.Open(session.Options{})
		assert.Error(t, err, bad)
	}
}

func TestTheEnvironmentsTokenGoesOnlyToItsServer(t *testing.T) {
	isolate(t)
	t.Setenv(session.TokenVariable, "given")
	assert.Equal(t, "given", open(t, "", session.Options{Server: session.DefaultServer}).Token)
	require.NoError(t, open(t, stranger, session.Options{}).Keep("stored"))

	assert.Equal(t, "given", open(t, stranger, session.Options{}).Token)
	assert.Equal(t, "given", open(t, home, session.Options{Server: home}).Token)
	assert.Equal(t, "stored", open(t, home, session.Options{Server: stranger}).Token)
	for _, linked := range []string{stranger, "http://localhost.example.org", "http://[::1]:1", ""} {
		_, err := session.Flags{}.Open(session.Options{Server: linked})
		assert.ErrorContains(t, err, "--url", linked)
	}

	// The server last used needs no --url if it is on this machine. Another port there is another server.
	require.NoError(t, open(t, "http://localhost:1", session.Options{}).Keep("stored"))
	assert.Equal(t, "given", open(t, "", session.Options{}).Token)
	assert.Equal(t, "given", open(t, "", session.Options{Server: "http://127.0.0.1:1"}).Token)
	_, err := session.Flags{}.Open(session.Options{Server: "http://localhost:2"})
	assert.ErrorContains(t, err, "--url")
}

func TestCommandsThatStartAtOnceBecomeOneGuest(t *testing.T) {
	isolate(t)
	var guests atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"token":"guest-%d"}`, guests.Add(1))
	}))
	defer server.Close()
	sessions := []*session.Session{open(t, server.URL, session.Options{}), open(t, server.URL, session.Options{})}
	var running sync.WaitGroup
	for _, s := range sessions {
		running.Go(func() { assert.NoError(t, s.EnsurePlayer(t.Context(), "")) })
	}
	running.Wait()
	stored := open(t, server.URL, session.Options{}).Token
	assert.NotEmpty(t, stored)
	assert.Equal(t, []string{stored, stored}, []string{sessions[0].Token, sessions[1].Token})
}
