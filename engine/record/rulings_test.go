package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/record"
	"github.com/tigergoat/tigergoat/engine/referee"
)

func TestRulingsAndForfeitsAreReadBack(t *testing.T) {
	const tigersWin = "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1"
	for moves, results := range map[string][]engine.Outcome{
		tigersWin: {{Reason: referee.Ruling, Winner: engine.Goats}, {Reason: referee.Ruling, Draw: true}},
		"c3":      {{Reason: referee.Ruling, Winner: engine.Tigers}, {Reason: referee.Forfeit, Winner: engine.Goats}},
	} {
		for _, result := range results {
			written, err := record.Read("[Variant \"bagh-chal\"]\n"+moves, record.Hints{})
			require.NoError(t, err)
			written.Result = &result
			read, err := record.Read(written.Text(), record.Hints{})
			require.NoError(t, err)
			assert.Equal(t, &result, read.Result)
		}
	}
}
