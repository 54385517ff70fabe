package main_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/player"
	"github.com/tigergoat/tigergoat/engine"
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
	variant, err := engine.LookupVariant("bagh-chal")
	require.NoError(t, err)
	db := newDatabase(t)
	s := serveUnlimited(t, db)

	book := &moveBook{games: map[string][]player.Move{}, written: make(chan struct{}, 1)}
	options := player.Options{
		URLs: []string{s.url}, Games: crashGames, Variant: variant, TurnTime: "1m",
		Seed: rand.Uint64(), Retry: true, Acknowledged: book.write,
	}
	ctx, abandon := context.WithCancel(t.Context())
	defer abandon()
	stop, ended := make(chan struct{}), make(chan player.Report, 1)
	go func() { ended <- player.Play(ctx, stop, options) }()

	for range *kills {
		book.awaitMove(t, ended)
		time.Sleep(rand.N(longestRound))
		s.kill()
		s = serveUnlimited(t, db, "--addr", s.addr())
	}
	book.awaitMove(t, ended)
	close(stop)
	defer time.AfterFunc(stuckAfter, abandon).Stop()
	report := <-ended
	require.Empty(t, report.Errors)

	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	for _, id := range report.Games {
		requireStoredAsPlayed(t, s, rules, id, book.games[id])
	}
	s.kill()
	requireIntact(t, db)
	var games, players int
	counts := openDirectly(t, db).QueryRow("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM players)")
	require.NoError(t, counts.Scan(&games, &players))
	require.Equal(t, len(report.Games), games, "a retry must not make a second game")
	require.Equal(t, 2*crashGames, players, "a retry must not make a second guest")
	t.Logf("%d kills, %d acknowledged moves, %d games (%d finished), %d retries",
		*kills, len(report.Latencies), games, report.Finished, report.Retries)
}

// moveBook is the clients' own record of what the server acknowledged.
type moveBook struct {
	mutex   sync.Mutex
	games   map[string][]player.Move
	written chan struct{}
}

func (b *moveBook) write(move player.Move) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.games[move.Game] = append(b.games[move.Game], move)
	select {
	case b.written <- struct{}{}:
	default:
	}
}

// awaitMove waits for a new move, so that even on a slow machine every kill meets a working server.
func (b *moveBook) awaitMove(t *testing.T, ended <-chan player.Report) {
	select {
	case <-b.written:
	default:
	}
	select {
	case <-b.written:
	case report := <-ended:
		require.FailNow(t, "the clients gave up", "%v", report.Errors)
	case <-time.After(stuckAfter):
		require.FailNow(t, "the clients did not resume")
	}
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
