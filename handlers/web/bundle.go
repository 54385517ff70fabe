package web

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// sharedModules is the global through which the second script reaches the first one's modules. It can't import
// them, as the first may stand inside the page.
const sharedModules = "globalThis.tigergoatModules"

var laterImport = regexp.MustCompile(`import\("later:([^"]+)"\)`)

// bundleScripts makes two scripts of the page's modules. The first has main.js and all that it imports outright. The
// second has all that is behind an import(), and is handed to publish, which returns its address.
func bundleScripts(sources fs.FS, publish func(second []byte) string) (first []byte) {
	const start = `import "./main.js";`
	survey := &bundler{sources: sources, defers: true}
	survey.build(start, esbuild.LoaderJS)

	rest := &bundler{sources: sources, elsewhere: survey.loaded}
	var table strings.Builder
	for _, name := range slices.Sorted(maps.Keys(survey.deferred)) {
		fmt.Fprintf(&table, "%q: () => import(%q),", name, "./"+name)
	}
	address := publish(rest.build("export default {"+table.String()+"};", esbuild.LoaderJS))

	var imports, shared strings.Builder
	for i, name := range slices.Sorted(maps.Keys(rest.borrowed)) {
		fmt.Fprintf(&imports, "import * as m%d from %q;", i, "./"+name)
		fmt.Fprintf(&shared, "%q: m%d,", name, i)
	}
	first = survey.build(start+imports.String()+sharedModules+" = {"+shared.String()+"};", esbuild.LoaderJS)
	return laterImport.ReplaceAll(first, []byte(`import("`+address+`").then(m=>m.default["$1"]())`))
}

func bundleStyles(sources fs.FS) []byte {
	return (&bundler{sources: sources}).build(`@import "styles/all.css";`, esbuild.LoaderCSS)
}

// bundler feeds esbuild from embedded files, and notes what it asks for.
type bundler struct {
	sources   fs.FS
	defers    bool            // what is behind an import() is left out
	elsewhere map[string]bool // modules to take from sharedModules

	mu                         sync.Mutex
	loaded, deferred, borrowed map[string]bool
}

// build panics at a fault in the sources, which are built into the program.
func (b *bundler) build(entry string, loader esbuild.Loader) []byte {
	b.loaded, b.deferred, b.borrowed = map[string]bool{}, map[string]bool{}, map[string]bool{}
	result := esbuild.Build(esbuild.BuildOptions{
		Stdin:  &esbuild.StdinOptions{Contents: entry, Loader: loader},
		Bundle: true, Format: esbuild.FormatESModule, Charset: esbuild.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Plugins: []esbuild.Plugin{{Name: "embedded", Setup: func(build esbuild.PluginBuild) {
			build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, b.resolve)
			build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, b.load)
		}}},
	})
	if len(result.Errors) > 0 {
		panic(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return bytes.TrimSpace(result.OutputFiles[0].Contents)
}

func (b *bundler) resolve(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
	if args.Kind == esbuild.ResolveCSSURLToken {
		return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
	}
	name := path.Join(path.Dir(args.Importer), args.Path)
	if b.defers && args.Kind == esbuild.ResolveJSDynamicImport {
		b.note(b.deferred, name)
		return esbuild.OnResolveResult{Path: "later:" + name, External: true}, nil
	}
	return esbuild.OnResolveResult{Path: name, Namespace: "embedded"}, nil
}

func (b *bundler) load(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
	if b.elsewhere[args.Path] {
		b.note(b.borrowed, args.Path)
		return esbuild.OnLoadResult{Contents: new(fmt.Sprintf("module.exports = %s[%q];", sharedModules, args.Path))}, nil
	}
	b.note(b.loaded, args.Path)
	source, err := fs.ReadFile(b.sources, args.Path)
	return esbuild.OnLoadResult{Contents: new(string(source)), Loader: esbuild.LoaderDefault}, err
}

func (b *bundler) note(set map[string]bool, name string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	set[name] = true
}
