package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
)

func TestBuiltInVariants(t *testing.T) {
	var got [][]any
	for _, v := range engine.Variants() {
		got = append(got, []any{v.ID(), v.Name(), v.Tigers(), v.Goats(), v.DefaultRules().CapturesToWin, v.NoCaptureLimit()})
	}
	assert.Equal(t, [][]any{{"bagh-chal", "Bagh-Chal", 4, 20, 5, 0}, {"puli-meka", "Puli Meka", 3, 15, 6, 50}}, got)
}

func TestLookupVariant(t *testing.T) {
	for id, spellings := range map[string][]string{
		"bagh-chal": {"Bagh Chal", " BAGH_CHAL ", "baghchal", "bagh-chaal", "bagchal", "बाघचाल", "बाघ चाल", "बाघ-चाल"},
		"puli-meka": {
			"PuliMeka", "Aadu Puli Attam", "lambs_and_tigers", "goats-and-tigers", "Adu Huli", "aduhuli", "Puli Judam", "puli–meka",
			"పులి-మేక", "పులి మేక", "పులి\u200cమేక", "పులిజూదం", "పులి జూదం", "ஆடு புலி ஆட்டம்", "ஆடுபுலி\u00a0ஆட்டம்",
		},
	} {
		for _, name := range spellings {
			v, err := engine.LookupVariant(name)
			require.NoError(t, err)
			assert.Equal(t, id, v.ID())
		}
	}
	_, err := engine.LookupVariant("chess")
	assert.EqualError(t, err, `there is no variant "chess": choose bagh-chal or puli-meka`)
}

func TestOptions(t *testing.T) {
	assert.Empty(t, baghChal.Variant().Options())
	values := map[string][]string{}
	for _, option := range puliMeka.Variant().Options() {
		values[option.Name] = option.Values
	}
	assert.Equal(t, map[string][]string{
		"captures_to_win":    {"6", "5", "7", "15"},
		"tigers_start":       {"on-board", "one-at-a-time"},
		"compulsory_capture": {"false", "true"},
		"multi_jump":         {"false", "true"},
	}, values)
}

func TestEqualRulesShareARuleSet(t *testing.T) {
	distinct := map[*engine.RuleSet]bool{}
	for _, rs := range enginetest.RuleSets() {
		distinct[rs] = true
		assert.Same(t, rs, must(rs.Variant().With(rs.Rules())))
	}
	assert.Len(t, distinct, 33)
}

func TestRefusedRules(t *testing.T) {
	for _, c := range []struct {
		rs             *engine.RuleSet
		change         func(*engine.Rules)
		option, detail string
	}{
		{baghChal, multiJump, "multi_jump", `multi_jump is fixed at false in bagh-chal, so it cannot be "true"`},
		{baghChal, mustCapture, "compulsory_capture", `compulsory_capture is fixed at false in bagh-chal, so it cannot be "true"`},
		{baghChal, oneAtATime, "tigers_start", `tigers_start is fixed at on-board in bagh-chal, so it cannot be "one-at-a-time"`},
		{baghChal, func(r *engine.Rules) { r.CapturesToWin = 6 }, "captures_to_win", `captures_to_win is fixed at 5 in bagh-chal, so it cannot be "6"`},
		{puliMeka, func(r *engine.Rules) { r.CapturesToWin = 0 }, "captures_to_win", `captures_to_win must be 6, 5, 7 or 15, not "0"`},
		{puliMeka, func(r *engine.Rules) { r.TigersStart = "late" }, "tigers_start", `tigers_start must be on-board or one-at-a-time, not "late"`},
	} {
		rules := c.rs.Rules()
		c.change(&rules)
		_, err := c.rs.Variant().With(rules)
		assert.Equal(t, &engine.RulesError{Option: c.option, Detail: c.detail}, err)
		assert.EqualError(t, err, c.detail)
	}
}
