package referee

import (
	"errors"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// RulesChoice names the options and the pieces to change; the others stay as they are.
type RulesChoice struct {
	CapturesToWin     *int
	TigersStart       *engine.TigersStart
	CompulsoryCapture *bool
	MultiJump         *bool
	Setup             *SetupChoice
}

// SetupChoice asks for house rules. Nil fields stay as they are.
type SetupChoice struct {
	Tigers []string
	Goats  *int
}

// Over returns the variant's rule set for the given rules, with the choices replacing theirs.
// A game that needs no setup gets none, so that it is rated, paired and analysed like any other.
func (c RulesChoice) Over(variant *engine.Variant, rules engine.Rules) (*engine.RuleSet, error) {
	if c.Setup != nil {
		var err error
		if variant, err = c.Setup.over(variant); err != nil {
			return nil, err
		}
		rules.CapturesToWin = min(rules.CapturesToWin, variant.Goats())
	}
	override(&rules.CapturesToWin, c.CapturesToWin)
	override(&rules.TigersStart, c.TigersStart)
	override(&rules.CompulsoryCapture, c.CompulsoryCapture)
	override(&rules.MultiJump, c.MultiJump)
	set, err := variant.With(rules)
	if err != nil {
		return nil, optionFault(variant, err)
	}
	if usual, err := variant.Base().With(rules); err == nil && usual.Start() == set.Start() {
		return usual, nil
	}
	return set, nil
}

func optionFault(variant *engine.Variant, err error) error {
	refused, ok := errors.AsType[*engine.RulesError](err)
	if !ok {
		return err
	}
	why, detail := cause.RuleFixed(refused.Option), refused.Detail
	_, takesSetup := variant.SetupLimits()
	switch isTarget := refused.Option == "captures_to_win"; {
	case isTarget && variant != variant.Base():
		why = cause.SetupTarget(variant.Goats())
	case isTarget && takesSetup:
		why, detail = cause.RuleNotOffered(refused.Option), detail+"; with a setup, even an empty one, it may be from 1 to the number of goats"
	case slices.ContainsFunc(variant.Options(), func(o engine.Option) bool { return o.Name == refused.Option }):
		why = cause.RuleNotOffered(refused.Option)
	}
	return why.At("/rules/"+refused.Option, "%s", detail)
}

func (c SetupChoice) over(variant *engine.Variant) (*engine.Variant, error) {
	setup, _ := variant.Setup()
	if c.Tigers != nil {
		setup.Tigers = c.Tigers
	}
	override(&setup.Goats, c.Goats)
	derived, err := variant.WithSetup(setup)
	limits, _ := variant.SetupLimits()
	switch refused, ok := errors.AsType[*engine.SetupError](err); {
	case !ok:
		return derived, err
	case refused.Of == engine.CountOfTigers:
		return nil, cause.SetupTigers(limits.MaxTigers).At("/setup/tigers", "setup.tigers: %s", err)
	case refused.Of == engine.CountOfGoats:
		return nil, cause.SetupGoats(limits.MinGoats, limits.MaxPieces-len(setup.Tigers)).At("/setup/goats", "setup.goats: %s", err)
	default:
		return nil, cause.SetupNotOffered.At("/setup", "%s", err)
	}
}

func override[T any](value, choice *T) {
	if choice != nil {
		*value = *choice
	}
}

// SetupOf returns a game's setup, or the zero value if it has none.
func SetupOf(rules *engine.RuleSet) engine.Setup {
	if variant := rules.Variant(); variant != variant.Base() {
		setup, _ := variant.Setup()
		return setup
	}
	return engine.Setup{}
}

// Restore returns the rule set that was stored or sent in parts. The setup is as SetupOf gives it.
func Restore(variantID string, setup engine.Setup, rules engine.Rules) (*engine.RuleSet, error) {
	variant, err := engine.LookupVariant(variantID)
	if err == nil && (setup.Goats != 0 || len(setup.Tigers) > 0) {
		variant, err = variant.WithSetup(setup)
	}
	if err != nil {
		return nil, err
	}
	return variant.With(rules)
}

// SameRules reports whether two rule sets are one game in every term. Those with a setup are never the same pointer.
func SameRules(a, b *engine.RuleSet) bool {
	return a.Variant().Base() == b.Variant().Base() && a.Rules() == b.Rules() && a.Start() == b.Start() &&
		slices.Equal(SetupOf(a).Tigers, SetupOf(b).Tigers)
}
