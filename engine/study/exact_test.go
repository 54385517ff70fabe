package study

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

var tablesFolder = flag.String("tables", "", "a folder with both games' tables, for the matches that need them")

// referee plays and judges games of one solved variant.
type referee struct {
	*Study
	t        testing.TB
	rules    *engine.RuleSet
	random   *rand.Rand
	searcher *search.Searcher
}

func newReferee(t testing.TB, folder string, variant *engine.Variant, known []*engine.Variant) *referee {
	tables, err := tablebase.Open(folder, known)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	return &referee{Study: New(1, tables), t: t, rules: rules, random: rand.New(rand.NewPCG(1, 2)), searcher: search.New()}
}

func realReferee(t testing.TB, variant *engine.Variant) *referee {
	if *tablesFolder == "" {
		t.Skip("needs -tables")
	}
	return newReferee(t, *tablesFolder, variant, engine.Variants())
}

// smallReferee solves a game on four rows of four, which is a draw with a short no-capture limit.
func smallReferee(t *testing.T) *referee {
	def := engine.Definition{
		ID: "small", Tigers: "a1 d4", Goats: 11, CapturesToWin: []int{3}, NoCaptureLimit: 16,
		Lines: []string{"a1 b1 c1 d1", "a2 b2 c2 d2", "a3 b3 c3 d3", "a4 b4 c4 d4", "a1 a2 a3 a4", "b1 b2 b3 b4", "c1 c2 c3 c4", "d1 d2 d3 d4", "a1 b2 c3 d4", "d1 c2 b3 a4"},
	}
	for i := range 16 {
		def.Points = append(def.Points, engine.PointDefinition{Name: string([]byte{'a' + byte(i%4), '1' + byte(i/4)}), X: float64(i%4) / 3, Y: float64(i/4) / 3})
	}
	variant, err := engine.NewVariant(def)
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, tablebase.Solve(t.Context(), variant.RuleSets()[0], folder, func(int, int) {}))
	return newReferee(t, folder, variant, []*engine.Variant{variant})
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
				if value := ratings[0].Value; best != winFor(side) && value != winFor(side.Other()) {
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

func TestPerfectLetsNoResultSlip(t *testing.T) {
	t.Parallel()
	r := smallReferee(t)
	ends := r.match(r.anyMove, 50)
	assert.Positive(t, ends[engine.Goats][search.GoatsWin])
	assert.Positive(t, ends[engine.Tigers][search.TigersWin])
	r.match(r.level(search.Hard, 2000), 10)
}

func TestAnExactReviewNamesTheMoveThatFixedTheResult(t *testing.T) {
	t.Parallel()
	r := smallReferee(t)
	assert.Contains(t, r.Levels(r.rules), Perfect)
	turned := 0
	for range 30 {
		moves, end := r.play([2]player{r.anyMove, r.anyMove})
		review, err := r.Review(t.Context(), "ann", r.rules.NewGame(r.rules.Start()), moves)
		require.NoError(t, err)
		for _, move := range review.Moves {
			if lost := winFor(move.Side.Other()); move.Played.Value != search.Unproven {
				assert.Equal(t, move.Played.Value == lost && move.Best.Value != lost, move.Judgement == Blunder, "%+v", move)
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
	}
	assert.Greater(t, turned, 20)
}

func TestPerfectLosesNoRealGame(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			t.Parallel()
			r := realReferee(t, variant)
			for name, ends := range map[string][2]map[search.Value]int{
				"random": r.match(r.anyMove, 1000),
				"easy":   r.match(r.level(search.Easy, 100_000), 100),
				"hard":   r.match(r.level(search.Hard, 100_000), 50),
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
			r := realReferee(b, variant)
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
