// Package web is the browser client: plain ES modules that use only the public API, bundled as they are first served.
// It is the server's own package, not an offered API.
package web

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

//go:embed assets page.html service-worker.js
var files embed.FS

var page = template.Must(template.ParseFS(files, "page.html"))

// Preview is what a chat program shows for a link to the page.
type Preview struct {
	Title, Description string
	URL, Image         string // absolute, or empty
	Unlisted           bool   // search engines must leave the address out
}

// pageData fills page.html.
type pageData struct {
	Preview
	Catalogue
	Release *release
	Locales string // the script chooses among them
	Answers any    // if there are any, the page carries its own files too
}

func (d pageData) render() []byte {
	d.Release, d.Locales = currentRelease(), strings.Join(embeddedLocales().languages, " ")
	var out bytes.Buffer
	if err := page.Execute(&out, d); err != nil {
		panic(err) // the template is built in, and a buffer takes every write
	}
	return out.Bytes()
}

// ServePage sends the one page, whose script draws whatever its address names.
func ServePage(w http.ResponseWriter, r *http.Request, status int, words Catalogue, preview Preview) error {
	return sendPage(w, r, status, passing(pageData{Preview: preview, Catalogue: words}.render()))
}

// FromOutside reports whether a browser has come by a link from elsewhere, and so may have none of the page's files.
func FromOutside(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), "text/html") && r.Header.Get("Sec-Fetch-Site") != "same-origin"
}

// ServeWholePage sends the page with its script, styles and sentences inside, and with the API's answers to its first
// questions. On a poor line each further round trip would take seconds.
func ServeWholePage(w http.ResponseWriter, r *http.Request, words Catalogue, preview Preview, answers any) error {
	head, body, _ := bytes.Cut(pageData{Preview: preview, Catalogue: words, Answers: answers}.render(), []byte("</head>"))
	release := currentRelease()
	catalogue := release.Briefs[words.Language]
	opening := func(before, tag string, f *file) piece {
		return passing([]byte(before + "<" + tag + ` data-file="` + f.Address + `">`))
	}
	return sendPage(w, r, http.StatusOK,
		opening(string(head), "style", release.Styles), release.Styles.piece,
		opening("</style>", `script type="application/json"`, catalogue), catalogue.piece,
		opening("</script>", `script type="module"`, release.Script), release.Script.piece,
		passing(append([]byte("</script></head>"), body...)),
	)
}

func setPageHeaders(header http.Header) {
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", currentRelease().policy)
	header.Set("Referrer-Policy", "no-referrer")
}

func sendPage(w http.ResponseWriter, r *http.Request, status int, pieces ...piece) error {
	header := w.Header()
	setPageHeaders(header)
	header.Set("Cache-Control", "no-store") // it may name players, and must not outlast signing out
	header.Add("Vary", "Accept-Language")
	body := encode(header, r, pieces...)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, err := w.Write(body)
	return err
}

// ServeAsset sends a script, the styles or a catalogue, and reports false if this release has none at that address.
func ServeAsset(w http.ResponseWriter, r *http.Request) bool {
	f, found := currentRelease().assets[r.URL.Path]
	if found {
		f.serve(w, r, "public, max-age=31536000, immutable")
	}
	return found
}

// ServeArt sends an animal or an icon, and reports false if there is none at that address.
func ServeArt(w http.ResponseWriter, r *http.Request) bool {
	f, found := art[r.URL.Path]
	if draw, isIcon := icons[r.URL.Path]; isIcon {
		f, found = draw(), true
	}
	if found {
		f.serve(w, r, "no-cache")
	}
	return found
}

// ServeFile sends content that browsers revalidate each time.
func ServeFile(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	f := newFile(name, content)
	f.piece = passing(content)
	f.serve(w, r, "no-cache")
}

// mediaTypes don't depend on the system's table.
var mediaTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".json": "application/json",
	".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
}

func (f *file) serve(w http.ResponseWriter, r *http.Request, caching string) {
	header := w.Header()
	header.Set("Content-Type", mediaTypes[path.Ext(f.Address)])
	header.Set("Content-Security-Policy", "default-src 'none'; connect-src 'self'; img-src 'self'; frame-ancestors 'none'")
	header.Set("Cache-Control", caching)
	body := f.plain
	if path.Ext(f.Address) != ".png" { // which is compressed already
		body = encode(header, r, f.piece)
	}
	header.Set("ETag", `"`+f.digest+header.Get("Content-Encoding")+`"`)
	http.ServeContent(w, r, f.Address, time.Time{}, bytes.NewReader(body))
}
