package main_test

import (
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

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
	bin := os.Getenv("TIGERGOAT_TEST_POSTGRES_BIN")
	if bin == "" {
		t.Skip("set TIGERGOAT_TEST_POSTGRES_BIN to the folder that holds initdb and pg_ctl")
	}
	p := &ownPostgres{t: t, bin: bin, folder: t.TempDir()}
	if os.Geteuid() == 0 {
		p.handOver()
	}
	require.NoError(t, p.run("initdb", "--username=tigergoat", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"))

	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	p.port = free.Addr().(*net.TCPAddr).Port
	require.NoError(t, free.Close())
	t.Cleanup(func() { _ = p.crash() }) // fails if the test left it stopped
	p.start()
	return p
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

func (p *ownPostgres) url() string {
	return fmt.Sprintf("postgres://tigergoat@127.0.0.1:%d/postgres?sslmode=disable", p.port)
}

func (p *ownPostgres) connect() *sql.DB {
	direct, err := sql.Open("pgx", p.url())
	require.NoError(p.t, err)
	p.t.Cleanup(func() { _ = direct.Close() })
	return direct
}
