package diagram

import (
	"bytes"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
)

// slot marks a point in a template. Slots come in the points' reading order.
const slot = '*'

// Characters cannot draw Puli Meka's fan to scale, so its columns hang straight.
const puliMeka = `0              *
           / /   \ \
   a     b    c   d    e     f
1  *-----*----*---*----*-----*
   |     |    |   |    |     |
2  *-----*----*---*----*-----*
   |     |    |   |    |     |
3  *-----*----*---*----*-----*
         |    |   |    |
4        *----*---*----*
`

func template(v *engine.Variant) string {
	if builtIn, err := engine.LookupVariant("puli-meka"); err == nil && v.Base() == builtIn {
		return puliMeka
	}
	return grid(v.Board())
}

// The layout of a grid, in characters.
const (
	left, top                = 3, 1
	columnSpacing, rowHeight = 4, 2
)

// grid lays points out by their names, and draws the lines between adjacent cells.
func grid(board *engine.Board) string {
	firstRow := board.Name(0)[1]
	cell := func(point engine.Point) (x, y int) {
		name := board.Name(point)
		return left + int(name[0]-'a')*columnSpacing, top + int(name[1]-firstRow)*rowHeight
	}
	var c canvas
	for point := range engine.Point(board.Size()) {
		x, y := cell(point)
		c.write(x, 0, board.Name(point)[:1])
		c.write(0, y, board.Name(point)[1:])
		c.write(x, y, string(slot))
		for neighbour := range board.Neighbours(point).All() {
			toX, toY := cell(neighbour)
			switch [2]int{toX - x, toY - y} {
			case [2]int{columnSpacing, 0}:
				c.write(x+1, y, strings.Repeat("-", columnSpacing-1))
			case [2]int{0, rowHeight}:
				c.write(x, y+1, "|")
			case [2]int{columnSpacing, rowHeight}:
				c.write(x+columnSpacing/2, y+1, `\`)
			case [2]int{-columnSpacing, rowHeight}:
				c.write(x-columnSpacing/2, y+1, "/")
			}
		}
	}
	return string(bytes.Join(c, []byte("\n"))) + "\n"
}

// canvas is lines of text that grow to fit what is written on them.
type canvas [][]byte

func (c *canvas) write(x, y int, text string) {
	for len(*c) <= y {
		*c = append(*c, nil)
	}
	line := (*c)[y]
	for len(line) < x+len(text) {
		line = append(line, ' ')
	}
	copy(line[x:], text)
	(*c)[y] = line
}
