// Package player plays random legal games against a server, for load and crash tests.
package player

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine"
)

// Options says where and what to play.
type Options struct {
	// URLs are servers that share a database. Games are spread over them.
	URLs []string
	// Games is how many are played at once.
	Games    int
	Variant  *engine.Variant
	TurnTime string
	// Seed fixes the choice of moves.
	Seed uint64
	// Retry repeats a request at the next URL after a connection error or a 503.
	Retry bool
	// Keys sends an Idempotency-Key with every move.
	Keys bool
	// PlayOut finishes the games under way after the stop, so that none is left to time out.
	PlayOut bool
	// Acknowledged, if set, is called for every move that a server confirmed. Games call it concurrently.
	Acknowledged func(Move)
}

// Move is a move that a server confirmed. The first of a game has Ply 1.
type Move struct {
	Game string
	Ply  int
	Text string
}

// Report is what happened in a run.
type Report struct {
	// Games has the id of every game that started.
	Games    []string
	Finished int
	Retries  int
	// Latencies has an entry for every acknowledged move, shortest first.
	Latencies []time.Duration
	// Errors has an entry for every pair of players that could not go on.
	Errors []error
}

// Play plays until stop is closed and the requests under way are answered. Ending ctx abandons those, as errors.
func Play(ctx context.Context, stop <-chan struct{}, options Options) Report {
	rules := options.Variant.DefaultRuleSet()
	transport := &http.Transport{MaxIdleConnsPerHost: options.Games, DisableCompression: true}
	defer transport.CloseIdleConnections()

	var total Report
	var adding sync.Mutex
	var pairs sync.WaitGroup
	for i := range options.Games {
		p := &pair{
			client:  client{transport: transport, urls: options.URLs, server: i % len(options.URLs), retry: options.Retry},
			options: options,
			rules:   rules,
			random:  rand.New(rand.NewPCG(options.Seed, uint64(i))),
			headers: [2]http.Header{{}, {}},
		}
		pairs.Go(func() {
			err := p.playUntil(ctx, stop)
			adding.Lock()
			defer adding.Unlock()
			total.Games = append(total.Games, p.report.Games...)
			total.Finished += p.report.Finished
			total.Retries += p.retries
			total.Latencies = append(total.Latencies, p.report.Latencies...)
			if err != nil {
				total.Errors = append(total.Errors, err)
			}
		})
	}
	pairs.Wait()
	slices.Sort(total.Latencies)
	return total
}

// Percentile returns the latency that this percentage of the moves kept within, or 0 without moves.
func (r Report) Percentile(percent int) time.Duration {
	if len(r.Latencies) == 0 {
		return 0
	}
	rank := (len(r.Latencies)*percent + 99) / 100
	return r.Latencies[max(rank, 1)-1]
}
