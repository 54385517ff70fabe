package study

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

var (
	tablesFolder = flag.String("tables", "", "a folder of tables, for the tests that need them")
	seed         = flag.Uint64("seed", 1, "the seed of the games that tables judge")
)

// referee plays and judges games of one solved rule set.
type referee struct {
	*Study
	t        testing.TB
	rules    *engine.RuleSet
	random   *rand.Rand
	searcher *search.Searcher
}

func newReferee(t testing.TB, tables *tablebase.Tables, rules *engine.RuleSet) *referee {
	if !tables.Covers(rules) {
		t.Skip("no tables")
	}
	return &referee{Study: New(1, tables), t: t, rules: rules, random: rand.New(rand.NewPCG(*seed, 2)), searcher: search.New()}
}

func openTables(t testing.TB, folder string, variants []*engine.Variant) *tablebase.Tables {
	tables, err := tablebase.Open(folder, variants)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	return tables
}

func realTables(t testing.TB) *tablebase.Tables {
	if *tablesFolder == "" {
		t.Skip("needs -tables")
	}
	return openTables(t, *tablesFolder, engine.Variants())
}

// underRealRules runs a subtest for each rule set in -tables.
func underRealRules(t *testing.T, test func(*testing.T, *referee)) {
	tables := realTables(t)
	for _, rules := range enginetest.RuleSets() {
		t.Run(enginetest.Name(rules), func(t *testing.T) { test(t, newReferee(t, tables, rules)) })
	}
}

// smallVariant is a game on four rows of four, which by default is a draw.
func smallVariant(t *testing.T, noCaptureLimit int) *engine.Variant {
	def := engine.Definition{
		ID: "small", Tigers: "a1 d4", Goats: 11, CapturesToWin: []int{3}, NoCaptureLimit: noCaptureLimit, TigerOptions: true,
		Lines: []string{"a1 b1 c1 d1", "a2 b2 c2 d2", "a3 b3 c3 d3", "a4 b4 c4 d4", "a1 a2 a3 a4", "b1 b2 b3 b4", "c1 c2 c3 c4", "d1 d2 d3 d4", "a1 b2 c3 d4", "d1 c2 b3 a4"},
	}
	for i := range 16 {
		def.Points = append(def.Points, engine.PointDefinition{Name: string([]byte{'a' + byte(i%4), '1' + byte(i/4)}), X: float64(i%4) / 3, Y: float64(i/4) / 3})
	}
	variant, err := engine.NewVariant(def)
	require.NoError(t, err)
	return variant
}

func smallReferee(t *testing.T, rules *engine.RuleSet) *referee {
	folder := t.TempDir()
	require.NoError(t, tablebase.Solve(t.Context(), rules, folder, func(int, int) {}))
	return newReferee(t, openTables(t, folder, []*engine.Variant{rules.Variant()}), rules)
}

type player func(engine.Game) engine.Move

func (r *referee) anyMove(game engine.Game) engine.Move {
	moves := game.LegalMoves()
	return moves[r.random.IntN(len(moves))]
}

func (r *referee) level(level search.Level, nodes int) player {
	return func(game engine.Game) engine.Move {
		move, _ := r.searcher.Choose(r.t.Context(), game, level, nodes, r.random)
		return move
	}
}

func (r *referee) perfect(game engine.Game) engine.Move {
	equals, err := r.perfectMoves(game)
	require.NoError(r.t, err)
	if len(equals) == 0 {
		return r.anyMove(game)
	}
	return breakTie(r.t.Context(), r.searcher, game, equals, r.random)
}

// longEnough is when a drawn game is broken off. With no limit on quiet moves, Bagh-Chal can wander for thousands.
const longEnough = 200

