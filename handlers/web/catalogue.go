package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

const english = "en"

// Catalogue is the "preview" section of a locale file: what the page says before its script has run, or without it.
type Catalogue struct {
	Language            string
	sentences, fallback map[string]string
}

// Text returns the sentence at a key such as "preview.title". Params are pairs of a {placeholder} and its value.
func (c Catalogue) Text(key string, params ...string) string {
	key = strings.TrimPrefix(key, "preview.")
	return strings.NewReplacer(params...).Replace(cmp.Or(c.sentences[key], c.fallback[key]))
}

// Level names one of the computer's levels, for the middle of a sentence.
func (c Catalogue) Level(level string) string {
	return strings.ToLower(cmp.Or(c.sentences["level."+level], level))
}

// locales are the files in assets/locales, with English first.
type locales struct {
	languages []string
	sentences map[string]map[string]string // by language
	matcher   language.Matcher
}

// embeddedLocales are read on first use, so that the terminal commands start without them.
var embeddedLocales = sync.OnceValue(func() locales { return mustLoadLocales(files) })

func mustLoadLocales(from fs.FS) locales {
	l := locales{languages: []string{english}, sentences: map[string]map[string]string{}}
	tags := []language.Tag{language.English}
	names, _ := fs.Glob(from, "assets/locales/*.json") // fails only for a malformed pattern
	for _, name := range names {
		var file struct {
			Preview map[string]string
			Home    struct{ Level map[string]string }
		}
		content, err := fs.ReadFile(from, name)
		if err = cmp.Or(err, json.Unmarshal(content, &file)); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		code := strings.TrimSuffix(path.Base(name), ".json")
		l.sentences[code] = file.Preview
		for level, name := range file.Home.Level {
			file.Preview["level."+level] = name
		}
		if !slices.Contains(l.languages, code) {
			l.languages, tags = append(l.languages, code), append(tags, language.MustParse(code))
		}
	}
	l.matcher = language.NewMatcher(tags)
	return l
}

func (l locales) choose(acceptLanguage string) Catalogue {
	_, index := language.MatchStrings(l.matcher, acceptLanguage)
	code := l.languages[index]
	return Catalogue{Language: code, sentences: l.sentences[code], fallback: l.sentences[english]}
}

// CatalogueFor returns the catalogue in the language that the request prefers.
func CatalogueFor(r *http.Request) Catalogue {
	return embeddedLocales().choose(r.Header.Get("Accept-Language"))
}

// Preferring returns the catalogue for a player's language, or c if they have none.
func (c Catalogue) Preferring(tag string) Catalogue {
	if tag == "" {
		return c
	}
	return embeddedLocales().choose(tag)
}

// pageCatalogues returns, by language, the one file that a reader loads: compact, and safe inside a script element.
// Besides its sentences each has the English aliases, its own tag, and every language's name for the menu.
func pageCatalogues(sources fs.FS) map[string][]byte {
	all, ownNames := map[string]map[string]any{}, map[string]any{}
	for _, name := range must(fs.Glob(sources, "locales/*.json")) {
		var sections map[string]any
		_ = json.Unmarshal(must(fs.ReadFile(sources, name)), &sections) // mustLoadLocales has parsed it already
		code := strings.TrimSuffix(path.Base(name), ".json")
		about, _ := sections["language"].(map[string]any)
		all[code], ownNames[code] = sections, cmp.Or(about["name"], any(code))
	}
	catalogues := map[string][]byte{}
	for code, sections := range all {
		fillIn(sections, all[english])
		sections["tag"], sections["languages"] = code, ownNames
		catalogues[code] = must(json.Marshal(sections))
	}
	return catalogues
}

// fillIn adds to a translation what only the original has. A plural keeps its own forms.
func fillIn(translation, original map[string]any) {
	for key, entry := range original {
		own, _ := translation[key].(map[string]any)
		section, _ := entry.(map[string]any)
		isPlural := own["other"] != nil && section["one"] != nil
		if translation[key] == nil {
			translation[key] = entry
		} else if own != nil && !isPlural {
			fillIn(own, section)
		}
	}
}

var englishProblems = sync.OnceValue(func() map[string]any {
	var file struct{ Problem map[string]any }
	// The file is compiled in, and the tests parse it.
	content, _ := files.ReadFile("assets/locales/" + english + ".json")
	_ = json.Unmarshal(content, &file)
	return file.Problem
})

// ProblemSentence returns the English sentence for a refusal's cause, with its {placeholders}.
// It is empty if there is none, or if the sentence depends on a count.
func ProblemSentence(cause string) string {
	sentence, _ := englishProblems()[cause].(string)
	if other, isAlias := strings.CutPrefix(sentence, "@:problem."); isAlias {
		return ProblemSentence(other)
	}
	return sentence
}
