package middleware

import (
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/tigergoat/tigergoat"
)

// contract is what the server reads from its own spec, so that the two can't disagree.
type contract struct {
	json       []byte
	operations map[route]operation
}

// route is a method with a path as Echo spells it.
type route struct{ method, path string }

// operation is what a route asks of a request.
type operation struct {
	query      []parameter
	readsToken bool
	needsToken bool
	needsFull  bool // a token with the full scope
	needsAdmin bool // the operator's token
	readsOnly  bool // open to a read-only token
	unlimited  bool // outside the rate limits

	answersGame bool
}

type parameter struct {
	Ref    string `json:"$ref"`
	Name   string
	In     string
	Schema struct {
		Type             string
		Minimum, Maximum *int
	}
}

type specOperation struct {
	Parameters []parameter
	Security   []map[string]any
	Scope      string `json:"x-scope"`
	ReadsOnly  bool   `json:"x-reads-only"`
	Unlimited  bool   `json:"x-unlimited"`
	Responses  map[string]struct {
		Content map[string]struct {
			Schema struct {
				Ref string `json:"$ref"`
			}
		}
	}
}

type spec struct {
	Security   []map[string]any
	Paths      map[string]struct{ Get, Post, Put, Patch, Delete *specOperation }
	Components struct{ Parameters map[string]parameter }
}

// loadContract panics on a broken spec, which is compiled in and so can't get past any test.
var loadContract = sync.OnceValue(func() contract {
	var tree any
	if err := yaml.Unmarshal(tigergoat.OpenAPI, &tree); err != nil {
		panic(err)
	}
	asJSON, err := json.Marshal(tree)
	if err != nil {
		panic(err)
	}
	var doc spec
	if err := json.Unmarshal(asJSON, &doc); err != nil {
		panic(err)
	}
	c := contract{json: asJSON, operations: map[route]operation{}}
	toEcho := strings.NewReplacer("{", ":", "}", "")
	for pattern, item := range doc.Paths {
		for method, op := range map[string]*specOperation{"GET": item.Get, "POST": item.Post, "PUT": item.Put, "PATCH": item.Patch, "DELETE": item.Delete} {
			if op != nil {
				c.operations[route{method, toEcho.Replace(pattern)}] = doc.operation(method, op)
			}
		}
	}
	return c
})

func (doc *spec) operation(method string, op *specOperation) operation {
	security := op.Security
	if security == nil {
		security = doc.Security
	}
	anonymous := slices.ContainsFunc(security, func(schemes map[string]any) bool { return len(schemes) == 0 })
	result := operation{readsToken: len(security) > 0, needsToken: len(security) > 0 && !anonymous, needsFull: op.Scope == "full"}
	result.needsAdmin, result.readsOnly = op.Scope == "admin", op.ReadsOnly || method == http.MethodGet
	result.unlimited = op.Unlimited && !result.readsToken
	result.answersGame = path.Base(op.Responses["200"].Content["application/json"].Schema.Ref) == "Game"
	for _, p := range op.Parameters {
		if p.Ref != "" {
			p = doc.Components.Parameters[path.Base(p.Ref)]
		}
		if p.In == "query" {
			result.query = append(result.query, p)
		}
	}
	return result
}

// SpecJSON returns the spec as JSON.
func SpecJSON() []byte { return loadContract().json }
