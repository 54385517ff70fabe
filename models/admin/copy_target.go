package admin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/db/postgres"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

var errTargetServed = errors.New("a tigergoat is serving it; stop every server on it first")

// lastCommitSQL also reads schema 3, in which the column has another name.
const lastCommitSQL = `SELECT coalesce(beat ->> 'committed_at', beat ->> 'beat_at')::bigint, EXISTS (SELECT FROM players)
	FROM (SELECT to_jsonb(heartbeat) AS beat FROM heartbeat) AS one`

// copyTarget is a PostgreSQL database with a transaction open, which closing rolls back.
type copyTarget struct {
	conn     *pgx.Conn
	lastBeat int64 // when it was found empty and unserved
}

func openCopyTarget(ctx context.Context, location string) (*copyTarget, error) {
	// Limits that suit a server's queries would cut a long copy short.
	conn, err := postgres.Connect(ctx, location, "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0; SET lock_timeout = '10s'")
	if err != nil {
		return nil, err
	}
	t := &copyTarget{conn: conn}
	if err := t.prepare(ctx, location); err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *copyTarget) close() {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	_ = t.conn.Close(ctx)
}

// prepare looks before it migrates, so that a database in use isn't even upgraded.
func (t *copyTarget) prepare(ctx context.Context, location string) error {
	var made bool
	if err := t.conn.QueryRow(ctx, "SELECT to_regclass('heartbeat') IS NOT NULL AND to_regclass($1) IS NOT NULL", db.VersionTable).Scan(&made); err != nil {
		return err
	}
	if made {
		if err := t.watchForServers(ctx); err != nil {
			return err
		}
	}
	if err := postgres.Migrate(ctx, location); err != nil {
		return err
	}
	_, err := t.conn.Exec(ctx, "BEGIN ISOLATION LEVEL READ COMMITTED")
	return err
}

// watchForServers waits for a beat: one that is merely recent may be the last of a server that has stopped.
func (t *copyTarget) watchForServers(ctx context.Context) (err error) {
	if t.lastBeat, err = t.beatIfEmpty(ctx); err != nil || t.lastBeat == 0 {
		return err
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(3 * db.BeatInterval):
		return t.requireUntouched(ctx)
	}
}

func (t *copyTarget) beatIfEmpty(ctx context.Context) (beatAt int64, err error) {
	var inhabited bool
	err = t.conn.QueryRow(ctx, lastCommitSQL).Scan(&beatAt, &inhabited)
	if inhabited {
		err = errors.New("it is not empty, but has players; create a new database for the copy")
	}
	return beatAt, err
}

// requireUntouched refuses a served database even if it is empty: its servers would keep the server key that the copy replaces.
func (t *copyTarget) requireUntouched(ctx context.Context) error {
	beatAt, err := t.beatIfEmpty(ctx)
	if err == nil && beatAt != t.lastBeat {
		return errTargetServed
	}
	return err
}

// claim locks and clears the tables, and returns them in an order in which they can be filled.
func (t *copyTarget) claim(ctx context.Context, tables []copiedTable) ([]copiedTable, error) {
	tables, err := t.parentsFirst(ctx, tables)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(tables))
	for i, table := range tables {
		names[i] = table.name
	}
	// Like every writer it takes the heartbeat before other tables, so it can't deadlock with one.
	if _, err := t.conn.Exec(ctx, "LOCK TABLE heartbeat, "+quoted(names...)); err != nil {
		return nil, err
	}
	if err := t.requireUntouched(ctx); err != nil {
		return nil, err
	}
	_, err = t.conn.Exec(ctx, "TRUNCATE "+quoted(names...))
	return tables, err
}

func (t *copyTarget) parentsFirst(ctx context.Context, tables []copiedTable) (ordered []copiedTable, err error) {
	parents := map[string][]string{}
	for _, table := range tables {
		var names []string
		err := t.conn.QueryRow(ctx, `SELECT array(SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
				WHERE conrelid = child.oid AND confrelid <> conrelid)
			FROM pg_class child WHERE relname = $1 AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`,
			table.name).Scan(&names)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil, fmt.Errorf("it has no place for the table %s; if you added that yourself, drop it from a backup and copy the backup", table.name)
		} else if err != nil {
			return nil, err
		}
		parents[table.name] = names
	}
	waiting := slices.Clone(tables)
	for len(waiting) > 0 {
		ready := slices.IndexFunc(waiting, func(child copiedTable) bool {
			return !slices.ContainsFunc(waiting, func(other copiedTable) bool { return slices.Contains(parents[child.name], other.name) })
		})
		if ready < 0 {
			return nil, errors.New("its tables refer to each other in a circle")
		}
		ordered = append(ordered, waiting[ready])
		waiting = slices.Delete(waiting, ready, ready+1)
	}
	return ordered, nil
}

// fill streams SQLite's rows into a table, until next returns nil.
func (t *copyTarget) fill(ctx context.Context, table copiedTable, next func() ([]any, error)) error {
	shape, err := t.conn.Prepare(ctx, "", table.selectAll())
	if err != nil {
		return err
	}
	_, err = t.conn.CopyFrom(ctx, pgx.Identifier{table.name}, table.columns, pgx.CopyFromFunc(func() ([]any, error) {
		row, err := next()
		for i, value := range row {
			if number, ok := value.(int64); ok && shape.Fields[i].DataTypeOID == pgtype.BoolOID {
				row[i] = number != 0
			}
		}
		return row, err
	}))
	if err != nil {
		return err
	}
	if err := t.continueSequences(ctx, table); err != nil {
		return err
	}
	// Without statistics the first queries would be planned for empty tables.
	_, err = t.conn.Exec(ctx, "ANALYZE "+quoted(table.name))
	return err
}

// continueSequences goes past deleted rows too, since clients may hold their keys as cursors.
func (t *copyTarget) continueSequences(ctx context.Context, table copiedTable) error {
	var identities []string
	if err := t.conn.QueryRow(ctx, "SELECT array(SELECT attname::text FROM pg_attribute WHERE attrelid = $1::text::regclass AND attidentity <> '')",
		quoted(table.name)).Scan(&identities); err != nil {
		return err
	}
	for _, column := range identities {
		var highest int64
		if err := t.conn.QueryRow(ctx, fmt.Sprintf("SELECT coalesce(max(%s), 0) FROM %s", quoted(column), quoted(table.name))).Scan(&highest); err != nil {
			return err
		}
		// Unlike setval, this is undone with the transaction.
		restart := fmt.Sprintf("ALTER TABLE %s ALTER %s RESTART WITH %d", quoted(table.name), quoted(column), max(highest, table.lastSeq)+1)
		if _, err := t.conn.Exec(ctx, restart); err != nil {
			return err
		}
	}
	return nil
}

func (t *copyTarget) read(ctx context.Context, table copiedTable, each func(row []any)) error {
	rows, err := t.conn.Query(ctx, table.selectAll())
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		row, err := rows.Values()
		if err != nil {
			return err
		}
		each(row)
	}
	return rows.Err()
}

var errUnconfirmed = errors.New("the commit was not confirmed, so it holds all or nothing; tigergoat check tells which")

// commit can't be interrupted once begun, or nobody would know whether it happened.
func (t *copyTarget) commit(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if _, err := t.conn.Exec(context.WithoutCancel(ctx), "COMMIT"); err != nil {
		return fmt.Errorf("%w: %w", errUnconfirmed, err)
	}
	return nil
}
