package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/tigergoat/tigergoat/engine/diagram"
)

// file is something that the page loads.
type file struct {
	piece
	Address string
	digest  string
}

func newFile(address string, content []byte) *file {
	return &file{lasting(content), address, fmt.Sprintf("%.8x", sha256.Sum256(content))}
}

// release is the page's files. Each is named by its content, so a page can't get a file of another release.
type release struct {
	Script, Styles *file
	Catalogues     map[string]*file // by language
	Briefs         map[string]*file // the catalogues, without what only the rest script says
	ID             string           // changes with any file

	scripts scripts
	assets  map[string]*file // by address
	policy  string
}

// currentRelease is built for the first browser, so a server that only programs use never pays for it.
var currentRelease = sync.OnceValue(func() *release { return buildRelease(must(fs.Sub(files, "assets"))) })

var art = map[string]*file{
	"/art/tiger.svg": newFile("/art/tiger.svg", diagram.TigerSVG),
	"/art/goat.svg":  newFile("/art/goat.svg", diagram.GoatSVG),
}

func buildRelease(sources fs.FS) *release {
	r := &release{Catalogues: map[string]*file{}, Briefs: map[string]*file{}, assets: map[string]*file{}}
	all := sha256.New()
	add := func(name string, content []byte) *file {
		f := newFile("", content)
		f.Address = "/assets/" + strings.TrimSuffix(name, path.Ext(name)) + "." + f.digest + path.Ext(name)
		r.assets[f.Address] = f
		all.Write([]byte(f.Address))
		return f
	}
	r.scripts = bundleScripts(sources, add)
	r.Script = r.scripts.main
	r.Styles = add("styles.css", bundleStyles(sources))
	catalogues := pageCatalogues(sources)
	for _, code := range slices.Sorted(maps.Keys(catalogues)) {
		r.Catalogues[code] = add("locales/"+code+".json", catalogues[code])
		r.Briefs[code] = add("briefs/"+code+".json", briefCatalogue(catalogues[code], r.scripts.main, r.scripts.app))
	}
	all.Write(bytes.Join([][]byte{diagram.TigerSVG, diagram.GoatSVG, must(files.ReadFile("page.html"))}, nil))
	r.ID = fmt.Sprintf("%.8x", all.Sum(nil))

	// Nothing from elsewhere, and nothing inline but our two files, so text that slipped in as markup still couldn't run.
	r.policy = "default-src 'none'; script-src 'self' " + hashSource(r.Script) + "; style-src 'self' " + hashSource(r.Styles) +
		"; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; " +
		"frame-ancestors 'none'; require-trusted-types-for 'script'"
	return r
}

func hashSource(f *file) string {
	sum := sha256.Sum256(f.plain)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// must is for what is built into the program, where a failure is a bug that the tests find.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
