package record_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/record"
	"github.com/tigergoat/tigergoat/engine/referee"
)

func TestARecordKeepsItsSetup(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(17, 2))
	for _, setup := range []engine.Setup{{Tigers: []string{"b4"}, Goats: 21}, {Tigers: []string{"c0", "a1", "f1", "c4"}, Goats: 3}} {
		variant, err := engine.Variants()[1].WithSetup(setup)
		require.NoError(t, err)
		all := variant.RuleSets()
		for range 12 {
			written := randomRecord(t, random, all[random.IntN(len(all))])
			read, err := record.Read(written.Text(), record.Hints{})
			require.NoError(t, err, written.Text())
			assert.Equal(t, setup, referee.SetupOf(read.Game.RuleSet()))
			assert.Equal(t, written.Text(), read.Text())
		}
	}
}

func TestSetupTagsAsPeopleWriteThem(t *testing.T) {
	t.Parallel()
	given := record.Hints{Rules: referee.RulesChoice{Setup: &referee.SetupChoice{Tigers: []string{"f1", "c0"}, Goats: new(9)}}}
	for text, hints := range map[string]record.Hints{
		"[SetupTigers \"F1, b0\"]\n[setupgoats \"९\"]\n1. c1 c0xc2": {},
		"[SetupTigers \"d0 f1\"]\n1. c1 c0xc2":                      given,
		"1. c1 c0xc2":                                               given,
	} {
		read, err := record.Read(text, hints)
		require.NoError(t, err, text)
		assert.Equal(t, "X/XXXXXT/XXTXXX/XXXXXX/XXXX g @8 c1", read.Game.RuleSet().FormatPosition(read.Game.Position()))
	}
	for _, c := range []struct {
		text, want string
		hints      record.Hints
	}{
		{text: `[SetupTigers "c0 z9"]`, want: `SetupTigers tag on line 1 can't be "c0 z9": there is no point "z9"`},
		{text: `[SetupTigers ","]`, want: "1 to 4 tigers, not 0"},
		{text: "\n[SetupGoats \"20\"]", want: `SetupGoats tag on line 2 can't be "20": there must be 3 to 19 goats`},
		{text: `[SetupGoats "many"]`, want: "write it as in the API's setup"},
		{text: `[Variant "bagh-chal"] [SetupGoats "9"]`, want: `SetupGoats tag on line 1 can't be "9": the pieces are fixed`},
		{text: `[SetupGoats "8"]`, want: "but setup says 9", hints: given},
		{text: `[SetupTigers "c0"]`, want: "but setup names other points", hints: given},
	} {
		_, err := record.Read(c.text, c.hints)
		assert.ErrorContains(t, err, c.want)
	}
}
