package dbtest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/internal/db/sqlite"
)

// MigratedSQLite returns the path of a file that has every table and no games.
// Copying one is far quicker than running the migrations.
func MigratedSQLite(t testing.TB) string {
	t.Helper()
	content, err := migratedFile()
	require.NoError(t, err)
	path := SQLite(t)
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

var migratedFile = sync.OnceValues(func() (content []byte, err error) {
	folder, err := os.MkdirTemp("", "tigergoat")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "games.db")
	driver, err := sqlite.Open(context.Background(), path, nil)
	if err != nil {
		return nil, err
	}
	// Closing moves the write-ahead log into the file.
	if err := driver.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})
