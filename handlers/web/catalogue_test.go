package web

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func TestAReadersCatalogueNeedsNoOther(t *testing.T) {
	catalogues := pageCatalogues(fstest.MapFS{
		"locales/en.json": {Data: []byte(`{"language":{"name":"English"},"a":{"b":"B","c":"@:a.b","n":{"one":"1","other":"n"}}}`)},
		"locales/ja.json": {Data: []byte(`{"language":{"name":"日本語"},"a":{"b":"ビ","n":{"other":"個"}}}`)},
	})
	assert.JSONEq(t, `{"tag":"ja","languages":{"en":"English","ja":"日本語"},"language":{"name":"日本語"},
		"a":{"b":"ビ","c":"@:a.b","n":{"other":"個"}}}`, string(catalogues["ja"]))
}

func TestATranslationIsOnlyAFile(t *testing.T) {
	l := mustLoadLocales(fstest.MapFS{
		"assets/locales/de.json": {Data: []byte(`{"preview":{"invite":"Spiele mit {name}"}}`)},
		"assets/locales/en.json": {Data: []byte(`{"preview":{"invite":"Play with {name}","board":"The board"}}`)},
	})
	assert.Equal(t, []string{"en", "de"}, l.languages)

	german := l.choose("fr, de-AT;q=0.8, en;q=0.5")
	assert.Equal(t, "de", german.Language)
	assert.Equal(t, "Spiele mit {name}!", german.Text("preview.invite", "{name}", "{name}!"))
	assert.Equal(t, "The board", german.Text("preview.board"))
	for _, header := range []string{"", "ja", "en-GB, de", ";;"} {
		assert.Equal(t, "en", l.choose(header).Language, header)
	}
}
