package record

import (
	"cmp"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Hints are what the reader was told apart from the text. They may add to its tags, but not contradict them.
type Hints struct {
	Variant  *engine.Variant
	Rules    referee.RulesChoice
	Position string
	Game     int // which of the file's games to read, from 1, or 0 if it should have only one
}

func (s sheet) badTag(name, why string) error {
	tag := s.tag(name)
	return cause.RecordBadTag(tag.line, name, tag.excerpt()).At(field, "the %s tag on line %d can't be %q: %s", name, tag.line, tag.excerpt(), why)
}

// variants returns the games that the record may be.
func (s sheet) variants(hints Hints) ([]*engine.Variant, error) {
	name, hint := s.tag(tagVariant).text, hints.Variant
	if name == "" && hint != nil {
		return []*engine.Variant{hint}, nil
	}
	if name == "" && len(s.steps) > 0 {
		if written := notationOf(s.steps[0].text); written != nil && s.steps[0].position == "" {
			name = written.variant
		}
	}
	if name == "" {
		withSetup := s.hasSetup() || hints.Rules.Setup != nil
		return slices.DeleteFunc(engine.Variants(), func(v *engine.Variant) bool {
			_, takesOne := v.SetupLimits()
			return withSetup && !takesOne
		}), nil
	}
	variant, err := engine.LookupVariant(name)
	switch {
	case err != nil:
		return nil, s.badTag(tagVariant, err.Error())
	case hint != nil && hint != variant:
		return nil, cause.RecordContradictsField("variant").At(field, "the record is a game of %s, but variant says %s", variant.ID(), hint.ID())
	}
	return []*engine.Variant{variant}, nil
}

// start returns the game before its first move.
func (s sheet) start(variant *engine.Variant, hints Hints) (engine.Game, error) {
	rules, err := s.rules(variant, hints.Rules)
	if err != nil {
		return engine.Game{}, err
	}
	given, err := referee.GameFrom(rules, hints.Position)
	if err != nil {
		return given, err
	}
	tagged := cmp.Or(s.tag(tagPosition).text, s.tag(tagFEN).text)
	if tagged == "" && hints.Position == "" {
		return s.startOfSteps(given)
	}
	if tagged == "" {
		return given, nil
	}
	start, err := rules.ParsePosition(tagged)
	switch {
	case err != nil:
		tag := cmp.Or(s.tag(tagPosition), s.tag(tagFEN))
		return given, cause.RecordBadPosition(tag.line, tag.excerpt()).At(field, "the %s tag on line %d: %s", tagPosition, tag.line, err)
	case hints.Position != "" && start != given.Position():
		return given, cause.RecordContradictsField("position").At(field, "the record has a %s tag of its own", tagPosition)
	}
	return rules.NewGame(start), nil
}

// startOfSteps begins at the position that opens the steps, unless that follows from the usual start.
func (s sheet) startOfSteps(usual engine.Game) (engine.Game, error) {
	if len(s.steps) == 0 || s.steps[0].position == "" {
		return usual, nil
	}
	first, err := s.steps[0].parsePosition(usual.RuleSet())
	if err != nil || s.steps[0].text != "" && moveTo(usual, first) != "" {
		return usual, err
	}
	return usual.RuleSet().NewGame(first), nil
}
