package diagram

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"golang.org/x/image/vector"
)

// PNG paints the picture.
func (p *Picture) PNG() ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, paint(p.stamps, pictureSize))
	return out.Bytes(), err
}

func paint(stamps []stamp, size int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, size, size))
	var pen vector.Rasterizer
	for _, s := range stamps {
		for _, shape := range s.shapes {
			// The rasterizer's work grows with its area, so it gets no more than the shape covers.
			box := s.bounds(shape.outline).Intersect(canvas.Rect)
			pen.Reset(box.Dx(), box.Dy())
			trace(&pen, shape.outline, s.origin.minus(xy{float64(box.Min.X), float64(box.Min.Y)}), s.scale)
			pen.Draw(canvas, box, image.NewUniform(shape.fill), image.Point{})
		}
	}
	return canvas
}

func (s stamp) bounds(outline path) (box image.Rectangle) {
	for _, part := range outline {
		for _, p := range part.points {
			p = p.times(s.scale).plus(s.origin)
			x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

func trace(pen *vector.Rasterizer, outline path, origin xy, scale float64) {
	for _, part := range outline {
		var x, y [3]float32
		for i, p := range part.points {
			p = p.times(scale).plus(origin)
			x[i], y[i] = float32(p.x), float32(p.y)
		}
		switch part.command {
		case 'M':
			pen.ClosePath() // as SVG does when it fills
			pen.MoveTo(x[0], y[0])
		case 'L':
			pen.LineTo(x[0], y[0])
		case 'Q':
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case 'C':
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
}
