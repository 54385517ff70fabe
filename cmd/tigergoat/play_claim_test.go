//go:build unix

package main_test

import (
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

// The server runs in this process, since a claim needs its clock to pass a day.
func TestPlayClaimsATurnAfterADay(t *testing.T) {
	t.Parallel()
	var ahead atomic.Int64
	now := func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	store, err := models.Open(t.Context(), dbtest.New(t), models.Options{Now: now})
	require.NoError(t, err)
	api := handlers.New(store, handlers.Options{})
	front := httptest.NewServer(api)
	t.Cleanup(func() {
		api.Drain()
		front.Close()
		assert.NoError(t, store.Close())
	})
	s := &server{t: t, url: front.URL}
	game, _, tigers := s.startGame("off")
	claim := func() (string, error) {
		command := playCommand(t, s, []string{"TIGERGOAT_TOKEN=" + tigers}, s.url+game)
		command.Stdin = strings.NewReader("claim\n")
		output, err := command.CombinedOutput()
		return string(output), err
	}

	output, err := claim()
	require.Error(t, err, output)
	assert.Contains(t, output, "line 1 (claim)")

	ahead.Store(int64(25 * time.Hour))
	output, err = claim()
	require.NoError(t, err, output)
	assert.Regexp(t, `(?s)Commands: .*claim.*The clock has changed. G goats: .* left`, output)
	deadline, err := time.Parse(time.RFC3339, s.ok("GET", game, "", "").text("deadline"))
	require.NoError(t, err)
	assert.WithinDuration(t, now().Add(7*24*time.Hour), deadline, time.Minute)
}
