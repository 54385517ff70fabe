package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tigergoat/tigergoat/engine/numerals"
)

// Setup is the pieces of a game played by house rules.
type Setup struct {
	// Tigers names the points where the tigers start. Under [OneAtATime] only their number counts.
	Tigers []string
	// Goats is the number of goats.
	Goats int
}

// SetupLimits says what a [Setup] may be. The zero value allows none.
type SetupLimits struct {
	// MaxTigers is the most tigers. One is the least.
	MaxTigers int
	// MinGoats is the fewest goats.
	MinGoats int
	// MaxPieces is the most tigers and goats together, which leaves one point free.
	MaxPieces int
}

// SetupError is the error of [Variant.WithSetup].
type SetupError struct {
	// Of is CountOfTigers or CountOfGoats for the field at fault, or empty if the variant takes no setup.
	Of Count
	// Detail is a lower-case sentence for people.
	Detail string
}

// Error returns Detail.
func (e *SetupError) Error() string { return e.Detail }

// SetupLimits returns what [Variant.WithSetup] accepts, or false if the pieces are fixed.
func (v *Variant) SetupLimits() (SetupLimits, bool) {
	const minGoats = 3
	if v.maxTigers == 0 {
		return SetupLimits{}, false
	}
	return SetupLimits{MaxTigers: v.maxTigers, MinGoats: minGoats, MaxPieces: v.board.Size() - 1}, true
}

// Setup returns the variant's pieces, with the tigers in reading order, and whether
// [Variant.WithSetup] chose them.
func (v *Variant) Setup() (setup Setup, derived bool) {
	return Setup{Tigers: texts(slices.Collect(v.tigers.All()), v.board.Name), Goats: v.goats}, v.base != nil
}

// Base returns the variant that [Variant.WithSetup] derived v from, or else v.
func (v *Variant) Base() *Variant {
	if v.base != nil {
		return v.base
	}
	return v
}

// Base returns the same rules on the [Variant.Base]. It reports false if a setup has other numbers of pieces, or a
// target that the base lacks. If it reports true, the two differ at most in where the tigers start.
func (rs *RuleSet) Base() (*RuleSet, bool) {
	v, base := rs.variant, rs.variant.Base()
	usual, err := base.With(rs.rules)
	if err != nil || v.Tigers() != base.Tigers() || v.goats != base.goats {
		return nil, false
	}
	return usual, true
}

// WithSetup derives a variant with other pieces, or returns a [*SetupError]. Points
// may be in any order and letter case. The result has the ID, names, board and options
// of its [Variant.Base], but takes any target up to its number of goats. Each call
// makes a new variant, so compare two by [Variant.Setup].
func (v *Variant) WithSetup(setup Setup) (*Variant, error) {
	base := v.Base()
	limits, open := base.SetupLimits()
	if !open {
		return nil, &SetupError{Detail: fmt.Sprintf("the pieces are fixed in %s, so it takes no setup", base.id)}
	}
	tigers, err := base.startingPoints(setup.Tigers)
	if err != nil {
		return nil, &SetupError{Of: CountOfTigers, Detail: err.Error()}
	}
	if most := limits.MaxPieces - tigers.Len(); setup.Goats < limits.MinGoats || setup.Goats > most {
		return nil, &SetupError{Of: CountOfGoats, Detail: fmt.Sprintf(
			"there must be %d to %d goats, not %d: with the tigers they have to leave a point free", limits.MinGoats, most, setup.Goats)}
	}
	derived := *base
	derived.base, derived.tigers, derived.goats = base, tigers, setup.Goats
	derived.targets = append(make([]int, 0, setup.Goats), min(base.targets[0], setup.Goats))
	for target := 1; target <= setup.Goats; target++ {
		if target != derived.targets[0] {
			derived.targets = append(derived.targets, target)
		}
	}
	derived.ruleSets = derived.everyRuleSet()
	return &derived, nil
}

func (v *Variant) startingPoints(names []string) (points Set, err error) {
	if len(names) < 1 || len(names) > v.maxTigers {
		return 0, fmt.Errorf("there must be 1 to %d tigers, not %d", v.maxTigers, len(names))
	}
	for _, name := range names {
		point, known := v.board.byName[strings.ToLower(strings.TrimSpace(numerals.Latin(name)))]
		switch {
		case !known:
			return 0, fmt.Errorf("there is no point %s on this board", quote(name))
		case points.Has(point):
			return 0, fmt.Errorf("two tigers cannot both start on %s", v.board.Name(point))
		}
		points |= only(point)
	}
	return points, nil
}

// subject names the variant in a message about its pieces.
func (v *Variant) subject() string {
	if v.base != nil {
		return "this setup"
	}
	return v.id
}
