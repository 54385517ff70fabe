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

// sharedModules is the global through which a script reaches the modules of an earlier one. It can't import them, as
// the first script may stand inside the page.
const sharedModules = "globalThis.tigergoatModules"

// completeCatalogue waits a turn, as the first script fills sharedModules only at its end.
const completeCatalogue = `Promise.resolve().then(()=>` + sharedModules + `["lib/release.js"].completeCatalogue())`

// appModule matches what an installed app needs beyond a game's page: the start page, and what that game's page puts off.
var appModule = regexp.MustCompile(`^(home/home\.js$|(lib|shell|game|board|room)/)`)

var deferredImport = regexp.MustCompile(`import\("deferred:([^"]+)"\)`)

// scripts are the page's modules, each in the first of these that needs it.
type scripts struct {
	main *file // main.js and all that it imports outright, which is enough for a game
	app  *file // each appModule that is behind an import()
	rest *file // the other screens
}

func bundleScripts(sources fs.FS, publish func(name string, content []byte) *file) (s scripts) {
	// A first build of each script finds out which modules it has, and which it needs from the others.
	const start = `import "./main.js";`
	main := &bundler{sources: sources, defers: func(string) bool { return true }}
	main.build(start, esbuild.LoaderJS)
	isRest := func(name string) bool { return !appModule.MatchString(name) }
	appTable := moduleTable(slices.DeleteFunc(names(main.deferred), isRest))
	app := &bundler{sources: sources, defers: isRest, elsewhere: names(main.loaded)}
	app.build(appTable, esbuild.LoaderJS)
	rest := &bundler{sources: sources, elsewhere: names(main.loaded, app.loaded)}
	restTable := moduleTable(slices.DeleteFunc(names(main.deferred, app.deferred), appModule.MatchString))
	s.rest = publish("rest.js", rest.build(restTable, esbuild.LoaderJS))

	borrowed := names(app.borrowed, rest.borrowed, map[string]bool{"lib/release.js": true})
	s.app = publish("app.js", s.link(app.build(appTable+app.lend(borrowed), esbuild.LoaderJS)))
	s.main = publish("main.js", s.link(main.build(start+main.lend(borrowed), esbuild.LoaderJS)))
	return s
}

// moduleTable is the source of a script that runs each of those modules when it is first asked for.
func moduleTable(modules []string) string {
	var table strings.Builder
	for _, name := range modules {
		fmt.Fprintf(&table, "%q: () => import(%q),", name, "./"+name)
	}
	return "export default {" + table.String() + "};"
}

// link points each import() that was left out at the script that has its module.
func (s scripts) link(script []byte) []byte {
	return deferredImport.ReplaceAllFunc(script, func(call []byte) []byte {
		name := string(deferredImport.FindSubmatch(call)[1])
		var loads []string
		if !appModule.MatchString(name) {
			loads = append(loads, fmt.Sprintf("import(%q)", s.rest.Address), completeCatalogue)
		}
		if s.app != nil { // otherwise this is that script
			loads = append(loads, fmt.Sprintf("import(%q)", s.app.Address))
		}
		return fmt.Appendf(nil, "Promise.all([%s]).then(([m])=>m.default[%q]())", strings.Join(loads, ","), name)
	})
}

func names(sets ...map[string]bool) []string {
	all := map[string]bool{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return slices.Sorted(maps.Keys(all))
}

func bundleStyles(sources fs.FS) []byte {
	return (&bundler{sources: sources}).build(`@import "styles/all.css";`, esbuild.LoaderCSS)
}

// bundler feeds esbuild from embedded files, and notes what it asks for.
type bundler struct {
	sources   fs.FS
	defers    func(name string) bool // whether a module that is behind an import() is left out
	elsewhere []string               // modules to take from sharedModules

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

// lend is source that puts into sharedModules those of the wanted modules that the last build had.
func (b *bundler) lend(wanted []string) string {
	var source strings.Builder
	for i, name := range wanted {
		if b.loaded[name] {
			fmt.Fprintf(&source, "import * as m%d from %q; (%s ??= {})[%q] = m%[1]d;", i, "./"+name, sharedModules, name)
		}
	}
	return source.String()
}

func (b *bundler) resolve(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
	if args.Kind == esbuild.ResolveCSSURLToken {
		return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
	}
	name := path.Join(path.Dir(args.Importer), args.Path)
	if args.Kind == esbuild.ResolveJSDynamicImport && b.defers != nil && b.defers(name) {
		b.note(b.deferred, name)
		return esbuild.OnResolveResult{Path: "deferred:" + name, External: true}, nil
	}
	return esbuild.OnResolveResult{Path: name, Namespace: "embedded"}, nil
}

func (b *bundler) load(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
	if slices.Contains(b.elsewhere, args.Path) {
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
