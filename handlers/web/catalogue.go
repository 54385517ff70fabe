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

// locales are the files in assets/locales, with English first.
type locales struct {
	languages []string
	sentences map[string]map[string]string // by language
	matcher   language.Matcher
}

var embeddedLocales = mustLoadLocales(files)

func mustLoadLocales(from fs.FS) locales {
	l := locales{languages: []string{english}, sentences: map[string]map[string]string{}}
	tags := []language.Tag{language.English}
	names, _ := fs.Glob(from, "assets/locales/*.json") // fails only for a malformed pattern
	for _, name := range names {
		var file struct{ Preview map[string]string }
		content, err := fs.ReadFile(from, name)
		if err = cmp.Or(err, json.Unmarshal(content, &file)); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		code := strings.TrimSuffix(path.Base(name), ".json")
		l.sentences[code] = file.Preview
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
	return embeddedLocales.choose(r.Header.Get("Accept-Language"))
}

var englishProblems = sync.OnceValue(func() map[string]any {
	var file struct{ Problem map[string]any }
	// mustLoadLocales has read and parsed this file already.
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
