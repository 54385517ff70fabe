package main_test

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

// afterC3 is in the statements that store the first move c3, and in no others.
const afterC3 = "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT"

// The places to cut a batch: within the last statement that has the position, or after the Sync message that ends its write.
func withinTheMove(batch []byte) int { return bytes.LastIndex(batch, []byte(afterC3)) }

func afterTheMove(batch []byte) int {
	const syncMessage = "S\x00\x00\x00\x04"
	move := withinTheMove(batch)
	return move + bytes.Index(batch[move:], []byte(syncMessage)) + len(syncMessage)
}

func TestAServerCutOffInMidBatchStopsNoOther(t *testing.T) {
	t.Parallel()
	postgres := startOwnPostgres(t)
	for i, c := range []struct {
		name      string
		cutAt     func(batch []byte) int
		lockKey   string // pg_locks shows a negative key as two unsigned halves
		pgBouncer bool
	}{
		{name: "within a write", cutAt: withinTheMove, lockKey: "< 0"},
		{name: "between writes", cutAt: afterTheMove, lockKey: "< 0"},
		{name: "behind PgBouncer", cutAt: withinTheMove, lockKey: "> 0", pgBouncer: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			addr, direct := postgres.addr(), openDirectly(t, postgres.url())
			var schema string
			require.NoError(t, direct.QueryRow(`SELECT name FROM generate_series(1, 100) AS n, concat($1::text, n) AS name
				WHERE hashtext('tigergoat writers ' || name) `+c.lockKey, fmt.Sprintf("case%d_", i)).Scan(&schema))
			execute(t, direct, "CREATE SCHEMA "+schema, "ALTER ROLE tigergoat SET search_path = "+schema)
			// The role's schema reaches only new connections, so the pool must not have one yet.
			if c.pgBouncer {
				addr = postgres.startPgBouncer(t)
			}
			// This looks like the stalled writer of another schema, which is none of these servers' business.
			neighbour := openDirectly(t, postgres.url()+"&application_name=tigergoat")
			execute(t, neighbour, "SELECT pg_advisory_lock(hashtext('tigergoat writers neighbour'))")

			link := startLink(t, addr, c.cutAt)
			victim, other := serveUnlimited(t, postgresURL(link.addr)), serveUnlimited(t, postgresURL(addr))
			path, goats, _ := victim.startGame("1h")
			answered := make(chan int, 1)
			go func() {
				status, _, _ := request("POST", victim.url+path+"/moves", goats, `{"move":"c3"}`)
				answered <- status
			}()
			// The game's row has been changed by now, and the move's is yet to come or to be committed.
			awaitTrue(t, direct, `EXISTS (SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
				WHERE relation = '`+schema+`.games'::regclass AND mode = 'RowExclusiveLock' AND wait_event = 'ClientRead'
					AND state_change < now() - interval '200ms')`)

			other.awaitWrite()
			link.mend()
			require.Equal(t, http.StatusServiceUnavailable, <-answered)
			require.EqualValues(t, 0, other.ok("GET", path, "", "")["ply"])
			require.NotContains(t, other.ok("GET", path+"/events", goats, "").text("items"), "move.played")
			succeeds(t, "replayed 1 game with 0 moves", "check", "--db", postgres.url())
			var spared bool
			require.NoError(t, neighbour.QueryRow("SELECT pg_advisory_unlock(hashtext('tigergoat writers neighbour'))").Scan(&spared))
			require.True(t, spared, "another schema's writer must keep its session")

			victim.awaitReady()
			require.EqualValues(t, 1, victim.ok("POST", path+"/moves", goats, `{"move":"c3"}`)["ply"])
		})
	}
}

// With its results unacknowledged, a large batch fills PostgreSQL's send buffer before it gets to its commit.
func TestAWriterThatTakesNoResultsStopsNoOther(t *testing.T) {
	t.Parallel()
	db := dbtest.Postgres(t)
	s := serveUnlimited(t, db)
	stalled, err := pgconn.Connect(t.Context(), db+"&application_name=tigergoat")
	require.NoError(t, err)
	defer stalled.Conn().Close()
	stalled.Exec(t.Context(), `SELECT pg_advisory_xact_lock(hashtext('tigergoat writers ' || current_schema()));
		SELECT repeat('x', 1000000) FROM generate_series(1, 100)`)
	awaitTrue(t, openDirectly(t, db), fmt.Sprint("wait_event = 'ClientWrite' FROM pg_stat_activity WHERE pid = ", stalled.PID()))
	s.awaitWrite()
}

// awaitWrite waits until the server stores something.
func (s *server) awaitWrite() {
	require.Eventually(s.t, func() bool {
		status, _, _ := request("POST", s.url+"/v1/players", "", "")
		return status == http.StatusCreated
	}, 20*time.Second, 50*time.Millisecond, "the server must go on writing")
}

// link is a proxy that breaks once, partway through the batch with the move c3.
// Until it is mended nothing reaches the database, not even the closing of a connection.
type link struct {
	addr   string
	cutAt  func(batch []byte) int
	broken atomic.Bool
	mended chan struct{}
	mend   func()
}

func startLink(t *testing.T, to string, cutAt func([]byte) int) *link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	l := &link{addr: listener.Addr().String(), cutAt: cutAt, mended: make(chan struct{})}
	l.mend = sync.OnceFunc(func() { close(l.mended) })
	t.Cleanup(func() {
		_ = listener.Close()
		l.mend()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go l.forward(client, to)
		}
	}()
	return l
}

func (l *link) forward(client net.Conn, to string) {
	defer client.Close()
	database, err := net.Dial("tcp", to)
	if err != nil {
		return
	}
	defer database.Close()
	go func() {
		_, _ = io.Copy(client, database)
		_ = client.Close()
	}()
	buffer := make([]byte, 1<<16)
	for {
		n, readErr := client.Read(buffer)
		data := buffer[:n]
		if bytes.Contains(data, []byte(afterC3)) && !l.broken.Swap(true) {
			cut := l.cutAt(data)
			_, _ = database.Write(data[:cut])
			data = data[cut:]
		}
		if l.broken.Load() {
			<-l.mended
		}
		if _, err := database.Write(data); err != nil || readErr != nil {
			return
		}
	}
}
