// Package tigergoat holds the API's contract, so that the binary can serve it.
package tigergoat

import _ "embed"

// OpenAPI is the text of openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI []byte
