// Package api holds the server's request and response types and its routes,
// generated from openapi.yaml. After changing the spec, run go generate ./...
package api

//go:generate go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0 -config oapi-codegen.yaml ../../../openapi.yaml
