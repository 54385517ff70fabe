package input

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const (
	utf8Mark    = "\xef\xbb\xbf"
	utf16LEMark = "\xff\xfe"
	utf16BEMark = "\xfe\xff"
	utf32LEMark = "\xff\xfe\x00\x00"
	utf32BEMark = "\x00\x00\xfe\xff"

	damagedUTF16 = "the body looks like damaged UTF-16: save it as UTF-8, " +
		"or send the file with curl --data-binary @file, as -d drops some of its bytes"
)

// Text returns raw as UTF-8 without a byte-order mark. It reads UTF-16 too, which PowerShell writes.
// Plain UTF-8 is not copied. The error is a *SyntaxError.
func Text(raw []byte) ([]byte, error) {
	switch {
	case hasPrefix(raw, utf32LEMark), hasPrefix(raw, utf32BEMark):
		return nil, syntaxErrorf("the body is UTF-32: save it as UTF-8")
	case hasPrefix(raw, utf16LEMark):
		return fromUTF16(raw[len(utf16LEMark):], unicode.LittleEndian)
	case hasPrefix(raw, utf16BEMark):
		return fromUTF16(raw[len(utf16BEMark):], unicode.BigEndian)
	// Every body begins with ASCII, so without a mark the place of the zero byte gives the order.
	case len(raw) >= 2 && raw[0] != 0 && raw[1] == 0:
		return fromUTF16(raw, unicode.LittleEndian)
	case len(raw) >= 2 && raw[0] == 0 && raw[1] != 0:
		return fromUTF16(raw, unicode.BigEndian)
	}
	text := bytes.TrimPrefix(raw, []byte(utf8Mark))
	if !utf8.Valid(text) {
		return nil, syntaxErrorf("the body is not valid UTF-8 at %s: save the file as UTF-8, "+
			"or set the terminal to UTF-8 (chcp 65001 on Windows)", place(text, firstInvalidByte(text)))
	}
	return text, nil
}

func fromUTF16(raw []byte, order unicode.Endianness) ([]byte, error) {
	// curl -d @file drops zero bytes, and what is left would pass for Chinese.
	if hasPrefix(raw, "{") && bytes.IndexByte(raw, 0) < 0 {
		return nil, &SyntaxError{Detail: damagedUTF16}
	}
	encoding := unicode.UTF16(order, unicode.IgnoreBOM)
	text, err := encoding.NewDecoder().Bytes(raw)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, &SyntaxError{Detail: damagedUTF16}
	}
	// The decoder silently replaces what it cannot read; only the way back shows that.
	if again, err := encoding.NewEncoder().Bytes(text); err != nil || !bytes.Equal(again, raw) {
		return nil, &SyntaxError{Detail: damagedUTF16}
	}
	return text, nil
}

func firstInvalidByte(text []byte) int {
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			return i
		}
		i += size
	}
	return len(text)
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}
