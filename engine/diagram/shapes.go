package diagram

import (
	"image/color"
	"math"
)

type xy struct{ x, y float64 }

func (p xy) plus(q xy) xy          { return xy{p.x + q.x, p.y + q.y} }
func (p xy) minus(q xy) xy         { return xy{p.x - q.x, p.y - q.y} }
func (p xy) times(f float64) xy    { return xy{p.x * f, p.y * f} }
func (p xy) distance(q xy) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// segment is one of SVG's path commands M, L, Q, C and Z.
type segment struct {
	command byte
	points  []xy
}

type path []segment

// shape is a filled outline. Lines and letters are shapes too, so that SVG and PNG need to know nothing else.
type shape struct {
	outline path
	fill    color.NRGBA
}

// figure is shapes that are drawn together. One with a name is written to an SVG only once.
type figure struct {
	name   string
	shapes []shape
}

// stamp is a figure in its place.
type stamp struct {
	*figure
	origin xy
	scale  float64
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}

func polygon(corners ...xy) path {
	outline := path{{'M', corners[:1]}}
	for _, corner := range corners[1:] {
		outline = append(outline, segment{'L', []xy{corner}})
	}
	return append(outline, segment{command: 'Z'})
}

func rectangle(from, to xy) path { return polygon(from, xy{to.x, from.y}, to, xy{from.x, to.y}) }

func line(from, to xy, width float64) path {
	along := to.minus(from).times(width / 2 / from.distance(to))
	aside := xy{-along.y, along.x}
	return polygon(from.plus(aside), to.plus(aside), to.minus(aside), from.minus(aside))
}

func circle(centre xy, radius float64) path {
	const handle = 0.5523 // of a Bézier curve that is nearest to a quarter circle
	from := xy{radius, 0}
	outline := path{{'M', []xy{centre.plus(from)}}}
	for range 4 {
		to := xy{-from.y, from.x}
		outline = append(outline, segment{'C', []xy{
			centre.plus(from).plus(to.times(handle)), centre.plus(to).plus(from.times(handle)), centre.plus(to),
		}})
		from = to
	}
	return append(outline, segment{command: 'Z'})
}
