package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

// This fails if the facts change and the networks aren't fitted again.
func TestNetworksAgreeWithProofs(t *testing.T) {
	t.Parallel()
	s := New()
	for _, variant := range engine.Variants() {
		ruleSet := variant.DefaultRuleSet()
		e := newEvaluator(ruleSet)
		var proven, agreed [2]int
		for seed := range 40 {
			levels := [2]Level{randomPlay, randomPlay}
			levels[seed%2] = Medium
			states := playGame(t, s, ruleSet, levels, 500, seed)
			game := states[len(states)-4]
			_, score := s.Choose(t.Context(), game, Medium, 5000, seeded(0))
			if !decisive(score) {
				continue
			}
			var m measures
			e.measure(game.Position(), &m)
			logOdds, goatsWin := networkFor(ruleSet).Answer(e.describe(game.Position(), 0, &m)), oneIf(score < 0)
			proven[goatsWin]++
			agreed[goatsWin] += oneIf(logOdds[goatsWin] > 0 && logOdds[1-goatsWin] < 0)
		}
		for winner := range proven {
			assert.Greater(t, proven[winner], 5, variant.ID())
			assert.GreaterOrEqual(t, 10*agreed[winner], 8*proven[winner], variant.ID())
		}
	}
}

func TestOnlyHardUsesTheNetwork(t *testing.T) {
	s, game := New(), newGame(t, engine.Variants()[0])
	for _, level := range []Level{Hard, Medium, Hard, Easy, Hard} {
		s.Choose(t.Context(), game, level, 10, seeded(0))
		assert.Equal(t, level == Hard, s.evaluator.network != nil, level)
	}
	s.Analyse(t.Context(), game, 10)
	assert.Nil(t, s.evaluator.network)
}

func TestOnlyUsualGamesGetANetwork(t *testing.T) {
	base, err := engine.LookupVariant("puli-meka")
	require.NoError(t, err)
	for goats, want := range map[int]bool{15: true, 16: false} {
		variant, err := base.WithSetup(engine.Setup{Tigers: []string{"a1", "b2", "c3"}, Goats: goats})
		require.NoError(t, err)
		ruleSet, err := variant.With(engine.Rules{CapturesToWin: 7, TigersStart: engine.OnBoard})
		require.NoError(t, err)
		assert.Equal(t, want, networkFor(ruleSet) != nil, "%d goats", goats)
		assert.Same(t, fittedFor(base), fittedFor(variant))
	}
}

func TestOnlyAHuntForAllGoatsHeedsTheNoCaptureCount(t *testing.T) {
	variant, err := engine.LookupVariant("puli-meka")
	require.NoError(t, err)
	for target, heeds := range map[int]bool{6: false, 15: true} {
		ruleSet, err := variant.With(engine.Rules{CapturesToWin: target, TigersStart: engine.OnBoard})
		require.NoError(t, err)
		position, err := ruleSet.ParsePosition("G/GGXGXT/TGGXGX/GTGGGG/XGGG g @0 c0")
		require.NoError(t, err)
		e := newEvaluator(ruleSet)
		e.network = networkFor(ruleSet)
		early, _ := e.estimate(node{position: position})
		late, _ := e.estimate(node{position: position, quiet: 45})
		assert.Equal(t, heeds, early != late, "target %d: %d and %d", target, early, late)
	}
}
