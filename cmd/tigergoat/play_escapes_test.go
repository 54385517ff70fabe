//go:build unix

package main_test

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

// Our server refuses control characters, but a link may lead to one that doesn't. A proxy puts them in.
func TestPlayPassesOnNoEscapeSequence(t *testing.T) {
	t.Parallel()
	s := serveUnlimited(t, dbtest.MigratedSQLite(t))
	origin, err := url.Parse(s.url)
	require.NoError(t, err)
	proxy := new(httputil.ReverseProxy)
	proxy.Transport = &http.Transport{}
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.Rewrite = func(r *httputil.ProxyRequest) {
		r.SetURL(origin)
		r.Out.Host = r.In.Host
		r.Out.Header.Del("Accept-Encoding")
	}
	proxy.ModifyResponse = func(r *http.Response) error {
		if r.Header.Get("Content-Type") == "text/event-stream" {
			return nil
		}
		body, err := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(bytes.ReplaceAll(body, []byte("MARK"), []byte(`\u001b]0;x\u0007\u009b2J\u202e\r!`))))
		r.Header.Del("Content-Length")
		return err
	}
	front := httptest.NewServer(proxy)
	t.Cleanup(front.Close)

	game, goats, tigers := s.startGame("off")
	s.ok("PATCH", "/v1/me", tigers, `{"name":"NameMARK"}`)
	s.ok("POST", game+"/messages", tigers, `{"text":"TextMARK"}`)
	sc := openScreen(t, &server{url: front.URL}, []string{"TERM=dumb", "TIGERGOAT_TOKEN=" + goats}, front.URL+game)
	sc.expect(`Message from Name\]0;x2J !: Text\]0;x2J !(?s:.*)> `)
	sc.leave("quit\r", 0)
	assert.NotRegexp(t, `[\x1b\x07\x{9b}\x{202e}]`, sc.all)
	assert.Subset(t, s.ok("GET", game, goats, "")["players"].([]any)[0], object{"unread": 0.0})
}
