package input

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

const (
	maxLanguageTag    = 35
	maxAcceptLanguage = 500
)

// Language reads a BCP 47 tag for one of some languages, and spells it in the standard way. A blank one gives "".
func Language(typed string, languages []string) (string, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return "", nil
	}
	if len(typed) <= maxLanguageTag {
		if tag, err := language.Parse(typed); err == nil && slices.Contains(languages, baseOf(tag)) {
			return tag.String(), nil
		}
	}
	return "", cause.NoSuchLanguage.New(`give one of %s, with a region if you like, as in ne-NP; or "" for none`, strings.Join(languages, ", "))
}

// AcceptedLanguage returns the one of some languages that an Accept-Language header likes best, or "".
func AcceptedLanguage(header string, languages []string) string {
	if len(header) > maxAcceptLanguage {
		return ""
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // a faulty header gives none
	for _, tag := range tags {
		if base := baseOf(tag); slices.Contains(languages, base) {
			return base
		}
	}
	return ""
}

// baseOf returns the language that a tag names, and makes no guess from its region.
func baseOf(tag language.Tag) string {
	base, _, _ := tag.Raw()
	return base.String()
}
