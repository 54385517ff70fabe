// Package dbtest gives each test an empty database of its own.
package dbtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/db/sqlite"
)

// variable holds the postgres:// URL of a database in which tests may make schemas.
const variable = "TIGERGOAT_TEST_POSTGRES"

// New returns the location of a database without games: in PostgreSQL if TIGERGOAT_TEST_POSTGRES is set, or else in SQLite.
func New(t testing.TB) string {
	t.Helper()
	if os.Getenv(variable) == "" {
		return MigratedSQLite(t)
	}
	return Postgres(t)
}

// Driver returns the name under which sql.Open reaches a location in this build, with or without cgo.
func Driver(location string) string {
	if db.IsPostgres(location) {
		return "pgx"
	}
	return sqlite.DriverName
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "games.db")
}

// Postgres returns the URL of a new schema, which is dropped after the test.
// It skips the test unless TIGERGOAT_TEST_POSTGRES is set.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(variable)
	if server == "" {
		t.Skip("set " + variable + " to a postgres:// URL to run this test")
	}
	location, err := url.Parse(server)
	require.NoError(t, err)
	schema := "test_" + strings.ToLower(rand.Text())
	execute(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { execute(t, server, "DROP SCHEMA "+schema+" CASCADE") })

	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

func execute(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.Background() // the test's own has ended by the time of a cleanup
	conn, err := pgx.Connect(ctx, server)
	require.NoError(t, err)
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, statement)
	require.NoError(t, err)
}
