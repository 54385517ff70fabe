package diagram

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"slices"
)

// Icon is the tiger as a PNG of that width and height.
func Icon(size int) ([]byte, error) {
	return smallPNG(paint([]stamp{{tiger(), xy{}, float64(size) / artSize}}, size))
}

// MaskableIcon is the tiger on a square of the board, of which a phone may cut away all but the middle four fifths.
func MaskableIcon(size int) ([]byte, error) {
	const margin = 0.12
	side := float64(size)
	ground := &figure{shapes: []shape{{rectangle(xy{}, xy{side, side}), groundColour}}}
	animal := stamp{tiger(), xy{side, side}.times(margin), side * (1 - 2*margin) / artSize}
	return smallPNG(paint([]stamp{{ground, xy{}, 1}, animal}, size))
}

// smallPNG keeps only the commonest colours, as a browser fetches an icon on its first visit.
func smallPNG(full *image.RGBA) ([]byte, error) {
	size := full.Rect.Dx()
	uses := map[color.RGBA]int{}
	var colours []color.RGBA
	for i := range size * size {
		c := full.RGBAAt(i%size, i/size)
		if uses[c]++; uses[c] == 1 {
			colours = append(colours, c)
		}
	}
	slices.SortStableFunc(colours, func(a, b color.RGBA) int { return cmp.Compare(uses[b], uses[a]) })
	small := image.NewPaletted(full.Rect, nil)
	nearest := map[color.RGBA]uint8{}
	for _, c := range colours {
		if len(small.Palette) < 256 {
			small.Palette = append(small.Palette, c)
		}
		nearest[c] = uint8(small.Palette.Index(c))
	}
	for i := range small.Pix {
		small.Pix[i] = nearest[full.RGBAAt(i%size, i/size)]
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, small)
	return out.Bytes(), err
}
