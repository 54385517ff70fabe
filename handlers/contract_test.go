package handlers_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat"
)

// browserPages are served, but are no part of the API.
var browserPages = []string{
	"GET /", "GET /g/{id}", "GET /rules", "GET /settings", "GET /device", "GET /confirm", "GET /sign-in", "GET /unsubscribe",
	"GET /players", "GET /@{handle}", "GET /admin", "GET /tournaments", "GET /t/{id}", "GET /leaderboards", "GET /study",
	"GET /puzzles", "GET /puzzles/{id}", "GET /puzzles/{id}/board.png",
	"GET /assets/*", "GET /art/*", "GET /art/board.png", "GET /manifest.webmanifest", "GET /service-worker.js",
	"GET /docs/*", "GET /v1/email/unsubscribe",
}

type contract struct {
	doc        *openapi3.T
	mux        *http.ServeMux            // finds the pattern of a request
	operations map[string]*routers.Route // by pattern, such as "GET /v1/games/{id}"
}

var loadContract = sync.OnceValue(func() contract {
	doc, err := openapi3.NewLoader().LoadFromData(tigergoat.OpenAPI)
	if err != nil {
		panic(err)
	}
	for _, schema := range doc.Components.Schemas {
		forbidUndeclaredFields(schema)
	}
	openapi3filter.RegisterBodyDecoder("text/html", openapi3filter.PlainBodyDecoder)
	openapi3filter.RegisterBodyDecoder("image/svg+xml", openapi3filter.PlainBodyDecoder)
	openapi3filter.RegisterBodyDecoder("image/png", openapi3filter.FileBodyDecoder)
	c := contract{doc: doc, mux: http.NewServeMux(), operations: map[string]*routers.Route{}}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			pattern := method + " " + path
			c.mux.Handle(pattern, http.NotFoundHandler())
			c.operations[pattern] = &routers.Route{Spec: doc, Path: path, PathItem: item, Method: method, Operation: operation}
		}
	}
	return c
})

// forbidUndeclaredFields closes a schema. The published ones stay open, so that clients tolerate new fields.
func forbidUndeclaredFields(ref *openapi3.SchemaRef) {
	if ref == nil || ref.Ref != "" {
		return
	}
	schema := ref.Value
	if len(schema.Properties) > 0 && schema.AdditionalProperties == (openapi3.AdditionalProperties{}) {
		schema.AdditionalProperties.Has = new(false)
	}
	forbidUndeclaredFields(schema.Items)
	for _, property := range schema.Properties {
		forbidUndeclaredFields(property)
	}
}

// checkContract says how a response departs from openapi.yaml. No schema there is nullable, so any null does.
func checkContract(request *http.Request, r response) error {
	if err := checkCauses(r); err != nil {
		return err
	}
	if strings.HasPrefix(r.header.Get("Content-Type"), "text/plain") && strings.Contains(strings.ToLower(request.Header.Get("Accept")), "text/") {
		return nil // described in prose, and checked in text_test.go
	}
	c := loadContract()
	if _, pattern := c.mux.Handler(request); c.operations[pattern] != nil {
		return openapi3filter.ValidateResponse(request.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: c.operations[pattern]},
			Status:                 r.status, Header: r.header, Body: io.NopCloser(strings.NewReader(r.body)),
			Options: &openapi3filter.Options{IncludeResponseStatus: true},
		})
	}
	if r.status < http.StatusBadRequest {
		return nil // a browser's page or preflight
	}
	if r.status == http.StatusNotFound && strings.HasPrefix(request.URL.Path, "/g/") {
		return nil // the page, which says that there is no such game
	}
	if r.status == http.StatusNotFound && strings.Contains(request.Header.Get("Accept"), "text/html") && !strings.HasPrefix(request.URL.Path, "/v1/") {
		return nil // the page, which says that there is no such address
	}
	if got := r.header.Get("Content-Type"); got != "application/problem+json" {
		return fmt.Errorf("an error was sent as %q", got)
	}
	var body any
	if err := json.Unmarshal([]byte(r.body), &body); err != nil {
		return err
	}
	return c.doc.Components.Schemas["Problem"].Value.VisitJSON(body)
}

func TestRouterAndContractHaveTheSameRoutes(t *testing.T) {
	h := parallel(t)
	parameter := regexp.MustCompile(`:(\w+)`)
	var served, declared []string
	for _, route := range h.server.Routes() {
		if pattern := route.Method + " " + parameter.ReplaceAllString(route.Path, "{$1}"); !slices.Contains(browserPages, pattern) {
			served = append(served, pattern)
		}
	}
	for pattern := range loadContract().operations {
		declared = append(declared, pattern)
	}
	assert.ElementsMatch(t, declared, served)
}

func TestContractAndItsExamplesAreValid(t *testing.T) {
	t.Parallel()
	doc, err := openapi3.NewLoader().LoadFromData(tigergoat.OpenAPI)
	require.NoError(t, err)
	assert.NoError(t, doc.Validate(t.Context()))
}

func TestContractCheckCatchesDepartures(t *testing.T) {
	h := parallel(t)
	good := h.post("/v1/games", anonymous, `{"variant":"bagh-chal"}`).is(http.StatusCreated)
	replace := func(old, with string) func(*response) {
		return func(r *response) { r.body = strings.Replace(r.body, old, with, 1) }
	}
	for name, spoil := range map[string]func(*response){
		"undeclared status":       func(r *response) { r.status = http.StatusTeapot },
		"missing header":          func(r *response) { r.header.Del("Location") },
		"wrong media type":        func(r *response) { r.header.Set("Content-Type", "text/plain") },
		"missing field":           replace(`"ply":0,`, ``),
		"null":                    replace(`{`, `{"deadline":null,`),
		"undeclared field":        replace(`{`, `{"extra":1,`),
		"undeclared nested field": replace(`"players":[{`, `"players":[{"extra":1,`),
	} {
		spoilt := good
		spoilt.header = good.header.Clone()
		spoil(&spoilt)
		assert.Error(t, checkContract(httptest.NewRequest(http.MethodPost, "/v1/games", nil), spoilt), name)
	}
}

func TestServerDescribesItself(t *testing.T) {
	h := parallel(t)
	assert.Equal(t, string(tigergoat.OpenAPI), h.get("/openapi.yaml", anonymous).ok().body)
	assert.Len(t, decode[struct{ Paths map[string]any }](h.get("/openapi.json", anonymous).ok()).Paths, loadContract().doc.Paths.Len())
	assert.Contains(t, h.get("/docs", anonymous).ok().body, "/openapi.json")
	assert.NotEmpty(t, h.get("/docs/swagger-ui.css", anonymous, "Accept-Encoding: gzip").ok().body)
	assert.JSONEq(t, `{"status":"ok"}`, h.get("/healthz", anonymous).ok().body)
	assert.Equal(t, []struct{ ID string }{{"bagh-chal"}, {"puli-meka"}}, list[struct{ ID string }](h, "/v1/variants", anonymous))
}
