package input

import "strings"

var withoutSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// nearestField returns the place of the field that name is a misspelling of, or -1.
func nearestField(name string, fields []field) int {
	typed := withoutSeparators.Replace(strings.ToLower(name))
	nearest, least := -1, 0
	for i, f := range fields {
		known := withoutSeparators.Replace(strings.ToLower(f.name))
		allowed := 1
		if len(known) > 5 {
			allowed = 2
		}
		if len(typed) > len(known)+allowed {
			continue
		}
		if distance := editDistance(typed, known); distance <= allowed && (nearest < 0 || distance < least) {
			nearest, least = i, distance
		}
	}
	return nearest
}

// editDistance counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func editDistance(a, b string) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], 1+cost[i-2][j-2])
				}
			}
		}
	}
	return cost[len(a)][len(b)]
}
