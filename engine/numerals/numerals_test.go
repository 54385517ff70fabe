package numerals_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine/numerals"
)

func TestOnlyDigitsChange(t *testing.T) {
	for _, digits := range []string{"0123456789", "०१२३४५६७८९", "౦౧౨౩౪౫౬౭౮౯", "௦௧௨௩௪௫௬௭௮௯", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"} {
		assert.Equal(t, "बाघ ௰ ½ 0123456789", numerals.Latin("बाघ ௰ ½ "+digits))
	}
}
