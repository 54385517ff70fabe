package models

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
)

var storedGames = flag.Int("games", 1000, "how many games the benchmarks store")

// scattered is SQL for an id that, like a real one, is far from its neighbour's.
func scattered(n string) string { return "printf('%014x', (" + n + ") * 2654435761 % 4294967311)" }

// fill copies three real games up to n: a tenth active, 100 in the lobby, the rest finished.
// Each player's games are spread over the whole table.
func (f *fixture) fill(n, players int) {
	slow := match.TimeControl{Turn: 72 * time.Hour}
	active, finished := f.start(slow), f.start(slow)
	for _, g := range []table{active, finished} {
		f.write(playing(g.id, g.goats, "c3"))
		f.write(playing(g.id, g.tigers, "a1-a2"))
	}
	f.write(func(tx *Tx) error {
		return failure(tx.Act(finished.id, match.Resign{Actor: match.Actor{Player: finished.goats.PlayerID}}))
	})
	f.write(func(tx *Tx) error { return failure(tx.CreateGame(NewGuest(""), baghChal(f.t, slow))) })

	const count = "WITH RECURSIVE c(n) AS (SELECT 4 UNION ALL SELECT n + 1 FROM c WHERE n < ?) "
	model := fmt.Sprintf("CASE WHEN n %% 10 = 0 THEN 1 WHEN n %% %d = 1 THEN 3 ELSE 2 END", n/100)
	all := "games." + strings.Join(f.columnsOf("games"), ", games.")
	columns := strings.NewReplacer("games.seq", "n", "games.id", scattered("n"),
		"games.creator_id", scattered(fmt.Sprintf("4 + n %% %d", players)),
		"games.joiner_id", "CASE WHEN joined THEN "+scattered(fmt.Sprintf("4 + (n + 1) %% %d", players))+" END",
	).Replace(all)
	f.exec("PRAGMA cache_size = -2000000")
	f.exec(count+"INSERT INTO players (id, name, deleted, created_at) SELECT "+scattered("n")+", 'Guest', false, 1 FROM c", players+4)
	f.exec(count+"INSERT INTO games ("+strings.ReplaceAll(all, "games.", "")+") SELECT "+columns+" FROM c CROSS JOIN games ON games.seq = "+model, n)
	f.exec(`INSERT INTO moves SELECT g.seq, m.ply, m.side, m.move, m.captured, m.position, m.played_at, m.bank_used
		FROM games g CROSS JOIN moves m WHERE g.seq > 3 AND g.ply > 0 AND m.game_seq = 1`)
	f.exec(`INSERT INTO events (game_seq, type, at, public, creator_id, joiner_id, details)
		SELECT g.seq, e.type, e.at, e.public, g.creator_id, g.joiner_id, e.details
		FROM games g CROSS JOIN events e WHERE g.seq > 3 AND e.game_seq = 1 AND e.type = 'move.played'`)
	f.crash(time.Hour) // which also restores the cache's size
}

// anyMove plays one of the last legal moves, which are seldom captures.
func anyMove(id string) func(*Tx) error {
	return func(tx *Tx) error {
		tx.db.Urgent()
		g, err := tx.Game(id)
		if err != nil || g.Over() {
			return err
		}
		moves, mover := g.LegalMoves(), g.Players[g.SeatPlaying(g.Game.Position().Turn())]
		return tx.apply(g, match.Move{Actor: match.Actor{Player: mover}, Text: moves[max(len(moves)-1-g.Ply%5, 0)]})
	}
}

func filled(b *testing.B) (f *fixture, active []string) {
	f = newSQLiteFixture(b, crediting)
	f.fill(*storedGames, *storedGames/50+1) // 100 games each
	require.NoError(b, f.reader.Table("games").Where("status = 'active'").Pluck("id", &active).Error)
	return f, active
}

