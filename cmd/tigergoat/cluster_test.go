package main_test

import (
	"bufio"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/player"
)

const (
	clusterTurn = 5 * time.Second
	// clusterRound is how long the clients play between two blows.
	clusterRound = time.Second
	wakeUps      = 50
	// wakeLimit is below a stream's keep-alive, so that only a notice can meet it.
	wakeLimit = 10 * time.Second
)

func TestThreeServersRideOutAKillAndADatabaseCrash(t *testing.T) {
	t.Parallel()
	postgres := startOwnPostgres(t)
	servers := serveTogether(t, postgres.url(), 3)
	victim, survivors := servers[0], servers[1:]
	load := startLoad(t, player.Options{
		URLs: []string{servers[0].url, servers[1].url, servers[2].url}, TurnTime: clusterTurn.String(), PlayOut: true,
	})
	playARound := func() {
		load.awaitMove()
		time.Sleep(clusterRound)
		load.awaitMove()
	}

	playARound()
	victim.kill()
	playARound()

	require.NoError(t, postgres.crash())
	for _, s := range survivors {
		s.requireCutOff()
	}
	time.Sleep(clusterTurn + time.Second)
	postgres.start()
	for _, s := range survivors {
		s.awaitReady()
	}
	playARound()

	// The clients give up at any answer but a success or a 503, and every game must end on the board.
	report := load.finish(survivors[0])
	require.Equal(t, len(report.Games), report.Finished)
	require.NotZero(t, report.Retries)
	requireNothingMadeTwice(t, postgres.connect(), report)
	t.Logf("%d acknowledged moves, %d games, %d retries", len(report.Latencies), len(report.Games), report.Retries)

	var polls, streams []time.Duration
	for i := range wakeUps {
		poll, stream := timeWakeUp(t, survivors[i%2], survivors[1-i%2])
		polls, streams = append(polls, poll), append(streams, stream)
	}
	slices.Sort(polls)
	slices.Sort(streams)
	t.Logf("from sending a move to another server's long poll: median %v, max %v", polls[wakeUps/2], polls[wakeUps-1])
	t.Logf("from sending a move to another server's stream: median %v, max %v", streams[wakeUps/2], streams[wakeUps-1])

	requireOneLongCredit(t, servers)
}

// serveTogether starts servers at the same moment, so that they race to migrate.
func serveTogether(t *testing.T, db string, count int) []*server {
	servers := make([]*server, count)
	var starting sync.WaitGroup
	for i := range servers {
		starting.Go(func() { servers[i] = serveUnlimited(t, db) })
	}
	starting.Wait()
	require.False(t, t.Failed(), "every server must start")
	return servers
}

// requireCutOff expects a server without its database to be alive, but to turn away both reads and writes.
func (s *server) requireCutOff() {
	s.ok("GET", "/healthz", "", "")
	for _, path := range []string{"/readyz", "/v1/games/2k1xq7c0m9d4e"} {
		status, answer, err := request("GET", s.url+path, "", "")
		require.NoError(s.t, err)
		require.Equal(s.t, http.StatusServiceUnavailable, status, "%s: %v", path, answer)
	}
	requireUnavailable(s.t, s.url+"/v1/games", "tg_"+strings.Repeat("a", 40), `{"variant":"bagh-chal"}`)
}

func (s *server) awaitReady() {
	require.Eventually(s.t, func() bool {
		status, _, _ := request("GET", s.url+"/readyz", "", "")
		return status == http.StatusOK
	}, stuckAfter, 50*time.Millisecond, "the server must recover without a restart")
}

// timeWakeUp times a move from its sending to one server until a long poll and a stream on another tell of it.
func timeWakeUp(t *testing.T, mover, watcher *server) (poll, stream time.Duration) {
	path, goats, tigers := mover.startGame("off")
	ctx, cancel := context.WithTimeout(t.Context(), wakeLimit)
	defer cancel()
	polled := watchFor(ctx, t, watcher.url+path+"/wait?seconds=120", tigers, `"your_turn":true`)
	streamed := watchFor(ctx, t, watcher.url+path+"/stream", tigers, `"c3"`)
	// Nothing shows that a poll has begun to wait. One that comes late is answered at once, which does no harm.
	time.Sleep(40 * time.Millisecond)

	sent := time.Now()
	mover.ok("POST", path+"/moves", goats, `{"move":"c3","ply":0}`)
	poll, stream = (<-polled).Sub(sent), (<-streamed).Sub(sent)
	require.False(t, t.Failed(), "the move must reach the other server")
	return poll, stream
}

// watchFor delivers the time at which some text appeared in an answer.
func watchFor(ctx context.Context, t *testing.T, url, token, text string) <-chan time.Time {
	get, err := http.NewRequestWithContext(ctx, "GET", url, nil)
	require.NoError(t, err)
	get.Header.Set("Authorization", "Bearer "+token)
	seen := make(chan time.Time, 1)
	go func() {
		defer close(seen)
		response, err := http.DefaultClient.Do(get)
		if !assert.NoError(t, err) {
			return
		}
		defer response.Body.Close()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if strings.Contains(lines.Text(), text) {
				seen <- time.Now()
				return
			}
		}
		t.Errorf("GET %s: status %d, and no %s", url, response.StatusCode, text)
	}()
	return seen
}

// requireOneLongCredit ends the servers and reads their logs. A busy machine may add short outages of its own.
func requireOneLongCredit(t *testing.T, servers []*server) {
	credit := regexp.MustCompile(`credited an outage" length=(\S+)`)
	var long []time.Duration
	for _, s := range servers {
		s.kill()
		require.Empty(t, regexp.MustCompile(`.*status=500.*`).FindAllString(s.log.String(), 3))
		for _, match := range credit.FindAllStringSubmatch(s.log.String(), -1) {
			length, err := time.ParseDuration(match[1])
			require.NoError(t, err)
			if length > clusterTurn {
				long = append(long, length)
			}
		}
	}
	require.Len(t, long, 1, "one server must credit the outage, once")
}
