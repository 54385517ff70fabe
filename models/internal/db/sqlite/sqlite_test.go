package sqlite

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The path has the characters that mean something in a URI.
func openFile(t *testing.T) (d *driver, path string) {
	path = filepath.Join(t.TempDir(), "my games #1 100%?.db")
	opened, err := Open(t.Context(), path, nil)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, opened.Close()) })
	return opened.(*driver), path
}

// write runs a statement on the writer's connection, whether or not it returns a row.
func (d *driver) write(statement string) error {
	return d.writer.use(func() error {
		if _, err := d.writer.queryRow(statement, nil); !errors.Is(err, io.EOF) {
			return err
		}
		return nil
	})
}

func TestPragmasAreAsAskedFor(t *testing.T) {
	t.Parallel()
	d, path := openFile(t)
	require.FileExists(t, path+"-wal")
	require.NoError(t, d.writer.use(func() error {
		for pragma, want := range map[string]any{
			"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1, "secure_delete": 2, "busy_timeout": 5000,
			"page_size": 2048, "cache_size": -6000, "temp_store": 2, "wal_autocheckpoint": 8000, "journal_size_limit": 32 << 20,
		} {
			row, err := d.writer.queryRow("PRAGMA "+pragma, nil)
			if err != nil {
				return err
			}
			assert.EqualValues(t, want, row[0], pragma)
		}
		return nil
	}))

	var timeout int
	require.NoError(t, d.reader.Raw("PRAGMA busy_timeout").Scan(&timeout).Error)
	assert.Equal(t, 5000, timeout)
	assert.Equal(t, codeReadOnly, resultCode(d.reader.Exec("DELETE FROM heartbeat").Error))
}

func TestOnlyFailuresOfTheStorageAreTransient(t *testing.T) {
	t.Parallel()
	d, path := openFile(t)
	require.NoError(t, d.write("CREATE TABLE filler (content BLOB UNIQUE)"))

	// No pragma shows _txlock, but only an immediate transaction holds the lock before it has written.
	other, err := connect(path, writerParameters, 1)
	require.NoError(t, err)
	connections, _ := other.DB()
	defer connections.Close()
	require.NoError(t, d.write("PRAGMA busy_timeout = 0"))
	lock := other.Begin()
	assert.Contains(t, d.Transient(d.write("BEGIN IMMEDIATE")), "locked")
	require.NoError(t, lock.Rollback().Error)

	// A write after a stale read has an extended code, SQLITE_BUSY_SNAPSHOT.
	require.NoError(t, errors.Join(d.write("BEGIN"), d.write("SELECT count(*) FROM filler")))
	require.NoError(t, other.Exec("INSERT INTO filler VALUES (1)").Error)
	assert.Contains(t, d.Transient(d.write("INSERT INTO filler VALUES (2)")), "locked")
	require.NoError(t, d.write("ROLLBACK"))

	require.NoError(t, d.write("PRAGMA max_page_count = 1"))
	assert.Contains(t, d.Transient(d.write("INSERT INTO filler VALUES (zeroblob(1000000))")), "full")

	for _, err := range []error{d.write("INSERT INTO filler VALUES (1)"), d.write("SELECT nothing_known"), io.EOF} {
		require.Error(t, err)
		assert.Empty(t, d.Transient(err), err)
	}
}

func TestAQueryWhoseRowsAreOpenOutlastsOthersOnItsConnection(t *testing.T) {
	t.Parallel()
	d, _ := openFile(t)
	tx := d.reader.Begin()
	defer tx.Rollback()
	const query = "SELECT value FROM json_each(?)"
	values := func(query, list string) (got []int) {
		require.NoError(t, tx.Raw(query, list).Scan(&got).Error)
		return got
	}
	require.Equal(t, []int{7}, values(query, "[7]"))

	rows, err := tx.Raw(query, "[1,2,3]").Rows()
	require.NoError(t, err)
	defer rows.Close()
	var outer []int
	for rows.Next() {
		var value int
		require.NoError(t, rows.Scan(&value))
		outer = append(outer, value)
		require.Equal(t, []int{8, 9}, values(query, "[8,9]"))
		for i := range 40 { // more than a connection keeps prepared
			require.Equal(t, []int{i}, values(fmt.Sprint(query, " LIMIT ", i+1), fmt.Sprint([]int{i})))
		}
	}
	require.NoError(t, rows.Err())
	assert.Equal(t, []int{1, 2, 3}, outer)
}
