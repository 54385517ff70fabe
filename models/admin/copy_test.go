package admin

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

var unobserved = CopyObserver{Copied: func(int64, int64) {}, Verified: func(int64, int64) {}}

// crowdedFile returns a SQLite file with thousands of players, and rows in the tables of mail and of strangers.
func crowdedFile(t *testing.T) string {
	path := dbtest.SQLite(t)
	store, err := models.Open(t.Context(), path, models.Options{})
	require.NoError(t, err)
	require.NoError(t, store.Close())
	return copyOf(t, path, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
			INSERT INTO players (id, name, deleted, created_at, revision) SELECT 'p' || i, 'बाघ ' || i, i % 2, i, 0 FROM n;
		INSERT INTO emails VALUES ('p1', x'', x'00ff', x'01', 0);
		INSERT INTO mail_codes VALUES (x'02', 'p1', '', -1);
		INSERT INTO auth_mails VALUES ('m7', 'confirm', x'', x'03', NULL, 1, '');
		UPDATE players SET handle = 'two', bot = 1, banned = 1, online_until = 1798797600000 WHERE id = 'p2';
		INSERT INTO resting_handles VALUES (x'04', NULL, 1);
		INSERT INTO player_search VALUES ('a0two', 'p2');
		INSERT INTO player_results VALUES ('p2', 'bagh-chal', 'goats', 1, 2, 3);
		INSERT INTO opponents VALUES ('p2', 'p4', 1, 2, 3, 4);
		INSERT INTO blocks VALUES (7, 'p2', 'p4', 1);
		INSERT INTO inbox VALUES (7, 'p2', 'player.renamed', 1, '{}'), (8, 'p2', 'player.renamed', 1, '{}');
		DELETE FROM inbox WHERE seq = 8;
		INSERT INTO recent_notices VALUES ('n1', x'05', 1);
		INSERT INTO reports VALUES (7, 'r1', 'p4', 'p2', '', 'मेका', '[]', 1, 0, '');
		INSERT INTO admin_log VALUES (7, 1, 'ban', 'p2', '', '', '', 'Insults');
		INSERT INTO recovery_codes VALUES ('p2', x'06', 1)`)
}

func TestACopyThatFailsLeavesTheTargetEmpty(t *testing.T) {
	t.Parallel()
	target := dbtest.Postgres(t)
	source := crowdedFile(t)
	conn, err := pgx.Connect(t.Context(), target)
	require.NoError(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	execute := func(sql string) {
		_, err := conn.Exec(t.Context(), sql)
		require.NoError(t, err)
	}
	fails := func(ctx context.Context, source string, observer CopyObserver, want string) {
		t.Helper()
		_, err := Copy(ctx, source, target, observer)
		require.ErrorContains(t, err, want)
	}

	execute("CREATE TABLE recipes ()")
	fails(t.Context(), source, unobserved, "another program's tables")
	execute("DROP TABLE recipes")

	fails(t.Context(), copyOf(t, source, "CREATE TABLE notes (a)"), unobserved, "no place for the table notes")
	fails(t.Context(), copyOf(t, source, "INSERT INTO vacations VALUES ('nobody', 0, 0, 0, 0)"), unobserved, "table vacations")

	for _, whileVerifying := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		interrupt := func(rows, _ int64) {
			if rows > 0 {
				cancel()
			}
		}
		observer := CopyObserver{Copied: interrupt, Verified: unobserved.Verified}
		if whileVerifying {
			observer = CopyObserver{Copied: unobserved.Copied, Verified: interrupt}
		}
		_, err := Copy(ctx, source, target, observer)
		require.ErrorIs(t, err, context.Canceled)
	}

	for change, want := range map[string]string{"NEW.name = ''": "reads back differently", "RETURN NULL": "4999 rows there instead of 5000"} {
		execute(`CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN IF NEW.id = 'p9' THEN ` + change + `; END IF; RETURN NEW; END $$;
			CREATE TRIGGER spoil BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION spoil()`)
		fails(t.Context(), source, unobserved, want)
		execute("DROP FUNCTION spoil CASCADE")
	}

	// Had any attempt left a player behind, this would be refused.
	copied, err := Copy(t.Context(), source, target, unobserved)
	require.NoError(t, err)
	assert.EqualValues(t, 5015, copied.Rows)
	for table, want := range map[string]int64{"blocks": 8, "inbox": 9, "reports": 8, "admin_log": 8} {
		var next int64
		require.NoError(t, conn.QueryRow(t.Context(), "SELECT nextval(pg_get_serial_sequence($1, 'seq'))", table).Scan(&next))
		assert.Equal(t, want, next, table)
	}
}

func TestDigestsIgnoreOrderAndNothingElse(t *testing.T) {
	t.Parallel()
	digest := func(rows ...[]any) (d rowsDigest) {
		for _, row := range rows {
			d.add(row)
		}
		return d
	}
	assert.Equal(t, digest([]any{"a"}, []any{true}), digest([]any{int64(1)}, []any{"a"}))
	distinct := map[rowsDigest]bool{}
	for _, row := range [][]any{{nil}, {""}, {[]byte{}}, {int64(0)}, {"0"}, {"a", "b"}, {"ab", ""}, {"b", "a"}} {
		assert.False(t, distinct[digest(row)], row)
		distinct[digest(row)] = true
	}
}