// play returns a game's moves and its end.
func (r *referee) play(players [2]player) (moves []string, end search.Value) {
	game := r.rules.NewGame(r.rules.Start())
	for {
		if outcome, over := game.Outcome(); over {
			return moves, valueOf(outcome)
		}
		if len(moves) >= longEnough {
			result, err := r.tables.Probe(game)
			require.NoError(r.t, err)
			if result.Draw {
				return moves, search.Draw
			}
		}
		move := players[game.Position().Turn()](game)
		var err error
		game, err = game.Play(move)
		require.NoError(r.t, err)
		moves = append(moves, r.rules.FormatMove(move))
	}
}

// match has perfect play each side, and checks that it ends every game with the best value that it was ever offered.
func (r *referee) match(opponent player, games int) (ends [2]map[search.Value]int) {
	for side := range engine.Side(2) {
		ends[side] = map[search.Value]int{}
		for range games {
			best := winFor(side.Other())
			players := [2]player{opponent, opponent}
			players[side] = func(game engine.Game) engine.Move {
				ratings, err := r.lookUp(game)
				require.NoError(r.t, err)
				if value := ratings[0].Value; best != winFor(side) && value != winFor(side.Other()) && value != search.Unproven {
					best = value
				}
				return r.perfect(game)
			}
			moves, end := r.play(players)
			if end != winFor(side) {
				require.Equal(r.t, best, end, moves)
			}
			ends[side][end]++
		}
	}
	return ends
}

// checkReviews holds the review and the accuracy of random games against their ends and each other.
func (r *referee) checkReviews(games int) {
	t, start, turned := r.t, r.rules.NewGame(r.rules.Start()), 0
	for range games {
		moves, end := r.play([2]player{r.anyMove, r.anyMove})
		review, err := r.Review(t.Context(), "ann", start, moves)
		require.NoError(t, err)
		slips, game, repeated := 0, start, false
		for i, move := range review.Moves {
			played, err := game.Parse(moves[i])
			require.NoError(t, err)
			game, _ = game.Play(played)
			repeated = repeated || game.Repetitions() > 1
			assert.True(t, move.Exact || repeated, "only a repetition casts doubt on the tables: ply %d of %v", i, moves)
			if lost := winFor(move.Side.Other()); move.Played.Value != search.Unproven {
				assert.Equal(t, move.Played.Value == lost && move.Best.Value != lost, move.Judgement == Blunder, "%+v", move)
			}
			if i < accuracyPlies && move.Improvable() {
				slips++
			}
			if i > 0 && review.Exact {
				assert.Equal(t, review.Moves[i-1].Played.Value, move.Best.Value, "a move is worth its best reply: ply %d of %v", i, moves)
			}
		}
		if !review.Exact || review.TurningPoint == 0 {
			continue
		}
		turned++
		assert.NotEqual(t, end, review.Moves[review.TurningPoint-1].Best.Value)
		for _, later := range review.Moves[review.TurningPoint-1:] {
			assert.Equal(t, end, later.Played.Value)
		}
		if repeated {
			continue // a review sees that a repetition spoilt a win, which accuracy overlooks
		}
		accuracy, err := r.Accuracy(t.Context(), "ann", Performance{start, moves, engine.Goats}, Performance{start, moves, engine.Tigers})
		require.NoError(t, err)
		assert.Equal(t, slips, accuracy.Positions-accuracy.Kept, moves)
	}
	assert.Greater(t, turned, games/2)
}

func TestTablesMakeTheStudyExact(t *testing.T) {
	t.Parallel()
	ruleSets := smallVariant(t, 16).RuleSets()
	// The last has every option.
	for _, rules := range []*engine.RuleSet{ruleSets[0], ruleSets[len(ruleSets)-1]} {
		t.Run(enginetest.Name(rules), func(t *testing.T) {
			t.Parallel()
			r := smallReferee(t, rules)
			assert.Contains(t, r.Levels(rules), Perfect)
			assert.NotContains(t, r.Levels(ruleSets[1]), Perfect)
			ends := r.match(r.anyMove, 25)
			assert.Positive(t, ends[engine.Goats][search.GoatsWin])
			assert.Positive(t, ends[engine.Tigers][search.TigersWin])
			r.match(r.level(search.Hard, 1000), 3)
			r.checkReviews(15)
		})
	}
}

