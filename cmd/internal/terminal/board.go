package terminal

import (
	"strings"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/diagram"
)

// Board draws a position. In colour, the points of the last move stand out.
func (c *Console) Board(book client.Rulebook, position, lastMove string) {
	text, err := drawBoard(book, position, lastMove, c.colour)
	if err != nil {
		// A newer server may have a board or a rule that this program lacks.
		c.Say(Plain, "Position: "+position)
		return
	}
	c.print(text)
}

func drawBoard(book client.Rulebook, positionText, lastMove string, colour bool) (string, error) {
	rules, err := book.RuleSet()
	if err != nil {
		return "", err
	}
	position, err := rules.ParsePosition(positionText)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	var point engine.Point
	// The diagram has one of these three marks for each point, in order, and none elsewhere.
	styles := map[rune]Style{'T': tigerStyle, 'G': goatStyle, '.': Strong}
	for _, char := range diagram.Text(rules, position) {
		style, isPoint := styles[char]
		if isPoint {
			if strings.Contains(lastMove, rules.Variant().Board().Name(point)) {
				style += ";" + movedStyle
			}
			point++
		}
		text.WriteString(style.paint(string(char), colour))
	}
	return text.String(), nil
}
