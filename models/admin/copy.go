package admin

import (
	"context"
	"errors"
	"fmt"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

// progressStep is how many rows pass between two reports.
const progressStep = 1000

// CopyObserver hears how far the two passes of a copy have got.
type CopyObserver struct {
	Copied, Verified func(rows, total int64)
}

// CopySummary counts what was copied.
type CopySummary struct {
	Tables, Rows int64
}

// Copy fills an empty PostgreSQL database from a SQLite file that no server is serving.
// It commits once, after verifying every table, so a copy that fails leaves the target empty.
func Copy(ctx context.Context, path, location string, observer CopyObserver) (CopySummary, error) {
	if db.IsPostgres(path) {
		return CopySummary{}, errors.New("--db must be a SQLite file; to copy from PostgreSQL, use pg_dump and pg_restore")
	}
	if !db.IsPostgres(location) {
		return CopySummary{}, errors.New("--to must be a postgres:// URL; to copy to a file, use tigergoat backup")
	}
	source, err := openCopySource(path)
	if err != nil {
		return CopySummary{}, err
	}
	defer source.close()
	summary, err := copyTables(ctx, source, location, observer)
	if err != nil {
		// An interruption closes the connection, which the driver may report instead.
		if ctx.Err() != nil && !errors.Is(err, errUnconfirmed) {
			err = ctx.Err()
		}
		return CopySummary{}, fmt.Errorf("cannot copy to %s: %w", db.Describe(location), err)
	}
	return summary, nil
}

func copyTables(ctx context.Context, source *copySource, location string, observer CopyObserver) (summary CopySummary, err error) {
	target, err := openCopyTarget(ctx, location)
	if err != nil {
		return summary, err
	}
	defer target.close()
	tables, err := target.claim(ctx, source.tables)
	if err != nil {
		return summary, err
	}
	for _, table := range tables {
		summary.Tables++
		summary.Rows += table.rows
	}

	sent := make([]rowsDigest, len(tables))
	countCopied := rowCounter(observer.Copied, summary.Rows)
	for i, table := range tables {
		err := source.read(table, func(next func() ([]any, error)) error {
			return target.fill(ctx, table, func() ([]any, error) {
				row, err := next()
				if row != nil {
					sent[i].add(row)
					countCopied()
				}
				return row, err
			})
		})
		if err != nil {
			return summary, fmt.Errorf("table %s: %w", table.name, err)
		}
	}

	countVerified := rowCounter(observer.Verified, summary.Rows)
	for i, table := range tables {
		var stored rowsDigest
		err := target.read(ctx, table, func(row []any) {
			stored.add(row)
			countVerified()
		})
		switch {
		case err != nil:
			return summary, fmt.Errorf("table %s cannot be verified: %w", table.name, err)
		case stored.rows != table.rows:
			return summary, fmt.Errorf("table %s has %d rows there instead of %d; nothing was kept", table.name, stored.rows, table.rows)
		case stored != sent[i]:
			return summary, fmt.Errorf("table %s reads back differently from what was sent; nothing was kept", table.name)
		}
	}
	return summary, target.commit(ctx)
}

// rowCounter returns a function to call for each row.
func rowCounter(report func(rows, total int64), total int64) func() {
	var rows int64
	report(rows, total)
	return func() {
		if rows++; rows%progressStep == 0 || rows == total {
			report(rows, total)
		}
	}
}
