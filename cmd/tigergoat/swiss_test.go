package main_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

const (
	swissRounds = 9
	// watchInterval is how often the benchmark looks for a round, and so how much it may overstate a time.
	watchInterval = 50 * time.Millisecond

	maxPairing       = 2 * time.Second
	maxRoundStart    = 5 * time.Second
	maxBystanderMove = 250 * time.Millisecond
)

// BenchmarkLargestSwiss runs a rated Swiss of the largest field beside five live games. It reports the slowest round,
// from the request that starts the tournament or ends the round before, and the slowest move in those games.
func BenchmarkLargestSwiss(b *testing.B) {
	s := openSwiss(serveWithEnv(b, []string{"TIGERGOAT_RATE_LIMIT=0"}, dbtest.New(b)))
	site := newSite(b, s.url)
	var seen quietReport
	var requests sync.WaitGroup
	running, stop := context.WithCancel(b.Context())
	defer requests.Wait()
	defer stop()
	for seed := range uint64(quietGames) {
		play := seen.playLive(site.newPlayer(), site.newPlayer(), seed)
		requests.Go(func() { assert.NoError(b, play(running)) })
	}

	var paired, begun time.Duration
	since, dice := time.Now(), rand.New(rand.NewPCG(1, 2))
	requests.Go(func() { // its answer waits for the games
		assert.NoError(b, (&visitor{site: site, token: s.organiser}).do(b.Context(), "POST", s.path+"/start", "", nil))
	})
	for round := 1; round <= swissRounds; round++ {
		s.await(func() bool { return s.ok("GET", s.path, "", "")["round"] == float64(round) })
		paired = max(paired, time.Since(since))
		games := s.awaitGames(round)
		begun = max(begun, time.Since(since))
		require.Len(b, games, models.MaxField)
		for _, id := range games {
			result := []string{"goats", "goats", "tigers", "tigers", "draw"}[dice.IntN(5)]
			since = time.Now()
			s.ok("POST", s.path+"/rulings", s.organiser, fmt.Sprintf(`{"game_id":%q,"result":%q,"note":"By lot"}`, id, result))
		}
	}
	s.await(func() bool { return s.ok("GET", s.path, "", "")["status"] == "finished" })
	stop()
	requests.Wait()

	b.ReportMetric(0, "ns/op")
	b.Logf("paired in %s; games begun in %s; slowest of %d moves %s", paired.Round(time.Millisecond), begun.Round(time.Millisecond),
		seen.moves.count, seen.moves.slowest.Round(time.Millisecond))
	assert.Less(b, paired, maxPairing)
	assert.Less(b, begun, maxRoundStart)
	assert.Less(b, seen.moves.slowest, maxBystanderMove)
}

type swiss struct {
	*server
	path, organiser string
}

func openSwiss(s *server) swiss {
	created := s.ok("POST", "/v1/tournaments", "",
		fmt.Sprintf(`{"name":"Open","format":"swiss","rounds":%d,"rated":true,"listed":true,%s}`, swissRounds, slowGame))
	path := "/v1/tournaments/" + created.text("id")
	for i := range models.MaxField {
		token := s.ok("POST", "/v1/players", "", "").text("token")
		s.ok("PATCH", "/v1/me", token, fmt.Sprintf(`{"handle":"entrant-%d"}`, i))
		s.ok("POST", path+"/join", token, "")
	}
	return swiss{s, path, created.text("token")}
}

func (s swiss) await(done func() bool) {
	for began := time.Now(); !done(); time.Sleep(watchInterval) {
		require.Less(s.t, time.Since(began), time.Minute, "the tournament has stalled")
	}
}

// awaitGames returns the ids of a round's games once all have begun.
func (s swiss) awaitGames(round int) (ids []string) {
	first := fmt.Sprintf("%s/matches?limit=50&round=%d", s.path, round)
	for next := first; ; {
		var page object
		s.await(func() bool {
			page = s.ok("GET", next, "", "")
			return !slices.ContainsFunc(page["items"].([]any), func(m any) bool { return len(gameIDs(m)) == 0 })
		})
		for _, m := range page["items"].([]any) {
			ids = append(ids, gameIDs(m)...)
		}
		if page["next"] == nil {
			return ids
		}
		next = first + "&cursor=" + page.text("next")
	}
}

func gameIDs(match any) (ids []string) {
	games, _ := match.(map[string]any)["game_ids"].([]any)
	for _, id := range games {
		ids = append(ids, id.(string))
	}
	return ids
}
