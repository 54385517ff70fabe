package diagram

import _ "embed" // for the animals

// The animals, as SVG files of flat paths in a square of 100.
var (
	//go:embed art/tiger.svg
	TigerSVG []byte
	//go:embed art/goat.svg
	GoatSVG []byte
)
