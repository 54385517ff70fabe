package input

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestChoice(t *testing.T) {
	for _, text := range []string{"bagh-chal", "BAGH_CHAL", " Bagh Chal\n", "bagh\u00a0chal"} {
		got, err := Choice(text, "puli-meka", "bagh-chal")
		require.NoError(t, err)
		require.Equal(t, "bagh-chal", got)
	}
	_, err := Choice[side]("sheep", "random", "tigers", "goats")
	require.EqualError(t, err, `"sheep" is not a choice here: use random, tigers or goats`)
}
