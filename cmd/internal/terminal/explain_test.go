package terminal_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

func TestCleanLeavesOnlyText(t *testing.T) {
	assert.Equal(t, "[2Ja b c31m]0;x d\ufffd", terminal.Clean("\x1b[2Ja\nb\rc\u009b31m\x1b]0;x\a\u2028\u202ed\u2066\x7f\x9b"))
	const joined = "बाघचाल क्\u200dष 👩\u200d🌾"
	assert.Equal(t, joined, terminal.Clean(joined))
}

func TestExplainPrefersThePagesSentenceWhereItFits(t *testing.T) {
	for _, c := range []struct {
		cause  string
		params map[string]any
		want   string
	}{
		{"move-no-such-point", map[string]any{"point": "\x1bz9"}, "This board has no point z9."},
		{"too-many-requests", map[string]any{"seconds": 90.0}, "That was too much at once. Try again in 1m30s."},
		{"etag-mismatch", nil, "The game has just changed. Look at it again before you decide."},
		{"move-no-such-point", nil, "The detail."},
		{"bad-field", nil, "The detail."},
		{"rated-needs-handle", nil, "The detail."},
		{"of-a-newer-server", nil, "The detail."},
	} {
		err := fmt.Errorf("moving: %w", &client.Problem{Cause: c.cause, Params: c.params, Detail: "The\ndetail."})
		assert.Equal(t, "moving: "+c.want, terminal.Explain(err), c.cause)
	}
}
