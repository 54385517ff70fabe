package main_test

import (
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // for connect
	"github.com/stretchr/testify/require"
)

// ownPostgres is a PostgreSQL that belongs to one test, which may therefore stop it.
type ownPostgres struct {
	t           *testing.T
	bin, folder string
	port        int
	owner       *syscall.Credential // nil for the test's own user
}

func startOwnPostgres(t *testing.T) *ownPostgres {
	p := newOwnPostgres(t)
	require.NoError(t, p.run("initdb", "--username=tigergoat", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"))
	p.start()
	return p
}

// newOwnPostgres reserves a folder and a port.
func newOwnPostgres(t *testing.T) *ownPostgres {
	bin := os.Getenv("TIGERGOAT_TEST_POSTGRES_BIN")
	if bin == "" {
		t.Skip("set TIGERGOAT_TEST_POSTGRES_BIN to the folder that holds initdb and pg_ctl")
	}
	p := &ownPostgres{t: t, bin: bin, folder: t.TempDir(), port: freePort(t)}
	if os.Geteuid() == 0 {
		p.handOver()
	}
	t.Cleanup(func() { _ = p.crash() }) // fails if the test left it stopped
	return p
}

// firstOwnPort is below the ports that the system hands out, so no other test's server takes one while its PostgreSQL is down.
const firstOwnPort = 10000

var portsTried atomic.Int32

func freePort(t *testing.T) int {
	// Test runs that overlap start far apart.
	first := firstOwnPort + os.Getpid()%100*100
	for {
		port := first + int(portsTried.Add(1))
		free, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
		if !errors.Is(err, syscall.EADDRINUSE) {
			require.NoError(t, err)
			require.NoError(t, free.Close())
			return port
		}
	}
}

// handOver gives the folder to the postgres user, as PostgreSQL refuses to run as root.
func (p *ownPostgres) handOver() {
	account, err := user.Lookup("postgres")
	require.NoError(p.t, err)
	uid, err := strconv.Atoi(account.Uid)
	require.NoError(p.t, err)
	gid, err := strconv.Atoi(account.Gid)
	require.NoError(p.t, err)
	p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	require.NoError(p.t, os.Chown(p.folder, uid, gid))
	require.NoError(p.t, os.Chmod(filepath.Dir(p.folder), 0o711))
}

func (p *ownPostgres) run(program string, args ...string) error {
	command := exec.Command(filepath.Join(p.bin, program), args...)
	command.Dir, command.Env = p.folder, append(os.Environ(), "PGDATA="+filepath.Join(p.folder, "data"))
	command.SysProcAttr = &syscall.SysProcAttr{Credential: p.owner}
	if output, err := command.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(p.folder, "log"))
		return fmt.Errorf("%s: %w\n%s%s", program, err, output, log)
	}
	return nil
}

func (p *ownPostgres) start() {
	settings := fmt.Sprintf("-h 127.0.0.1 -p %d -c unix_socket_directories=", p.port)
	require.NoError(p.t, p.run("pg_ctl", "start", "--wait", "--log=log", "-o", settings))
}

// crash stops without a checkpoint, so the next start has to replay the log.
func (p *ownPostgres) crash() error { return p.run("pg_ctl", "stop", "--wait", "--mode=immediate") }

// follow replaces any data with a primary's, and starts as its standby.
// The standby is synchronous, so a failover loses no acknowledged commit.
func (p *ownPostgres) follow(primary *ownPostgres) {
	require.NoError(p.t, os.RemoveAll(filepath.Join(p.folder, "data")))
	require.NoError(p.t, p.run("pg_basebackup", "--dbname="+primary.url(), "--pgdata=data", "--write-recovery-conf", "--checkpoint=fast", "--no-sync"))
	p.start()
	direct := primary.connect()
	execute(p.t, direct, "ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()")
	awaitTrue(p.t, direct, "EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')")
}

// startAsStandby starts read-only, following nobody.
func (p *ownPostgres) startAsStandby() {
	require.NoError(p.t, os.WriteFile(filepath.Join(p.folder, "data", "standby.signal"), nil, 0o644))
	p.start()
}

func (p *ownPostgres) promote() { require.NoError(p.t, p.run("pg_ctl", "promote", "--wait")) }

// startPgBouncer puts a PgBouncer with default settings, and so in session mode, in front of every database.
func (p *ownPostgres) startPgBouncer(t *testing.T) (addr string) {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			t.Skip("needs pgbouncer")
		}
	}
	port := freePort(t)
	for name, text := range map[string]string{
		"users.txt": `"tigergoat" ""` + "\n",
		"pgbouncer.ini": fmt.Sprintf(`[databases]
* = host=127.0.0.1 port=%d
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = trust
auth_file = users.txt
`, p.port, port),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(p.folder, name), []byte(text), 0o644))
	}
	command := exec.Command(program, "pgbouncer.ini")
	command.Dir, command.SysProcAttr = p.folder, &syscall.SysProcAttr{Credential: p.owner}
	require.NoError(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	addr = fmt.Sprintf("127.0.0.1:%d", port)
	direct := openDirectly(t, postgresURL(addr))
	awaitTrue(t, direct, "true")
	require.NoError(t, direct.Close())
	return addr
}

func (p *ownPostgres) addr() string { return fmt.Sprintf("127.0.0.1:%d", p.port) }

func (p *ownPostgres) url() string { return postgresURL(p.addr()) }

func postgresURL(addrs ...string) string {
	return "postgres://tigergoat@" + strings.Join(addrs, ",") + "/postgres?sslmode=disable"
}

func (p *ownPostgres) connect() *sql.DB { return openDirectly(p.t, p.url()) }

func execute(t *testing.T, direct *sql.DB, statements ...string) {
	t.Helper()
	for _, statement := range statements {
		_, err := direct.Exec(statement)
		require.NoError(t, err, statement)
	}
}

func awaitTrue(t *testing.T, direct *sql.DB, condition string) {
	t.Helper()
	require.Eventually(t, func() (holds bool) {
		return direct.QueryRow("SELECT "+condition).Scan(&holds) == nil && holds
	}, 20*time.Second, 20*time.Millisecond, condition)
}
