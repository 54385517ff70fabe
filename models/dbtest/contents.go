package dbtest

import (
	"database/sql"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

// These write, for each table, a query that spells out its rows. They leave out the heartbeat, which changes by itself,
// and revisions, which are locks: a write may raise one and then be refused.
const (
	sqliteQueries = `SELECT format('SELECT %Q || %s FROM "%w"', t.name, group_concat(format(''' '' || quote("%w")', c.name), ' || '), t.name)
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name <> 'heartbeat' AND c.name <> 'revision' GROUP BY t.name`
	postgresQueries = `SELECT format('SELECT %L || (to_jsonb(t) - ''revision'')::text FROM %I t', tablename, tablename)
		FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'heartbeat'`
)

// Contents returns a function that reads every row of a migrated database as text, in sorted order.
func Contents(t testing.TB, location string) func(testing.TB) []string {
	t.Helper()
	queries := sqliteQueries
	if db.IsPostgres(location) {
		queries = postgresQueries
	}
	pool, err := sql.Open(Driver(location), location)
	require.NoError(t, err)
	t.Cleanup(func() { _ = pool.Close() })
	prepare := func(query string) *sql.Stmt {
		statement, err := pool.PrepareContext(t.Context(), query)
		require.NoError(t, err)
		return statement
	}
	everyRow := prepare(strings.Join(sortedTexts(t, prepare(queries)), " UNION ALL "))
	return func(t testing.TB) []string { return sortedTexts(t, everyRow) }
}

func sortedTexts(t testing.TB, query *sql.Stmt) (texts []string) {
	t.Helper()
	rows, err := query.QueryContext(t.Context())
	require.NoError(t, err)
	defer rows.Close()
	for rows.Next() {
		var text string
		require.NoError(t, rows.Scan(&text))
		texts = append(texts, text)
	}
	require.NoError(t, rows.Err())
	slices.Sort(texts)
	return texts
}
