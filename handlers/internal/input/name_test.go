package input

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestNameKeepsEveryScript(t *testing.T) {
	for _, name := range []string{"A", "गर्\u200dयो", "రామ్\u200cకుమార్", "👩\u200d🌾", "❤\ufe0f", "نمر", strings.Repeat("ब", 40)} {
		got, err := Name(" " + name + "\r\n")
		require.NoError(t, err)
		require.Equal(t, name, got)
	}
}

func TestNameIsCountedAfterComposing(t *testing.T) {
	got, err := Name(strings.Repeat("e\u0301", 40))
	require.NoError(t, err)
	require.Equal(t, strings.Repeat("\u00e9", 40), got)
}

func TestNameRefuses(t *testing.T) {
	for name, want := range map[string]string{
		" ": "empty", "a\xff": "UTF-8", strings.Repeat("a", 41): "41 characters",
		"a\nb": "U+000A", "a\u009bb": "U+009B", "a\u2028b": "U+2028", "a\u202eb": "U+202E", "a\u2066b": "U+2066",
		"\u200d": "U+200D", "\u3164": "nothing visible", "\u2800 \ufe0f": "nothing visible",
	} {
		_, err := Name(name)
		require.ErrorContains(t, err, want, "%q", name)
	}
}

func TestLabelMayBeLonger(t *testing.T) {
	_, err := Label(strings.Repeat("a", 60))
	require.NoError(t, err)
	_, err = Label(strings.Repeat("a", 61))
	require.EqualError(t, err, "the label has 61 characters: shorten it to 60 or fewer")
}
