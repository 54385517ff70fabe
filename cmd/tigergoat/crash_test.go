package main_test

import (
	"context"
	"database/sql"
	"flag"
	"math/rand/v2"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/player"
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

var kills = flag.Int("kills", 3, "how many times the crash test kills the server")

const (
	crashGames   = 16
	longestRound = 200 * time.Millisecond
	// stuckAfter only ends a test that would otherwise hang.
	stuckAfter = time.Minute
)

func TestSIGKILLUnderLoadLosesNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	db := dbtest.SQLite(t)
	s := serveUnlimited(t, db)
	load := startLoad(t, player.Options{URLs: []string{s.url}, TurnTime: "1m"})
	for range *kills {
		load.awaitMove()
		time.Sleep(rand.N(longestRound))
		s.kill()
		s = serveUnlimited(t, db, "--addr", s.addr())
	}
	load.awaitMove()
	report := load.finish(s)

	s.kill()
	requireIntact(t, db)
	requireNothingMadeTwice(t, openDirectly(t, db), report)
	t.Logf("%d kills, %d acknowledged moves, %d games (%d finished), %d retries",
		*kills, len(report.Latencies), len(report.Games), report.Finished, report.Retries)
}

// load is retrying clients at play, and their own record of what the servers acknowledged.
type load struct {
	t       *testing.T
	rules   *engine.RuleSet
	stop    chan struct{}
	abandon func()
	ended   chan player.Report
	written chan struct{}

	mutex sync.Mutex
	games map[string][]player.Move
}

func startLoad(t *testing.T, options player.Options) *load {
	variant, err := engine.LookupVariant("bagh-chal")
	require.NoError(t, err)
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	ctx, abandon := context.WithCancel(t.Context())
	l := &load{
		t: t, rules: rules, stop: make(chan struct{}), abandon: abandon,
		ended: make(chan player.Report, 1), written: make(chan struct{}, 1), games: map[string][]player.Move{},
	}
	options.Games, options.Variant, options.Seed = crashGames, variant, 1
	options.Retry, options.Acknowledged = true, l.write
	go func() { l.ended <- player.Play(ctx, l.stop, options) }()
	return l
}

// finish stops the clients and holds every game, as a server shows it, against their record.
func (l *load) finish(s *server) player.Report {
	close(l.stop)
	defer time.AfterFunc(stuckAfter, l.abandon).Stop()
	report := <-l.ended
	require.Empty(l.t, report.Errors)
	for _, id := range report.Games {
		requireStoredAsPlayed(l.t, s, l.rules, id, l.games[id])
	}
	return report
}

func (l *load) write(move player.Move) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.games[move.Game] = append(l.games[move.Game], move)
	select {
	case l.written <- struct{}{}:
	default:
	}
}

// awaitMove waits for a new move, so that even on a slow machine every kill meets a working server.
func (l *load) awaitMove() {
	select {
	case <-l.written:
	default:
	}
	select {
	case <-l.written:
	case report := <-l.ended:
		require.FailNow(l.t, "the clients gave up", "%v", report.Errors)
	case <-time.After(stuckAfter):
		require.FailNow(l.t, "the clients did not resume")
	}
}

func requireNothingMadeTwice(t *testing.T, db *sql.DB, report player.Report) {
	var games, players int
	counts := db.QueryRow("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM players)")
	require.NoError(t, counts.Scan(&games, &players))
	require.Equal(t, len(report.Games), games, "a retry must not make a second game")
	require.Equal(t, 2*crashGames, players, "a retry must not make a second guest")
}

// requireStoredAsPlayed expects exactly the acknowledged moves, since clients retry until they have an answer.
func requireStoredAsPlayed(t *testing.T, s *server, rules *engine.RuleSet, id string, acknowledged []player.Move) {
	var stored []player.Move
	replay := rules.NewGame(rules.Start())
	for _, item := range s.allMoves(id) {
		stored = append(stored, player.Move{Game: id, Ply: int(item["ply"].(float64)), Text: item.text("move")})
		move, err := replay.Parse(item.text("move"))
		require.NoError(t, err, item)
		replay, err = replay.Play(move)
		require.NoError(t, err, item)
		require.Equal(t, rules.FormatPosition(replay.Position()), item["position"])
	}
	require.Equal(t, acknowledged, stored)

	game := s.ok("GET", "/v1/games/"+id, "", "")
	require.EqualValues(t, len(stored), game["ply"], game)
	require.Equal(t, rules.FormatPosition(replay.Position()), game["position"], game)
	outcome, over := replay.Outcome()
	if !over {
		require.Equal(t, "active", game["status"], "no game may time out: %v", game)
		return
	}
	require.Equal(t, "finished", game["status"], game)
	require.Subset(t, game["result"], object{"reason": string(outcome.Reason)}, game)
}

func (s *server) allMoves(id string) (moves []object) {
	query := url.Values{"limit": {"200"}}
	for {
		page := s.ok("GET", "/v1/games/"+id+"/moves?"+query.Encode(), "", "")
		for _, item := range page["items"].([]any) {
			moves = append(moves, item.(map[string]any))
		}
		if page["next"] == nil {
			return moves
		}
		query.Set("cursor", page.text("next"))
	}
}
