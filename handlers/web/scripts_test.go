package web_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"github.com/tigergoat/tigergoat"
)

type visitor func(js.INode)

func (v visitor) Enter(node js.INode) js.IVisitor { v(node); return v }
func (visitor) Exit(js.INode)                     {}

// walkScripts visits every node of the page's own scripts.
func walkScripts(t *testing.T, visit func(file string, node js.INode)) {
	t.Helper()
	require.NoError(t, filepath.WalkDir("assets", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "vendor" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(file) != ".js" {
			return err
		}
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		tree, err := js.Parse(parse.NewInputBytes(source), js.Options{})
		require.NoError(t, err, file)
		js.Walk(visitor(func(node js.INode) { visit(file, node) }), tree)
		return nil
	}))
}

// texts returns what a string or a template spells out, or either branch of a choice between such.
func texts(node js.INode) (found []string) {
	switch node := node.(type) {
	case *js.LiteralExpr:
		if node.TokenType == js.StringToken {
			found = []string{string(node.Data[1 : len(node.Data)-1])}
		}
	case *js.TemplateExpr:
		var text []byte
		for _, part := range node.List {
			text = append(text, part.Value...)
		}
		found = []string{strings.Trim(string(append(text, node.Tail...)), "`")}
	case *js.CondExpr:
		found = append(texts(node.X), texts(node.Y)...)
	}
	return found
}

// argumentsOf returns the arguments if node calls a function with one of those names.
func argumentsOf(node js.INode, names ...string) []js.Arg {
	if call, ok := node.(*js.CallExpr); ok && slices.Contains(names, call.X.String()) {
		return call.Args.List
	}
	return nil
}

// supplied lists the params that a call of t or rich passes, if it spells them all out.
func supplied(args []js.Arg) (names []string, known bool) {
	if len(args) < 2 {
		return nil, true
	}
	object, ok := args[1].Value.(*js.ObjectExpr)
	if !ok {
		return nil, false
	}
	for _, property := range object.List {
		if property.Name == nil || property.Name.IsComputed() {
			return nil, false
		}
		names = append(names, string(property.Name.Literal.Data))
	}
	return names, true
}

func TestScriptsAskOnlyForWhatTheCatalogueHas(t *testing.T) {
	english := readCatalogue(t, englishFile)
	walkScripts(t, func(file string, node js.INode) {
		args := argumentsOf(node, "t", "rich")
		if len(args) == 0 {
			return
		}
		params, known := supplied(args)
		for _, key := range texts(args[0].Value) {
			s, found := english[key]
			if !found {
				t.Errorf("%s asks for %s, which is no key of the catalogue", file, key)
			}
			needed := s.placeholders()
			if s.plural {
				needed = append(needed, "count")
			}
			for _, name := range needed {
				if known && !slices.Contains(params, name) {
					t.Errorf("%s gives %s no %s", file, key, name)
				}
			}
		}
	})
}

// Keys also stand in lookup tables, so every string that has the form of a key counts as a use.
func TestEveryKeyIsUsedAndNoneIsMissing(t *testing.T) {
	english := readCatalogue(t, englishFile)
	sections, used := map[string]bool{}, map[string]bool{}
	for key, s := range english {
		section, _, _ := strings.Cut(key, ".")
		sections[section], used[s.alias] = true, true
	}
	keyForm := regexp.MustCompile(`^(\w+)(\.[\w-]+)+$`)
	use := func(file, text string) {
		match := keyForm.FindStringSubmatch(text)
		if match == nil || !sections[match[1]] || used[text] {
			return
		}
		used[text] = true
		isEventType := strings.Contains(string(tigergoat.OpenAPI), "`"+text+"`") // such as game.started
		if _, found := english[text]; !found && !isEventType {
			t.Errorf("%s names %s, which the catalogue lacks", file, text)
		}
	}
	walkScripts(t, func(file string, node js.INode) {
		for _, text := range texts(node) {
			use(file, text)
		}
	})

	// The server words a page's preview.
	handlers, err := filepath.Glob("../*.go")
	require.NoError(t, err)
	previewKey := regexp.MustCompile(`"(preview\.\w+)"`)
	for _, file := range append(handlers, "page.html") {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range previewKey.FindAllSubmatch(source, -1) {
			if !strings.HasSuffix(file, "_test.go") {
				use(file, string(match[1]))
			}
		}
	}

	for key := range english {
		if !used[key] && !strings.HasPrefix(key, "problem.") {
			t.Errorf("nothing uses %s", key)
		}
	}
}

// properNames look like English, but are the same in every language.
var properNames = []string{
	"Enter", "Escape", "Home", "End", "Tab", "Backspace", "Delete", // keys
	"Authorization", "Bearer ${}", "Date", "Notification", "Error", "Slack", "Discord", "tigergoat",
	"Device link", "Another device", // labels that the server stores, and the page knows tokens by
}

func TestScriptsHoldNoEnglish(t *testing.T) {
	prose := regexp.MustCompile(`^[A-Z][a-z]+([ .,:!?…]|$)|’|(^| )(the|an?|to|of|your?|is|are|has|was|with|for) `)
	word := regexp.MustCompile(`\pL{2}`)
	undotted := regexp.MustCompile(`^[^.]*\pL{2}[^.]*$`) // with a dot it is a key in a lookup table
	settled := map[string]bool{}
	walkScripts(t, func(file string, node js.INode) {
		if made, ok := node.(*js.NewExpr); ok && made.X.String() == "TypeError" && made.Args != nil && len(made.Args.List) > 0 {
			for _, text := range texts(made.Args.List[0].Value) {
				settled[file+text] = true // the page shows only the message of a plain Error
			}
		}
		report := func(node js.INode, english *regexp.Regexp) {
			for _, text := range texts(node) {
				if english.MatchString(text) && !slices.Contains(properNames, text) && !settled[file+text] {
					settled[file+text] = true
					t.Errorf("%s says %q itself; take it from the catalogue", file, text)
				}
			}
		}
		report(node, prose)
		// Where text is shown, any word will do as evidence.
		shown := argumentsOf(node, "toast", "announce")
		if args := argumentsOf(node, "h"); len(args) > 2 {
			shown = args[2:]
		}
		for _, arg := range shown {
			report(arg.Value, word)
		}
		if property, ok := node.(*js.Property); ok && property.Name != nil {
			if name := strings.Trim(string(property.Name.Literal.Data), `"`); slices.Contains([]string{"aria-label", "title", "alt"}, name) {
				report(property.Value, undotted)
			}
		}
	})
}
