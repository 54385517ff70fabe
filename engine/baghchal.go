package engine

import "fmt"

func baghChal() Definition {
	const last = 4
	var points []PointDefinition
	for row := range last + 1 {
		for column := range last + 1 {
			points = append(points, PointDefinition{
				Name: fmt.Sprintf("%c%d", 'a'+column, row+1),
				X:    float64(column) / last,
				Y:    float64(row) / last,
			})
		}
	}
	return Definition{
		ID:      "bagh-chal",
		Name:    "Bagh-Chal",
		Aliases: []string{"baghchal", "bagh-chaal", "bagchal", "बाघचाल"},
		Points:  points,
		Lines: []string{
			"a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2", "a3 b3 c3 d3 e3", "a4 b4 c4 d4 e4", "a5 b5 c5 d5 e5",
			"a1 a2 a3 a4 a5", "b1 b2 b3 b4 b5", "c1 c2 c3 c4 c5", "d1 d2 d3 d4 d5", "e1 e2 e3 e4 e5",
			"a1 b2 c3 d4 e5", "a5 b4 c3 d2 e1",
			"a3 b2 c1", "c1 d2 e3", "e3 d4 c5", "c5 b4 a3",
		},
		Tigers:        "a1 e1 a5 e5",
		Goats:         20,
		CapturesToWin: []int{5},
	}
}
