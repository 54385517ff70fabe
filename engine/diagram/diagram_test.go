package diagram_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/diagram"
)

// draw starts with a newline so that the expected boards line up in the source.
func draw(t *testing.T, variant string, start engine.TigersStart, position string) string {
	t.Helper()
	v, err := engine.LookupVariant(variant)
	require.NoError(t, err)
	rules := v.DefaultRules()
	rules.TigersStart = start
	rs, err := v.With(rules)
	require.NoError(t, err)
	p, err := rs.ParsePosition(position)
	require.NoError(t, err)
	return "\n" + diagram.Text(rs, p)
}

func TestBaghChal(t *testing.T) {
	assert.Equal(t, `
   a   b   c   d   e
1  .---G---.---.---T
   | \ | / | \ | / |
2  .---.---.---.---.
   | / | \ | / | \ |
3  .---.---T---.---.
   | \ | / | \ | / |
4  G---.---.---.---.
   | / | \ | / | \ |
5  T---.---.---.---T
goats in hand: 17, captured: 1 of 5
`, draw(t, "bagh-chal", engine.OnBoard, "XGXXT/XXXXX/XXTXX/GXXXX/TXXXT t @17 c1"))
}

func TestPuliMekaWithTigersInHand(t *testing.T) {
	assert.Equal(t, `
0              T
           / /   \ \
   a     b    c   d    e     f
1  .-----.----G---.----.-----.
   |     |    |   |    |     |
2  .-----.----.---.----.-----.
   |     |    |   |    |     |
3  .-----.----.---.----.-----.
         |    |   |    |
4        .----.---.----G
goats in hand: 13, captured: 0 of 6, tigers in hand: 2
`, draw(t, "puli-meka", engine.OneAtATime, "T/XXGXXX/XXXXXX/XXXXXX/XXXG t @13 c0"))
}
