package engine

import (
	"math"
	"slices"
)

// Symmetries returns the turns and reflections of the drawn board that keep every
// step and jump. In each, element p is the image of Point p. The identity is first.
func (b *Board) Symmetries() [][]Point {
	var symmetries [][]Point
	for _, transform := range squareSymmetries {
		image, ok := b.transformed(transform)
		if !ok || !b.keepsMoves(image) {
			continue
		}
		// On a board drawn as a single line, several transforms coincide.
		if !slices.ContainsFunc(symmetries, func(seen []Point) bool { return slices.Equal(seen, image) }) {
			symmetries = append(symmetries, image)
		}
	}
	return symmetries
}

type transform func(x, y float64) (float64, float64)

var squareSymmetries = []transform{
	func(x, y float64) (float64, float64) { return x, y },
	func(x, y float64) (float64, float64) { return 1 - x, y },
	func(x, y float64) (float64, float64) { return x, 1 - y },
	func(x, y float64) (float64, float64) { return 1 - x, 1 - y },
	func(x, y float64) (float64, float64) { return y, x },
	func(x, y float64) (float64, float64) { return 1 - y, x },
	func(x, y float64) (float64, float64) { return y, 1 - x },
	func(x, y float64) (float64, float64) { return 1 - y, 1 - x },
}

func (b *Board) transformed(t transform) ([]Point, bool) {
	image := make([]Point, b.Size())
	for i, point := range b.points {
		var found bool
		if image[i], found = b.pointAt(t(point.X, point.Y)); !found {
			return nil, false
		}
	}
	return image, true
}

func (b *Board) pointAt(x, y float64) (Point, bool) {
	const tolerance = 1e-6
	for i, point := range b.points {
		if math.Hypot(point.X-x, point.Y-y) < tolerance {
			return Point(i), true
		}
	}
	return 0, false
}

func (b *Board) keepsMoves(image []Point) bool {
	for from := range b.all.All() {
		for to := range b.neighbours[from].All() {
			if !b.neighbours[image[from]].Has(image[to]) {
				return false
			}
		}
		for _, jump := range b.jumps[from] {
			if !slices.Contains(b.jumps[image[from]], Jump{image[jump.Over], image[jump.To]}) {
				return false
			}
		}
	}
	return true
}
