package search

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
)

// houseRules returns the extremes of the setups on offer, and seeded ones between them, with any target and options.
func houseRules(t *testing.T) (all []*engine.RuleSet) {
	t.Helper()
	random := seeded(0)
	for _, base := range engine.Variants() {
		limits, open := base.SetupLimits()
		for i := 0; open && i < 4*limits.MaxTigers; i++ {
			var setup engine.Setup
			for _, point := range random.Perm(base.Board().Size())[:1+i/4] {
				setup.Tigers = append(setup.Tigers, base.Board().Name(engine.Point(point)))
			}
			least, most := limits.MinGoats, limits.MaxPieces-len(setup.Tigers)
			setup.Goats = []int{least, most, base.Goats(), least + random.IntN(most-least)}[i%4]
			variant, err := base.WithSetup(setup)
			require.NoError(t, err)
			ruleSets := variant.RuleSets()
			all = append(all, ruleSets[random.IntN(len(ruleSets))])
		}
	}
	require.NotEmpty(t, all)
	return all
}

func everyRuleSet(t *testing.T) []*engine.RuleSet {
	return append(enginetest.RuleSets(), houseRules(t)...)
}

func newGame(tb testing.TB, variant *engine.Variant) engine.Game {
	tb.Helper()
	ruleSet := variant.DefaultRuleSet()
	return ruleSet.NewGame(ruleSet.Start())
}

func TestShortcutsAgreeWithTheEngine(t *testing.T) {
	s := New()
	for seed, ruleSet := range everyRuleSet(t) {
		e := newEvaluator(ruleSet)
		start, _ := e.estimate(node{position: ruleSet.Start()})
		assert.Zero(t, start)
		for _, game := range playGame(t, s, ruleSet, [2]Level{Easy, []Level{randomPlay, Easy}[seed%2]}, 500, seed) {
			outcome, over := game.Outcome()
			require.Equal(t, over && !outcome.Draw, e.hasLost(game.Position()))
			if !over && game.Position().Turn() == engine.Tigers {
				require.Equal(t, game.LegalMoves()[0].Captured() != 0, e.threats(game.Position()).prey != 0)
			}
		}
	}
}

func TestAnswersWithoutSearching(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	s := New()
	for _, ruleSet := range everyRuleSet(t) {
		game := ruleSet.NewGame(ruleSet.Start())
		for ctx, nodes := range map[context.Context]int{ended: 1 << 30, t.Context(): 0} {
			for _, level := range []Level{Easy, Medium, Hard} {
				move, _ := s.Choose(ctx, game, level, nodes, seeded(1))
				assert.Contains(t, game.LegalMoves(), move)
			}
			analysis := s.Analyse(ctx, game, nodes)
			assert.Len(t, analysis.Moves, len(game.LegalMoves()))
			assert.Zero(t, analysis.Nodes)
		}
	}
}

func TestStopsWhenTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	const budget = 200_000_000
	assert.Less(t, New().Analyse(ctx, newGame(t, engine.Variants()[0]), budget).Nodes, budget)
}

func TestResultsIgnoreEarlierCalls(t *testing.T) {
	const nodes = 10_000
	used := New()
	for _, variant := range engine.Variants() {
		states := playGame(t, used, variant.DefaultRuleSet(), [2]Level{Hard, Hard}, 1000, 1)
		for _, game := range []engine.Game{states[1], states[len(states)/2], states[len(states)-2]} {
			analysis := New().Analyse(t.Context(), game, nodes)
			assert.Equal(t, analysis, used.Analyse(t.Context(), game, nodes))
			assert.LessOrEqual(t, analysis.Nodes, nodes)
			assert.True(t, slices.IsSortedFunc(analysis.Moves, func(a, b Rating) int {
				return forSide(game.Position().Turn(), b.Score-a.Score)
			}))
			want, _ := New().Choose(t.Context(), game, Hard, nodes, seeded(1))
			got, _ := used.Choose(t.Context(), game, Hard, nodes, seeded(1))
			assert.Equal(t, want, got)
		}
	}
}

func TestHardVariesItsOpening(t *testing.T) {
	s := New()
	for _, variant := range engine.Variants() {
		openings := map[engine.Move]bool{}
		for seed := range 12 {
			move, _ := s.Choose(t.Context(), newGame(t, variant), Hard, 5000, seeded(seed))
			openings[move] = true
		}
		assert.Greater(t, len(openings), 1, variant.ID())
	}
}

func TestHardFinishesOffRandomPlay(t *testing.T) {
	for _, variant := range engine.Variants() {
		for _, side := range []engine.Side{engine.Goats, engine.Tigers} {
			assert.Equal(t, tally{wins: 2}, playSide(t, variant.DefaultRuleSet(), side, Hard, randomPlay, 2, 10_000))
		}
	}
}

// A setup may be hopeless for one side, so Hard plays both.
func TestHardOutplaysRandomMovesUnderHouseRules(t *testing.T) {
	t.Parallel()
	var wins, losses int
	ruleSets := houseRules(t)
	for _, ruleSet := range ruleSets {
		goats, tigers := playSide(t, ruleSet, engine.Goats, Hard, randomPlay, 1, 1000), playSide(t, ruleSet, engine.Tigers, Hard, randomPlay, 1, 1000)
		assert.GreaterOrEqual(t, goats.wins+tigers.wins, goats.losses+tigers.losses, enginetest.Name(ruleSet))
		wins, losses = wins+goats.wins+tigers.wins, losses+goats.losses+tigers.losses
	}
	assert.GreaterOrEqual(t, wins-losses, len(ruleSets))
}

func TestMemoryIsBounded(t *testing.T) {
	s, game := New(), newGame(t, engine.Variants()[0])
	assert.EqualValues(t, 8<<20, unsafe.Sizeof(*s.table.entries))
	root := s.begin(t.Context(), game, 1<<30)
	s.evaluator.network = networkFor(game.RuleSet())
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		s.table.forget()
		s.search(root, 5, -infinity, infinity)
	}))
}

// BenchmarkHard thinks for 0.7 s at some plies of a seeded game.
func BenchmarkHard(b *testing.B) {
	s := New()
	for _, variant := range engine.Variants() {
		states := playGame(b, s, variant.DefaultRuleSet(), [2]Level{Hard, Hard}, 20_000, 1)
		for _, ply := range []int{0, 15, 2 * variant.Goats()} {
			b.Run(variant.ID()+"/ply-"+strconv.Itoa(ply), func(b *testing.B) {
				var nodes, depth int
				for b.Loop() {
					ctx, cancel := context.WithTimeout(b.Context(), 700*time.Millisecond)
					_, depth = s.choose(ctx, states[ply], Hard, 1<<30, seeded(1))
					nodes += s.nodes
					cancel()
				}
				b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "positions/s")
				b.ReportMetric(float64(depth), "plies")
			})
		}
	}
}
