package engine

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// quote makes a user's text safe to repeat in a message: escaped and short.
func quote(text string) string {
	const longest = 32
	if utf8.RuneCountInString(text) > longest {
		return fmt.Sprintf("%.*q...", longest, text)
	}
	return fmt.Sprintf("%q", text)
}

// list joins one or more items as prose does: "a, b or c".
func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

func texts[T any](values []T, format func(T) string) []string {
	out := make([]string, len(values))
	for i, value := range values {
		out[i] = format(value)
	}
	return out
}
