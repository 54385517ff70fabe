package referee

import "github.com/tigergoat/tigergoat/engine"

// Preset is a documented form of a game, offered as house rules.
type Preset struct {
	ID, Name string
	Setup    engine.Setup
	Rules    engine.Rules
}

// Presets returns a variant's presets.
func Presets(variant *engine.Variant) []Preset { return presets[variant.ID()] }

var presets = map[string][]Preset{
	"puli-meka": {{
		ID: "demala-diviyan-keliya", Name: "Demala Diviyan Keliya",
		Setup: engine.Setup{Tigers: []string{"c0", "c1", "d1"}, Goats: 15},
		Rules: engine.Rules{CapturesToWin: 8, TigersStart: engine.OnBoard},
	}},
}
