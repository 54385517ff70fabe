package input

import (
	"encoding/binary"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
)

func toUTF16(text string, order binary.AppendByteOrder) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func utf16LE(text string) string { return toUTF16(text, binary.LittleEndian) }

func TestTextReadsEveryEncoding(t *testing.T) {
	const want = "{\"name\":\"పులి 🐅\"}\r\n"
	for _, text := range []string{want, "\ufeff" + want} {
		for _, raw := range []string{text, utf16LE(text), toUTF16(text, binary.BigEndian)} {
			got, err := Text([]byte(raw))
			require.NoError(t, err)
			require.Equal(t, want, string(got))
		}
	}
}

func TestTextDoesNotCopyUTF8(t *testing.T) {
	raw := []byte("{}")
	got, err := Text(raw)
	require.NoError(t, err)
	require.Same(t, &raw[0], &got[0])
}

func TestTextRefusesDamage(t *testing.T) {
	for _, raw := range []string{"Jos\xe9", "{\x00}", "{\x00\x00\xd8}\x00", "{\x00\x00\x00", utf32LEMark, utf32BEMark} {
		_, err := Text([]byte(raw))
		require.ErrorAs(t, err, new(*SyntaxError), "%q", raw)
		require.ErrorContains(t, err, "as UTF-8")
	}
}
