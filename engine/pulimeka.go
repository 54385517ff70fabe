package engine

import "fmt"

func puliMeka() Definition {
	return Definition{
		ID:   "puli-meka",
		Name: "Puli Meka",
		Aliases: []string{
			"pulimeka", "aadu-puli-attam", "lambs-and-tigers", "goats-and-tigers", "adu-huli", "pulijudam",
			"పులి-మేక", "పులిజూదం", "ஆடு-புலி-ஆட்டம்",
		},
		Points: puliMekaPoints(),
		Lines: []string{
			"c0 b1 b2 b3 b4", "c0 c1 c2 c3 c4", "c0 d1 d2 d3 d4", "c0 e1 e2 e3 e4",
			"a1 b1 c1 d1 e1 f1", "a2 b2 c2 d2 e2 f2", "a3 b3 c3 d3 e3 f3", "b4 c4 d4 e4",
			"a1 a2 a3", "f1 f2 f3",
		},
		Tigers:         "c0 c1 d1",
		Goats:          15,
		CapturesToWin:  []int{6, 5, 7, 15},
		NoCaptureLimit: 50,
		TigerOptions:   true,
		MaxTigers:      4,
	}
}

// puliMekaPoints lays out a triangle crossed by a rectangle. The first row sits
// well below the apex so that pieces on the converging lines do not overlap.
func puliMekaPoints() []PointDefinition {
	const apexX = 0.5
	rowY := []float64{0.4, 0.6, 0.8, 1}
	baseX := []float64{0.05, 0.35, 0.65, 0.95}

	points := []PointDefinition{{Name: "c0", Aliases: []string{"b0", "d0", "e0"}, X: apexX}}
	for row, y := range rowY {
		add := func(column int, x float64) {
			points = append(points, PointDefinition{Name: fmt.Sprintf("%c%d", column, row+1), X: x, Y: y})
		}
		inRectangle := row < len(rowY)-1
		if inRectangle {
			add('a', 0)
		}
		for fan, x := range baseX {
			add('b'+fan, apexX+(x-apexX)*y)
		}
		if inRectangle {
			add('f', 1)
		}
	}
	return points
}
