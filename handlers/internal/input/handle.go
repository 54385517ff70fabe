package input

import (
	"regexp"
	"strings"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const minHandleLength, maxHandleLength = 3, 20

var handleCharacters = regexp.MustCompile(`^[A-Za-z0-9-]*$`)

// Handle returns a handle in lower case, without any leading @.
func Handle(text string) (string, error) {
	text = strings.TrimPrefix(text, "@")
	if !handleCharacters.MatchString(text) || len(text) < minHandleLength || len(text) > maxHandleLength {
		return "", cause.HandleMalformed(minHandleLength, maxHandleLength).New(
			"a handle has %d to %d of the letters a to z, digits and hyphens", minHandleLength, maxHandleLength)
	}
	return strings.ToLower(text), nil
}
