// Package diagram draws positions as text and as pictures. It is the server's own
// and not an offered API: it may change in any release.
package diagram

import (
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
)

// Text draws the labelled board, with T for a tiger, G for a goat and a dot for an
// empty point, and below it a line of counts. Every line ends in a newline.
func Text(rs *engine.RuleSet, p engine.Position) string {
	var text strings.Builder
	var point engine.Point
	for _, char := range template(rs.Variant()) {
		if char == slot {
			char = piece(p, point)
			point++
		}
		text.WriteRune(char)
	}
	fmt.Fprintf(&text, "goats in hand: %d, captured: %d of %d",
		p.GoatsInHand(), p.GoatsCaptured(), rs.Rules().CapturesToWin)
	if p.TigersInHand() > 0 {
		fmt.Fprintf(&text, ", tigers in hand: %d", p.TigersInHand())
	}
	return text.String() + "\n"
}

func piece(p engine.Position, point engine.Point) rune {
	switch {
	case p.Tigers().Has(point):
		return 'T'
	case p.Goats().Has(point):
		return 'G'
	default:
		return '.'
	}
}
