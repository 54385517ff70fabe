package notice

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// DefaultLanguage is the language whose catalogue fills the gaps of any other.
const DefaultLanguage = "en"

//go:embed locales/*.json
var locales embed.FS

var catalogues = sync.OnceValue(func() *i18n.Bundle { return mustLoad(locales) })

// mustLoad reads a catalogue for each language. A file's name is its language tag.
func mustLoad(files fs.FS) *i18n.Bundle {
	bundle := i18n.NewBundle(language.MustParse(DefaultLanguage))
	paths, _ := fs.Glob(files, "locales/*.json") // only a bad pattern fails
	for _, path := range paths {
		if _, err := bundle.LoadMessageFileFS(files, path); err != nil {
			panic(err)
		}
	}
	return bundle
}

// Site is the server that a notice comes from.
type Site struct {
	Host    string // its name, as people read it
	BaseURL string // for links, without a final slash
}

// Writer words a site's notices and mails in one language.
type Writer struct {
	site      Site
	language  string
	localizer *i18n.Localizer
}

// In returns a writer for a tag's language, whatever its region, or for the default if that has no catalogue.
func (s Site) In(tag string) Writer {
	base, _, _ := strings.Cut(tag, "-")
	if !slices.Contains(catalogues().LanguageTags(), language.Make(base)) {
		base = DefaultLanguage
	}
	return Writer{site: s, language: base, localizer: i18n.NewLocalizer(catalogues(), base)}
}

// Language returns the tag of the writer's catalogue.
func (w Writer) Language() string { return w.language }

// params fills a sentence's placeholders. "Count" also chooses its plural form.
type params = map[string]any

// say returns a sentence. Keys are always whole literals, so that a test can find them.
func (w Writer) say(key string, values params) string {
	// The error reports a fallback to English, or a broken catalogue, which the tests rule out.
	text, _ := w.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: values, PluralCount: values["Count"]})
	return text
}

func (w Writer) formatTime(layoutKey string, t time.Time) string {
	return t.UTC().Format(w.say(layoutKey, nil))
}
