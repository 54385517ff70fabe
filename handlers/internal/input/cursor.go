package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
)

// cursor walks JSON that checkSyntax has accepted, so it need not look for errors or for the end.
type cursor struct {
	text   []byte
	offset int
}

// peek moves to the next value, name or closing bracket, and returns its first byte.
func (c *cursor) peek() byte {
	for {
		switch next := c.text[c.offset]; next {
		case ' ', '\t', '\r', '\n', ',', ':':
			c.offset++
		default:
			return next
		}
	}
}

// open steps into an object or a list.
func (c *cursor) open() {
	c.peek()
	c.offset++
}

// more reports whether the open object or list goes on, and steps out of it if not.
func (c *cursor) more() bool {
	if next := c.peek(); next != '}' && next != ']' {
		return true
	}
	c.offset++
	return false
}

// take returns the whole next value or name as it is written.
func (c *cursor) take() []byte {
	first := c.peek()
	start := c.offset
	switch first {
	case '{', '[':
		for c.open(); c.more(); {
			c.take()
		}
	case '"':
		for c.offset++; c.text[c.offset] != '"'; c.offset++ {
			if c.text[c.offset] == '\\' {
				c.offset++
			}
		}
		c.offset++
	default:
		c.offset += bytes.IndexAny(c.text[start:], ",]}"+jsonSpace)
	}
	return c.text[start:c.offset]
}

func unquote(literal []byte) []byte {
	if bytes.IndexByte(literal, '\\') < 0 {
		return literal[1 : len(literal)-1]
	}
	var text string
	_ = json.Unmarshal(literal, &text) // cannot fail: the literal is well formed
	return []byte(text)
}

func isNumber(literal []byte) bool {
	return literal[0] == '-' || '0' <= literal[0] && literal[0] <= '9'
}

var errFraction = errors.New("not a whole number")

// wholeNumber reads 3, 3.0 and 3e2 exactly, which float64 would not.
func wholeNumber(literal []byte) (int64, error) {
	if !bytes.ContainsAny(literal, ".eE") {
		return strconv.ParseInt(string(literal), 10, 64)
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(string(literal)), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits := strings.TrimRight(whole+fraction, "0")
	if digits == "" || digits == "-" {
		return 0, nil
	}
	// An absent exponent reads as 0 and a huge one is clamped, both of which suit.
	power, _ := strconv.ParseInt(exponent, 10, 32)
	const maxInt64Digits = 19
	switch zeros := power + int64(len(whole)-len(digits)); {
	case zeros < 0:
		return 0, errFraction
	case zeros > maxInt64Digits:
		return 0, strconv.ErrRange
	default:
		return strconv.ParseInt(digits+strings.Repeat("0", int(zeros)), 10, 64)
	}
}

// describe says what a literal is, for a message.
func describe(literal []byte) string {
	switch {
	case literal[0] == '{':
		return "an object"
	case literal[0] == '[':
		return "a list"
	case literal[0] == '"':
		return "the string " + quote(string(unquote(literal)))
	case !isNumber(literal):
		return string(literal)
	case len(literal) > maxEchoLength:
		return "the number " + string(literal[:maxEchoLength]) + "…"
	default:
		return "the number " + string(literal)
	}
}
