// Package apiclient is a Go client generated from openapi.yaml. Only tests use
// it, to show that a client made from the contract works against the server.
package apiclient

//go:generate go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0 -config oapi-codegen.yaml ../../../openapi.yaml
