package web

import (
	"encoding/json"
	"net/http"
	"sync"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/tigergoat/tigergoat/engine/diagram"
)

// The addresses of what makes the page an installable app.
const (
	ManifestPath      = "/manifest.webmanifest"
	ServiceWorkerPath = "/service-worker.js"
)

const paperColour = "#f7f1e5" // as in base.css

var icons = map[string]func() *file{
	"/art/icon-192.png":     icon(192, diagram.Icon),
	"/art/icon-512.png":     icon(512, diagram.Icon),
	"/art/maskable-192.png": icon(192, diagram.MaskableIcon),
	"/art/maskable-512.png": icon(512, diagram.MaskableIcon),
}

func icon(size int, draw func(size int) ([]byte, error)) func() *file {
	return sync.OnceValue(func() *file { return newFile("icon.png", must(draw(size))) })
}

// ServeManifest describes the app, in the language that the request prefers.
func ServeManifest(w http.ResponseWriter, r *http.Request, words Catalogue, description string) {
	type object = map[string]any
	manifest := must(json.Marshal(object{
		"id": "/", "start_url": "/", "scope": "/", "display": "standalone",
		"name": "tigergoat", "short_name": "tigergoat", "description": description, "lang": words.Language,
		"background_color": paperColour, "theme_color": paperColour, "categories": []string{"games"},
		"icons": []object{
			{"src": "/art/icon-192.png", "sizes": "192x192", "type": "image/png"},
			{"src": "/art/icon-512.png", "sizes": "512x512", "type": "image/png"},
			{"src": "/art/maskable-192.png", "sizes": "192x192", "type": "image/png", "purpose": "maskable"},
			{"src": "/art/maskable-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
		},
	}))
	w.Header().Add("Vary", "Accept-Language")
	ServeFile(w, r, ManifestPath, manifest)
}

// ServiceWorker returns the handler of the worker's script. The worker opens the page at those paths by itself.
func ServiceWorker(screens []string) http.HandlerFunc {
	script := sync.OnceValue(func() *file { return newFile(ServiceWorkerPath, buildWorker(screens)) })
	return func(w http.ResponseWriter, r *http.Request) { script().serve(w, r, "no-cache") }
}

// buildWorker puts the release into the worker, page and all. Browsers install a worker anew when any byte changes.
func buildWorker(screens []string) []byte {
	r := currentRelease()
	header := http.Header{}
	setPageHeaders(header)
	needed := []string{r.Script.Address, r.Styles.Address, r.scripts.app.Address}
	for _, name := range []string{"/art/tiger.svg", "/art/goat.svg"} {
		needed = append(needed, name+"?"+art[name].digest)
	}
	headers := map[string]string{}
	for name := range header {
		headers[name] = header.Get(name)
	}
	var catalogues, briefs []string
	for _, language := range embeddedLocales().languages {
		catalogues = append(catalogues, r.Catalogues[language].Address)
		briefs = append(briefs, r.Briefs[language].Address)
	}
	release := must(json.Marshal(map[string]any{
		"id": r.ID, "screens": screens, "needed": needed, "rest": r.scripts.rest.Address,
		"catalogues": catalogues, "briefs": briefs, "headers": headers,
		"page": string(pageData{Preview: Preview{Title: "tigergoat"}, Catalogue: embeddedLocales().choose(english)}.render()),
	}))
	source := "const release = " + string(release) + ";\n" + string(must(files.ReadFile("service-worker.js")))
	return (&bundler{}).build(source, esbuild.LoaderJS)
}
