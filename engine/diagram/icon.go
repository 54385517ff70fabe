package diagram

import "image/png"

// Icon is the tiger as a PNG of that width and height.
func Icon(size int) ([]byte, error) {
	return paint([]stamp{{tiger(), xy{}, float64(size) / artSize}}, size, png.BestCompression)
}

// MaskableIcon is the tiger on a square of the board, of which a phone may cut away all but the middle four fifths.
func MaskableIcon(size int) ([]byte, error) {
	const margin = 0.12
	side := float64(size)
	ground := &figure{shapes: []shape{{rectangle(xy{}, xy{side, side}), groundColour}}}
	animal := stamp{tiger(), xy{side, side}.times(margin), side * (1 - 2*margin) / artSize}
	return paint([]stamp{{ground, xy{}, 1}, animal}, size, png.BestCompression)
}
