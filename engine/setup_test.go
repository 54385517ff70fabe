package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func TestASetupDerivesAVariantAndLeavesItsBaseAlone(t *testing.T) {
	base := puliMeka.Variant()
	small := must(base.WithSetup(engine.Setup{Tigers: []string{" E४", "b0"}, Goats: 4}))
	setup, derived := small.Setup()
	assert.Equal(t, []any{engine.Setup{Tigers: []string{"c0", "e4"}, Goats: 4}, true, "puli-meka", 4},
		[]any{setup, derived, small.ID(), small.DefaultRules().CapturesToWin})
	assert.Len(t, small.RuleSets(), 4*8)

	large := must(small.WithSetup(engine.Setup{Tigers: []string{"a1"}, Goats: 21}))
	assert.Same(t, base, large.Base())
	assert.Equal(t, 6, large.DefaultRules().CapturesToWin)
	for _, rs := range large.RuleSets() {
		assert.Same(t, rs, must(large.With(rs.Rules())))
		assert.Same(t, large, rs.Variant())
	}
	_, err := large.With(engine.Rules{CapturesToWin: 22, TigersStart: engine.OnBoard})
	require.EqualError(t, err, "captures_to_win must be from 1 to the number of goats, 21, not 22")

	setup, derived = base.Setup()
	assert.Equal(t, []any{engine.Setup{Tigers: []string{"c0", "c1", "d1"}, Goats: 15}, false}, []any{setup, derived})
	assert.Len(t, base.RuleSets(), 32)
}

func TestOnlyTheUsualNumbersHaveRulesOnTheBase(t *testing.T) {
	base := puliMeka.Variant()
	assert.Equal(t, base.DefaultRules(), base.DefaultRuleSet().Rules())
	for _, test := range []struct {
		tigers        []string
		goats, target int
		want          bool
	}{
		{[]string{"a1", "b2", "c3"}, 15, 7, true},
		{[]string{"a1", "b2", "c3"}, 15, 8, false},
		{[]string{"a1", "b2", "c3"}, 16, 7, false},
		{[]string{"a1", "b2"}, 15, 7, false},
	} {
		rules := engine.Rules{CapturesToWin: test.target, TigersStart: engine.OnBoard, MultiJump: true}
		usual, ok := must(must(base.WithSetup(engine.Setup{Tigers: test.tigers, Goats: test.goats})).With(rules)).Base()
		if assert.Equal(t, test.want, ok, "%+v", test) && ok {
			assert.Same(t, must(base.With(rules)), usual)
		}
	}
}

// The server relies on this: it refuses no setup for being over before the tigers have moved.
func TestNoSetupEndsBeforeBothSidesHaveMoved(t *testing.T) {
	t.Parallel()
	setups := 0
	var extend func(tigers, rest []string)
	extend = func(tigers, rest []string) {
		for i := 0; i < len(rest) && len(tigers) < 4; i++ {
			more := slices.Concat(tigers, rest[i:i+1])
			rs := must(puliMeka.Variant().WithSetup(engine.Setup{Tigers: more, Goats: 3})).DefaultRuleSet()
			g := rs.NewGame(rs.Start())
			require.Len(t, g.LegalMoves(), len(naivePoints)-len(more))
			for _, m := range g.LegalMoves() {
				if _, over := rs.NewGame(rs.Start().After(m)).Outcome(); over {
					t.Errorf("%v is over after %s", more, rs.FormatMove(m))
				}
			}
			setups++
			extend(more, rest[i+1:])
		}
	}
	extend(nil, naivePoints)
	assert.Equal(t, 23+253+1771+8855, setups)
}
