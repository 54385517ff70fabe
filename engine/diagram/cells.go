package diagram

import "github.com/tigergoat/tigergoat/engine"

// cells inlays the spaces between the lines. Triangles come last, and cover any loop of four that is not one space.
func (d drawing) cells() {
	var triangles [][]xy
	joined := d.board.Neighbours
	for a := range engine.Point(d.board.Size()) {
		for b := range joined(a).All() {
			for c := range joined(a).All() {
				if b < a || c <= b {
					continue
				}
				if joined(b).Has(c) {
					triangles = append(triangles, []xy{d.at(a), d.at(b), d.at(c)})
					continue
				}
				for opposite := range (joined(b) & joined(c) &^ joined(a)).All() {
					if opposite > a {
						d.cell(d.at(a), d.at(b), d.at(opposite), d.at(c))
					}
				}
			}
		}
	}
	for _, corners := range triangles {
		d.cell(corners...)
	}
}

// cell picks the shade by which side of each line it lies on, so that neighbours always differ.
func (d drawing) cell(corners ...xy) {
	var centre xy
	for _, corner := range corners {
		centre = centre.plus(corner.times(1 / float64(len(corners))))
	}
	sides := 0
	for _, points := range d.board.Lines() {
		along, aside := d.at(points[1]).minus(d.at(points[0])), centre.minus(d.at(points[0]))
		if along.x*aside.y > along.y*aside.x {
			sides++
		}
	}
	d.fill(polygon(corners...), inlayColours[sides%2])
}
