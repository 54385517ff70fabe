package diagram

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(gomedium.TTF)) })

var glyphCommands = map[sfnt.SegmentOp]byte{
	sfnt.SegmentOpMoveTo: 'M', sfnt.SegmentOpLineTo: 'L', sfnt.SegmentOpQuadTo: 'Q', sfnt.SegmentOpCubeTo: 'C',
}

// lettering outlines a line of text around a centre.
func lettering(text string, centre xy, size int) (outline path) {
	var buffer sfnt.Buffer
	var pen float64
	pixels := func(n fixed.Int26_6) float64 { return float64(n) / 64 }
	for _, char := range text {
		glyph := must(typeface().GlyphIndex(&buffer, char))
		for _, part := range must(typeface().LoadGlyph(&buffer, glyph, fixed.I(size), nil)) {
			next := segment{command: glyphCommands[part.Op]}
			for _, p := range part.Args[:pointsTaken[next.command]] {
				next.points = append(next.points, xy{pen + pixels(p.X), pixels(p.Y)})
			}
			outline = append(outline, next)
		}
		pen += pixels(must(typeface().GlyphAdvance(&buffer, glyph, fixed.I(size), font.HintingNone)))
	}
	baseline := centre.plus(xy{-pen / 2, 0.35 * float64(size)})
	for _, part := range outline {
		for i, p := range part.points {
			part.points[i] = p.plus(baseline)
		}
	}
	return outline
}
