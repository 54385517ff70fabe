//go:build !cgo

package models

import "errors"

func requireCgo() error {
	return errors.New("this binary was built without SQLite; install a C compiler and build it again with CGO_ENABLED=1")
}

func sqliteTrouble(error) string { return "" }
