package diagram

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

func TestSVGHasEveryPiece(t *testing.T) {
	for _, variant := range engine.Variants() {
		rs := variant.DefaultRuleSet()
		move := must(rs.ParseMove(rs.Start(), "c3"))
		svg := Draw(rs, rs.Start().After(move), &move).SVG()
		require.NoError(t, xml.Unmarshal(svg, new(struct{})))
		assert.Equal(t, variant.Tigers(), strings.Count(string(svg), `href="#tiger"`))
		assert.Equal(t, 2, strings.Count(string(svg), `href="#goat"`), "one on the board, and one in the caption")
		assert.Equal(t, 1, strings.Count(string(svg), `id="tiger"`))
	}
}

func TestPNGMarksACapture(t *testing.T) {
	rs := must(engine.LookupVariant("bagh-chal")).DefaultRuleSet()
	before := must(rs.ParsePosition("TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0"))
	move := must(rs.ParseMove(before, "a1xc1"))
	picture := must(png.Decode(bytes.NewReader(must(Draw(rs, before.After(move), &move).PNG()))))
	at := func(x, y int) color.Color { return color.NRGBAModel.Convert(picture.At(x, y)) }
	assert.Equal(t, pictureSize, picture.Bounds().Dx())
	assert.Equal(t, groundColour, at(30, 30))
	assert.Equal(t, moveColour, at(boardLeft, boardTop))
	assert.Equal(t, captureColour, at(boardLeft+boardSpan/4, boardTop+13))
}

func TestArtThatWouldBeMisdrawnIsRefused(t *testing.T) {
	for _, attributes := range []string{`d="m1 1" fill="#000000"`, `d="M1 1 2 2" fill="#000000"`, `d="M1 1" fill="#000"`} {
		_, err := parseArt("test", []byte("<svg><path "+attributes+"/></svg>"))
		assert.Error(t, err, attributes)
	}
}

func BenchmarkPNG(b *testing.B) {
	rs := must(engine.LookupVariant("bagh-chal")).DefaultRuleSet()
	full := must(rs.ParsePosition("TGGGT/GGGGG/GGXGG/GGGGG/TGGGT t @0 c0"))
	for b.Loop() {
		must(Draw(rs, full, nil).PNG())
	}
}
