package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

var (
	baghChalStart = baghChal.FormatPosition(baghChal.Start())
	puliMekaStart = puliMeka.FormatPosition(puliMeka.Start())

	tigersToHunt = drawn(`
		T T . . .
		G G . . .
		G . . . .
		. . . . .
		T . . . T`, "t @17 c0")
	goatsToStep = drawn(`
		T G G G T
		G G G G G
		G G . G G
		G . . . G
		T . G G T`, "g @0 c4")
	chainOnOffer = drawn(`
		     T
		. . G . . .
		. . . G . .
		. . . . . .
		  T G . T`, "t @12 c0")
)

func TestForgivingInput(t *testing.T) {
	for _, c := range []struct {
		rs             *engine.RuleSet
		position, want string
		spellings      []string
	}{
		{baghChal, baghChalStart, "c3", []string{"C3", " c3\n", "@c3", "mC3"}},
		{baghChal, tigersToHunt, "b1-c1", []string{"b1c1", "B1 C1", "b1 - c1", "b1–c1", "b1—c1", "mB1C1"}},
		{baghChal, tigersToHunt, "a1xc3", []string{"a1-c3", "a1c3", "A1XC3", "a1 × c3", "mA1C3", "mA1C3(B2)"}},
		{puliMeka, chainOnOffer, "c0-b1", []string{"b0-b1", "d0b1", "e0 b1"}},
		{chains, chainOnOffer, "c0xc2xe2", []string{"c0 c2 e2", "c0-c2-e2", "mC0C2E2(C1,D2)", "c0c2e2(d2c1)"}},
	} {
		g := gameAt(t, c.rs, c.position)
		for _, text := range c.spellings {
			m, err := g.Parse(text)
			require.NoError(t, err, text)
			assert.Equal(t, c.want, c.rs.FormatMove(m), text)
		}
	}
}

func TestUnreadableMoves(t *testing.T) {
	g := gameAt(t, baghChal, tigersToHunt)
	for _, text := range []string{"", " ", "pass", "a1-", "-a1", "a1--b1", "@b1c1", "33", "a1c3(", "b1-c1!", "\xff"} {
		_, err := g.Parse(text)
		assert.Equal(t, engine.RuleUnreadable, brokenRule(t, err), "%q", text)
	}
}

func TestInputIsEchoedQuotedAndShort(t *testing.T) {
	_, err := baghChal.ParseMove(baghChal.Start(), "\x1b[2J"+strings.Repeat("बाघ", 1000))
	require.Error(t, err)
	assert.Regexp(t, `^"\\x1b\[2J.{28}"\.\.\. is not a move: .*, as in b1$`, err.Error())
}

func TestMoveParts(t *testing.T) {
	board := puliMeka.Variant().Board()
	chain := must(gameAt(t, chains, chainOnOffer).Parse("c0xc2xe2"))
	assert.Equal(t, []string{"c0", "c2", "e2"}, names(board, chain.Path()))
	assert.Equal(t, []string{"c0", "e2"}, names(board, []engine.Point{chain.From(), chain.To()}))
	assert.Equal(t, engine.Set(1<<3|1<<10), chain.Captured())
	assert.False(t, chain.IsPlacement())

	placement := must(gameAt(t, puliMeka, puliMekaStart).Parse("e4"))
	assert.True(t, placement.IsPlacement())
	assert.Equal(t, []engine.Point{22}, placement.Path())
	assert.Zero(t, placement.Captured())
}
