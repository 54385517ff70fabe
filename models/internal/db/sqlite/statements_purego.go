//go:build !cgo

package sqlite

import (
	"context"
	sqldriver "database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

const cachedStatements = 32 // on each connection

// cachingDriver keeps prepared queries for reuse, which the C driver does by itself.
type cachingDriver struct{ sqlite.Driver }

func (d *cachingDriver) Open(dsn string) (sqldriver.Conn, error) {
	conn, err := d.Driver.Open(dsn)
	if err != nil {
		return nil, err
	}
	return &cachingConn{pureConn: conn.(pureConn), idle: map[string]statement{}}, nil
}

// pureConn and pureRows list the optional methods that database/sql must still find on the wrappers.
type pureConn interface {
	sqldriver.Conn
	sqldriver.ConnBeginTx
	sqldriver.ConnPrepareContext
	sqldriver.ExecerContext
	sqldriver.SessionResetter
	sqldriver.Validator
}

type pureRows interface {
	sqldriver.RowsColumnTypeDatabaseTypeName
	sqldriver.RowsColumnTypeScanType
}

type cachingConn struct {
	pureConn
	idle map[string]statement // by text; a statement is absent while its rows are open
}

func (c *cachingConn) QueryContext(ctx context.Context, text string, args []sqldriver.NamedValue) (sqldriver.Rows, error) {
	s, cached := c.idle[text]
	delete(c.idle, text)
	if !cached {
		prepared, err := c.PrepareContext(ctx, text)
		if err != nil {
			return nil, err
		}
		s = prepared.(statement)
	}
	rows, err := s.QueryContext(ctx, args)
	if err != nil {
		_ = s.Close()
		return nil, err
	}
	return &cachedRows{rows.(pureRows), c, text, s}, nil
}

// release keeps a statement, if need be in the place of a random other.
func (c *cachingConn) release(text string, s statement) (err error) {
	if c.idle[text] != nil {
		return s.Close()
	}
	for other, evicted := range c.idle {
		if len(c.idle) < cachedStatements {
			break
		}
		delete(c.idle, other)
		err = evicted.Close()
	}
	c.idle[text] = s
	return err
}

func (c *cachingConn) Close() (err error) {
	for _, s := range c.idle {
		err = errors.Join(err, s.Close())
	}
	clear(c.idle)
	return errors.Join(err, c.pureConn.Close())
}

type cachedRows struct {
	pureRows
	conn      *cachingConn
	text      string
	statement statement
}

func (r *cachedRows) Close() error {
	return errors.Join(r.pureRows.Close(), r.conn.release(r.text, r.statement))
}
