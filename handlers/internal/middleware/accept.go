package middleware

import (
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/munnerz/goautoneg"
)

// WantsText reports whether the route answers with a game, and the request prefers plain text to JSON.
// It notes in Vary that the answer depends on this.
func WantsText(c echo.Context) bool {
	if !offersText(c.Request().Method, c.Path()) {
		return false
	}
	if header := c.Response().Header(); !slices.Contains(header[echo.HeaderVary], echo.HeaderAccept) {
		header.Add(echo.HeaderVary, echo.HeaderAccept)
	}
	accept := strings.ToLower(strings.Join(c.Request().Header[echo.HeaderAccept], ","))
	if !strings.Contains(accept, "text/") { // spares nearly every request the parsing
		return false
	}
	ranges := goautoneg.ParseAccept(accept)
	return quality(ranges, "text", "plain") > quality(ranges, "application", "json")
}

func offersText(method, path string) bool {
	operations := loadContract().operations
	if op, found := operations[route{method, path}]; found {
		return op.answersGame
	}
	// A forgotten -X POST is the commonest mistake with curl.
	return operations[route{http.MethodPost, path}].answersGame || operations[route{http.MethodGet, path}].answersGame
}

// quality is the q-value of the narrowest range that holds a media type.
// The library's Negotiate would settle a tie by the header's order, and take q=0 for consent.
func quality(ranges []goautoneg.Accept, kind, subtype string) float64 {
	for _, name := range [][2]string{{kind, subtype}, {kind, "*"}, {"*", "*"}} {
		for _, r := range ranges {
			if name == [2]string{r.Type, r.SubType} {
				return r.Q
			}
		}
	}
	return 0
}
