package client

import (
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// Rulebook says what is played. Games, tournaments, puzzles and the request for a game all have its fields.
type Rulebook struct {
	Variant string `json:"variant"`
	// Rules are zero for the variant's default ones.
	Rules Rules `json:"rules,omitzero"`
	// Setup is zero without house rules.
	Setup Setup `json:"setup,omitzero"`
}

// Rules are a game's options.
type Rules struct {
	CapturesToWin     int                `json:"captures_to_win"`
	TigersStart       engine.TigersStart `json:"tigers_start"`
	CompulsoryCapture bool               `json:"compulsory_capture"`
	MultiJump         bool               `json:"multi_jump"`
}

// Setup is the pieces under house rules.
type Setup struct {
	Tigers []string `json:"tigers"`
	Goats  int      `json:"goats"`
}

// RulebookOf is the inverse of RuleSet.
func RulebookOf(rules *engine.RuleSet) Rulebook {
	return Rulebook{Variant: rules.Variant().ID(), Rules: Rules(rules.Rules()), Setup: Setup(referee.SetupOf(rules))}
}

// RuleSet fails for a variant or an option that is newer than this program.
func (b Rulebook) RuleSet() (*engine.RuleSet, error) {
	rules := engine.Rules(b.Rules)
	if b.Rules == (Rules{}) {
		rules = b.defaults()
	}
	return referee.Restore(b.Variant, engine.Setup(b.Setup), rules)
}

func (b Rulebook) defaults() engine.Rules {
	if variant, err := engine.LookupVariant(b.Variant); err == nil {
		return variant.DefaultRules()
	}
	return engine.Rules{}
}

// Differences words how the game departs from its variant's default rules. It is empty if it doesn't.
func (b Rulebook) Differences() string {
	if b.Rules == (Rules{}) {
		return ""
	}
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	house, placed := len(b.Setup.Tigers) > 0, b.Rules.TigersStart == engine.OneAtATime
	tigers := Count(len(b.Setup.Tigers), "tiger")
	add(house && !placed, tigers+" on "+strings.Join(b.Setup.Tigers, " "))
	add(house && placed, tigers+" placed one at a time")
	add(!house && placed, "tigers placed one at a time")
	add(house, Count(b.Setup.Goats, "goat"))
	add(house || b.Rules.CapturesToWin != b.defaults().CapturesToWin, Count(b.Rules.CapturesToWin, "capture")+" to win")
	add(b.Rules.CompulsoryCapture, "compulsory capture")
	add(b.Rules.MultiJump, "chains of jumps")
	return strings.Join(parts, ", ")
}

// Count words a number of things whose plural ends in s.
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