// BenchmarkScale is meant for -benchtime 400x, with which few of 100 active games come to an end.
func BenchmarkScale(b *testing.B) {
	f, active := filled(b)
	var players []string
	require.NoError(b, f.reader.Table("players").Pluck("id", &players).Error)
	ctx, page := b.Context(), Page{Limit: 50}

	for _, operation := range []struct {
		name string
		run  func() error
	}{
		{"my-turn", func() error {
			return failure(f.GamesOf(ctx, players[rand.IntN(len(players))], Filter{MyTurn: true}, page))
		}},
		{"lobby", func() error { return failure(f.Lobby(ctx, LobbyFilter{}, page)) }},
		{"idle-sweep", func() error { return failure(f.Due(ctx, 100)) }},
		{"move-in-one-of-100-games", func() error { return f.Write(ctx, anyMove(active[rand.IntN(100)*(len(active)/100)])) }},
		{"move-in-any-game", func() error { return f.Write(ctx, anyMove(active[rand.IntN(len(active))])) }},
	} {
		b.Run(operation.name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, operation.run())
			}
		})
	}

}

// BenchmarkBadNight is a restart after an outage, then 10,000 deadlines at once while moves go on. Run it with -benchtime 3x.
func BenchmarkBadNight(b *testing.B) {
	f, active := filled(b)
	ctx := b.Context()
	for b.Loop() {
		began := time.Now()
		f.crash(time.Hour)
		b.ReportMetric(time.Since(began).Seconds()*1000, "ms/start")

		rand.Shuffle(len(active), func(i, j int) { active[i], active[j] = active[j], active[i] })
		overdue := min(10_000, len(active)*99/100)
		f.exec("UPDATE games SET deadline = 1, due_at = 1, revision = revision + 1 WHERE id IN ('" + strings.Join(active[:overdue], "', '") + "')")
		active = active[overdue:]
		settled, slowest := make(chan time.Duration, 1), time.Duration(0)
		go func(began time.Time) {
			for due, _ := f.Due(ctx, 200); len(due) > 0; due, _ = f.Due(ctx, 200) {
				var settling sync.WaitGroup
				for _, id := range due {
					settling.Go(func() { assert.NoError(b, f.Settle(ctx, id)) })
				}
				settling.Wait()
			}
			settled <- time.Since(began)
		}(time.Now())
		for len(settled) == 0 {
			began := time.Now()
			f.write(anyMove(active[rand.IntN(len(active))]))
			slowest = max(slowest, time.Since(began))
		}
		b.ReportMetric((<-settled).Seconds()*1000, "ms/settle")
		b.ReportMetric(slowest.Seconds()*1000, "ms/slowest-move")
	}
}

// longGame finds a game in which nothing is captured and no position comes twice: the worst case for the draw rules' history.
func longGame(rules *engine.RuleSet, plies int) []string {
	random := rand.New(rand.NewPCG(1, 1))
	var extend func(game engine.Game, moves []string) []string
	extend = func(game engine.Game, moves []string) []string {
		legal := game.LegalMoves()
		if len(moves) == plies && len(legal) > 0 {
			return moves
		}
		for _, i := range random.Perm(len(legal)) {
			if next, _ := game.Play(legal[i]); legal[i].Captured() == 0 && next.Repetitions() == 1 {
				if found := extend(next, append(slices.Clip(moves), rules.FormatMove(legal[i]))); found != nil {
					return found
				}
			}
		}
		return nil
	}
	return extend(rules.NewGame(rules.Start()), nil)
}

// BenchmarkLongGame compares moves 1 to 20 with moves 991 to 1,010, each committed alone.
func BenchmarkLongGame(b *testing.B) {
	f := newSQLiteFixture(b)
	moves := longGame(baghChal(b, halfMinute).Rules, 1010)
	var early, late time.Duration
	for b.Loop() {
		game := f.start(halfMinute)
		for i, move := range moves {
			began := time.Now()
			f.write(playing(game.id, []*Caller{game.goats, game.tigers}[i%2], move))
			if i < 20 {
				early += time.Since(began)
			} else if i >= 990 {
				late += time.Since(began)
			}
		}
	}
	b.ReportMetric(float64(early.Microseconds())/20/float64(b.N), "µs/move-10")
	b.ReportMetric(float64(late.Microseconds())/20/float64(b.N), "µs/move-1000")
}
