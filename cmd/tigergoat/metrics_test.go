package main_test

import (
	"io"
	"net"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestMetricsHaveTheirOwnListener(t *testing.T) {
	t.Parallel()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	s := serve(t, dbtest.MigratedSQLite(t), "--metrics-addr", free.Addr().String(),
		"--credit-downtime=false", "--trusted-proxy", "::1", "--trusted-proxy", "10.0.0.0/8")
	game, goats, _ := s.startGame("3d")
	s.ok("GET", game+"/wait", goats, "")
	s.raw("HEAD", game+"/stream", "", "", "")
	s.raw("HEAD", "/v1/me/stream", goats, "", "")
	s.ok("GET", "/readyz", "", "")
	status, _, err := request("GET", s.url+"/metrics", "", "")
	require.NoError(t, err)
	assert.Equal(t, http.StatusNotFound, status)

	response, err := http.Get("http://" + free.Addr().String() + "/metrics")
	require.NoError(t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	for _, want := range []string{
		`tigergoat_requests_total{method="POST",route="/v1/games/:id/join",status="200"} 1`,
		`tigergoat_request_duration_seconds_count{method="POST",route="/v1/games"} 1`,
		`tigergoat_requests_total{method="GET",route="/v1/games/:id/wait",status="200"} 1`,
		`tigergoat_requests_total{method="GET",route="/v1/games/:id/stream",status="200"} 1`,
		`tigergoat_requests_total{method="GET",route="/v1/me/stream",status="200"} 1`,
		`tigergoat_commit_duration_seconds_count [1-9]`,
		`tigergoat_active_games 1`, `tigergoat_sweeper_lag_seconds 0`, `go_goroutines`,
	} {
		assert.Regexp(t, want, string(text))
	}
	assert.NotRegexp(t, `duration_seconds.*/(wait|stream)"`, string(text))
}