// wander plays so many random moves that don't end the game, and none that captures once the goats are placed.
func (r *referee) wander(plies int) (moves []string) {
	games := []engine.Game{r.rules.NewGame(r.rules.Start())}
	for len(moves) < plies {
		game := games[len(moves)]
		options := slices.DeleteFunc(game.LegalMoves(), func(move engine.Move) bool {
			next, _ := game.Play(move)
			_, over := next.Outcome()
			return over || move.Captured() != 0 && game.Position().GoatsInHand() == 0
		})
		if len(options) == 0 {
			moves = moves[:max(len(moves)-20, 0)] // out of the dead end
			continue
		}
		move := options[r.random.IntN(len(options))]
		game, _ = game.Play(move)
		games, moves = append(games[:len(moves)+1], game), append(moves, r.rules.FormatMove(move))
	}
	return moves
}

func TestOnlyManyLookUpsWaitForAThread(t *testing.T) {
	t.Parallel()
	r := smallReferee(t, smallVariant(t, 0).DefaultRuleSet())
	start, moves := r.rules.NewGame(r.rules.Start()), r.wander(reviewTurns*(quickLookUps+1))
	gone, cancel := context.WithCancel(t.Context())
	cancel()

	thread := <-r.pool.searchers
	_, err := r.Review(t.Context(), "ann", start, moves[:reviewTurns*quickLookUps])
	require.NoError(t, err)
	_, err = r.Review(gone, "ann", start, moves)
	require.ErrorIs(t, err, context.Canceled)

	r.pool.searchers <- thread
	review, err := r.Review(t.Context(), "ann", start, moves)
	require.NoError(t, err)
	assert.Len(t, review.Moves, len(moves))
}

func TestRealTablesMakeTheStudyExact(t *testing.T) {
	underRealRules(t, func(t *testing.T, r *referee) {
		analysis, err := r.Analyse(t.Context(), "ann", r.rules.NewGame(r.rules.Start()))
		require.NoError(t, err)
		assert.True(t, analysis.Exact)
		r.checkReviews(40)
		r.match(r.anyMove, 5)
		r.match(r.level(search.Medium, 100_000), 2)
	})
}

func TestPerfectLosesNoRealGame(t *testing.T) {
	tables := realTables(t)
	for _, variant := range engine.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			t.Parallel()
			r := newReferee(t, tables, variant.DefaultRuleSet())
			for name, ends := range map[string][2]map[search.Value]int{
				"random": r.match(r.anyMove, 1000),
				"easy":   r.match(r.level(search.Easy, 100_000), 100),
				"hard":   r.match(r.level(search.Hard, 20_000), 50),
			} {
				assert.Zero(t, ends[engine.Goats][search.TigersWin]+ends[engine.Tigers][search.GoatsWin])
				t.Logf("against %s: as the goats %v, as the tigers %v", name, ends[engine.Goats], ends[engine.Tigers])
			}
		})
	}
}

// BenchmarkExactAnalysis goes round the positions of one game, as somebody does who studies it.
func BenchmarkExactAnalysis(b *testing.B) {
	for _, variant := range engine.Variants() {
		b.Run(variant.ID(), func(b *testing.B) {
			r := newReferee(b, realTables(b), variant.DefaultRuleSet())
			var games []engine.Game
			noting := func(game engine.Game) engine.Move {
				games = append(games, game)
				return r.perfect(game)
			}
			r.play([2]player{noting, noting})
			for i := 0; b.Loop(); i++ {
				if _, err := r.Analyse(b.Context(), "ann", games[i%len(games)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkLongestReview reviews the longest record that the server reads, in the game that has no limit on quiet moves.
func BenchmarkLongestReview(b *testing.B) {
	r := newReferee(b, realTables(b), engine.Variants()[0].DefaultRuleSet())
	moves := r.wander(20_000)
	for b.Loop() {
		_, err := r.Review(b.Context(), "ann", r.rules.NewGame(r.rules.Start()), moves)
		require.NoError(b, err)
	}
}
