package operator_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/kballard/go-shellquote"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat"
	"github.com/tigergoat/tigergoat/cmd/internal/operator"
)

// The example of each subcommand is run against a server that has the operator's routes of the spec, and no others.
func TestEachOperatorsRouteHasASubcommand(t *testing.T) {
	spec, err := openapi3.NewLoader().LoadFromData(tigergoat.OpenAPI)
	require.NoError(t, err)
	var routes []string
	var called sync.Map
	mux := http.NewServeMux()
	for path, item := range spec.Paths.Map() {
		for method, operation := range item.Operations() {
			if operation.Extensions["x-scope"] != "admin" {
				continue
			}
			routes = append(routes, method+" "+path)
			mux.HandleFunc(method+" "+path, func(w http.ResponseWriter, r *http.Request) {
				called.Store(r.Pattern, true)
				_, _ = w.Write([]byte("{}"))
			})
		}
	}
	require.NotEmpty(t, routes)
	server := httptest.NewServer(mux)
	defer server.Close()
	t.Setenv("TIGERGOAT_ADMIN_TOKEN", "secret")

	parser := kong.Must(&operator.Command{}, kong.BindTo(t.Context(), (*context.Context)(nil)))
	for _, subcommand := range parser.Model.Children {
		_, example, _ := strings.Cut(subcommand.Detail, "tigergoat admin ")
		args, err := shellquote.Split(example)
		require.NoError(t, err)
		command, err := parser.Parse(append(args, "--url", server.URL))
		require.NoError(t, err, subcommand.Name)
		assert.NoError(t, command.Run(), subcommand.Name)
	}
	for _, route := range routes {
		_, ok := called.Load(route)
		assert.True(t, ok, "no subcommand calls %s", route)
	}
}
