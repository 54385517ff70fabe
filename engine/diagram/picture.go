package diagram

import (
	"fmt"
	"image/color"

	"github.com/tigergoat/tigergoat/engine"
)

// pictureSize is a picture's width and height in pixels.
const pictureSize = 640

// The layout, in pixels.
const (
	frameWidth          = 10
	captionTop          = 592
	boardLeft, boardTop = 94, 66
	boardSpan           = 452
	largestPiece        = 36 // radius
	markRadius          = 17
	labelGap            = 20 // from a piece's edge to the middle of a coordinate
)

// The colours of the browser client's light board.
var (
	frameColour   = rgb(0x4f2d11)
	groundColour  = rgb(0xe3bd80)
	inlayColours  = [2]color.NRGBA{rgb(0xfbefd2), rgb(0xf0d6a0)}
	lineColour    = rgb(0x6e4320)
	labelColour   = rgb(0x4f2d11)
	captionColour = rgb(0xfbefd2)
	moveColour    = rgb(0xe58a00)
	captureColour = rgb(0xb91f1f)
	shadowColour  = faded(rgb(0x4a280a), 0.25)
)

// Picture is a drawn position, ready to be written as SVG or PNG.
type Picture struct {
	title  string
	stamps []stamp // from the back to the front
}

// Draw pictures a position. The move that led to it is marked, unless it is nil.
func Draw(rs *engine.RuleSet, p engine.Position, last *engine.Move) *Picture {
	board := rs.Variant().Board()
	d := drawing{Picture: &Picture{title: rs.Variant().Name() + ": " + rs.FormatPosition(p)}, board: board, radius: largestPiece}
	for a := range engine.Point(board.Size()) {
		for b := range a {
			d.radius = min(d.radius, 0.48*d.at(a).distance(d.at(b)))
		}
	}
	d.ground()
	d.coordinates()
	if last != nil {
		d.move(*last)
	}
	d.pieces(tiger(), p.Tigers())
	d.pieces(goat(), p.Goats())
	d.caption(rs, p)
	return d.Picture
}

type drawing struct {
	*Picture
	board  *engine.Board
	radius float64 // of a piece
}

func (d drawing) at(point engine.Point) xy {
	x, y := d.board.Coordinates(point)
	return xy{boardLeft + x*boardSpan, boardTop + y*boardSpan}
}

func (d drawing) fill(outline path, colour color.NRGBA) {
	d.stamps = append(d.stamps, stamp{figure: &figure{shapes: []shape{{outline, colour}}}, scale: 1})
}

func (d drawing) ground() {
	d.fill(rectangle(xy{}, xy{pictureSize, pictureSize}), frameColour)
	d.fill(rectangle(xy{frameWidth, frameWidth}, xy{pictureSize - frameWidth, captionTop}), groundColour)
	d.cells()
	for _, points := range d.board.Lines() {
		for i, point := range points[1:] {
			d.fill(line(d.at(points[i]), d.at(point), 3), lineColour)
		}
	}
	for point := range engine.Point(d.board.Size()) {
		d.fill(circle(d.at(point), 6), lineColour)
	}
}

// coordinates puts numbers at the left, and letters below their columns, or above those that stop short.
func (d drawing) coordinates() {
	gap := d.radius + labelGap
	label := func(text string, centre xy) { d.fill(lettering(text, centre, 19), labelColour) }
	var row string
	var columns []string
	tops, bottoms := map[string]xy{}, map[string]xy{}
	for point := range engine.Point(d.board.Size()) {
		name, at := d.board.Name(point), d.at(point)
		if name[1:] != row {
			row = name[1:]
			label(row, xy{boardLeft - gap, at.y})
		}
		column := name[:1]
		if _, seen := tops[column]; !seen {
			tops[column], columns = at, append(columns, column)
		}
		bottoms[column] = at
	}
	for _, column := range columns {
		if bottom := bottoms[column]; bottom.y == boardTop+boardSpan {
			label(column, bottom.plus(xy{0, gap - 3}))
		} else {
			label(column, tops[column].minus(xy{0, gap}))
		}
	}
}

func (d drawing) move(m engine.Move) {
	points := m.Path()
	for i, point := range points[1:] {
		d.fill(line(d.at(points[i]), d.at(point), 9), moveColour)
		d.fill(circle(d.at(points[i]), 12), moveColour)
	}
	d.fill(circle(d.at(m.To()), d.radius+7), moveColour)
	for point := range m.Captured().All() {
		d.captureMark(d.at(point))
	}
}

func (d drawing) captureMark(at xy) {
	d.fill(circle(at, markRadius), captureColour)
	for _, arm := range []xy{{7, 7}, {7, -7}} {
		d.fill(line(at.minus(arm), at.plus(arm), 4), captionColour)
	}
}

// caption counts the pieces in hand and the captures. It has no words, so it suits every language.
func (d drawing) caption(rs *engine.RuleSet, p engine.Position) {
	const spacing = 130
	at := xy{pictureSize/2 - spacing + 2*markRadius, (captionTop + pictureSize) / 2}
	inHand := func(animal *figure, count int) {
		d.stamps = append(d.stamps, stamp{animal, at.minus(xy{markRadius, markRadius}), 2.0 * markRadius / artSize})
		d.fill(lettering(fmt.Sprint("× ", count), at.plus(xy{46, 0}), 19), captionColour)
		at.x += spacing
	}
	if p.TigersInHand() > 0 {
		at.x -= spacing / 2
		inHand(tiger(), p.TigersInHand())
	}
	inHand(goat(), p.GoatsInHand())
	d.captureMark(at)
	d.fill(lettering(fmt.Sprint(p.GoatsCaptured(), " / ", rs.Rules().CapturesToWin), at.plus(xy{54, 0}), 19), captionColour)
}

func (d drawing) pieces(animal *figure, points engine.Set) {
	for point := range points.All() {
		at := d.at(point)
		d.fill(circle(at.plus(xy{0, 3}), d.radius), shadowColour)
		d.stamps = append(d.stamps, stamp{animal, at.minus(xy{d.radius, d.radius}), 2 * d.radius / artSize})
	}
}
