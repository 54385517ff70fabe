package record

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/numerals"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// rules returns what the tags and the reader's choice come to together.
func (s sheet) rules(variant *engine.Variant, choice referee.RulesChoice) (*engine.RuleSet, error) {
	if err := cmp.Or(
		readOption(s, tagCapturesToWin, "rules", &choice.CapturesToWin, strconv.Atoi),
		readOption(s, tagTigersStart, "rules", &choice.TigersStart, func(text string) (engine.TigersStart, error) { return engine.TigersStart(text), nil }),
		readOption(s, tagCompulsoryCapture, "rules", &choice.CompulsoryCapture, strconv.ParseBool),
		readOption(s, tagMultiJump, "rules", &choice.MultiJump, strconv.ParseBool),
		s.readSetup(variant, &choice.Setup),
	); err != nil {
		return nil, err
	}
	rules, err := choice.Over(variant, variant.DefaultRules())
	if refused, ok := errors.AsType[*refusal.Error](err); ok && len(refused.Fields) == 1 {
		for _, name := range setupTags[refused.Fields[0].Pointer] {
			if s.tag(name).text != "" {
				return nil, s.badTag(name, strings.TrimPrefix(strings.TrimPrefix(refused.Detail, "setup.tigers: "), "setup.goats: "))
			}
		}
	}
	return rules, err
}

// setupTags are the tags that may stand behind a refused field.
var setupTags = map[string][]string{
	"/setup": {tagSetupTigers, tagSetupGoats}, "/setup/tigers": {tagSetupTigers}, "/setup/goats": {tagSetupGoats},
}

func (s sheet) hasSetup() bool { return s.tag(tagSetupTigers).text+s.tag(tagSetupGoats).text != "" }

func (s sheet) readSetup(variant *engine.Variant, choice **referee.SetupChoice) error {
	if !s.hasSetup() {
		return nil
	}
	setup := *cmp.Or(*choice, &referee.SetupChoice{})
	*choice = &setup
	if tag := s.tag(tagSetupTigers); tag.text != "" {
		tagged := strings.FieldsFunc(tag.text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
		if setup.Tigers != nil && !slices.Equal(startingPoints(variant, tagged), startingPoints(variant, setup.Tigers)) {
			return cause.RecordContradictsField("setup").At(field, "the %s tag says %q, but setup names other points", tagSetupTigers, tag.excerpt())
		}
		setup.Tigers = append([]string{}, tagged...) // not nil, which would mean the usual ones
	}
	return readOption(s, tagSetupGoats, "setup", &setup.Goats, strconv.Atoi)
}

// startingPoints spells the tigers' points in one way. It returns nil if they are no setup's.
func startingPoints(variant *engine.Variant, tigers []string) []string {
	limits, _ := variant.SetupLimits()
	derived, err := variant.WithSetup(engine.Setup{Tigers: tigers, Goats: limits.MinGoats})
	if err != nil {
		return nil
	}
	setup, _ := derived.Setup()
	return setup.Tigers
}

// readOption sets an option from its tag. The request has that option in the field named by part.
func readOption[T comparable](s sheet, name, part string, option **T, parse func(string) (T, error)) error {
	text := strings.ToLower(numerals.Latin(strings.TrimSpace(s.tag(name).text)))
	if text == "" {
		return nil
	}
	value, err := parse(text)
	switch {
	case err != nil:
		return s.badTag(name, "write it as in the API's "+part)
	case *option != nil && **option != value:
		return cause.RecordContradictsField(part).At(field, "the %s tag says %.30q, but %s says %v", name, text, part, **option)
	}
	*option = &value
	return nil
}
