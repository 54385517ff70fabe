package main_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

const scriptAdminToken = "an-admin-token-for-the-test-scripts"

// TestScripts runs testdata/script. Each script has a config folder of its own, and a server of its own without
// rate limits, at $TIGERGOAT_URL, whose admin token is $ADMIN_TOKEN. Besides testscript's commands it has:
//
//	[!] api [-as TOKEN] METHOD PATH [JSON] [VAR=field.0.field ...]   a request, whose answer becomes stdout
//	exits CODE PROGRAM [ARG ...]                                     exec, with this exit code
//	keep VAR REGEXP                                                  the first group, or the match, in stdout
//	server stop | start                                              kill the server; start it again as it was
//	server another VAR                                               a second server, whose URL is kept
func TestScripts(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	require.NoError(t, os.Symlink(binary, filepath.Join(bin, "tigergoat")))
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			own := &scriptServer{t: env.T().(testing.TB)}
			own.db = dbtest.MigratedSQLite(own.t)
			own.start()
			env.Values[scriptServer{}] = own
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("GOGC", briefGOGC)
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
			env.Setenv("TIGERGOAT_URL", own.url)
			env.Setenv("ADMIN_TOKEN", scriptAdminToken)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"api": scriptAPI, "exits": scriptExits, "keep": scriptKeep, "server": scriptControlServer,
		},
	})
}

type scriptServer struct {
	*server
	t  testing.TB
	db string
}

func (s *scriptServer) start(flags ...string) {
	s.server = serveWithEnv(s.t, []string{"TIGERGOAT_RATE_LIMIT=0", "TIGERGOAT_ADMIN_TOKEN=" + scriptAdminToken}, s.db, flags...)
}

func scriptControlServer(ts *testscript.TestScript, _ bool, args []string) {
	own := ts.Value(scriptServer{}).(*scriptServer)
	switch {
	case len(args) == 1 && args[0] == "stop":
		own.kill()
	case len(args) == 1 && args[0] == "start":
		own.start("--addr", own.addr())
	case len(args) == 2 && args[0] == "another":
		ts.Setenv(args[1], serve(own.t, dbtest.MigratedSQLite(own.t)).url)
	default:
		ts.Fatalf("usage: server stop | start | another VAR")
	}
}

func scriptAPI(ts *testscript.TestScript, refused bool, args []string) {
	var token, body string
	if len(args) > 1 && args[0] == "-as" {
		token, args = args[1], args[2:]
	}
	if len(args) < 2 {
		ts.Fatalf("usage: api [-as TOKEN] METHOD PATH [JSON] [VAR=field ...]")
	}
	method, path, kept := args[0], args[1], args[2:]
	if len(kept) > 0 && strings.HasPrefix(kept[0], "{") {
		body, kept = kept[0], kept[1:]
	}
	status, text := ts.Value(scriptServer{}).(*scriptServer).raw(method, path, token, "", body)
	fmt.Fprintln(ts.Stdout(), text)
	if (status >= 400) != refused {
		ts.Fatalf("unexpected status %d", status)
	}
	for _, pair := range kept {
		name, field, _ := strings.Cut(pair, "=")
		var value any
		ts.Check(json.Unmarshal([]byte(text), &value))
		for step := range strings.SplitSeq(field, ".") {
			if value = member(value, step); value == nil {
				ts.Fatalf("the answer has no %s", field)
			}
		}
		ts.Setenv(name, fmt.Sprint(value))
	}
}

func member(value any, step string) any {
	switch value := value.(type) {
	case map[string]any:
		return value[step]
	case []any:
		if index, err := strconv.Atoi(step); err == nil && index < len(value) {
			return value[index]
		}
	}
	return nil
}

func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, not %s", code, args[0])
	}
}

func scriptKeep(ts *testscript.TestScript, _ bool, args []string) {
	found := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if found == nil {
		ts.Fatalf("no match for %s in stdout", args[1])
	}
	ts.Setenv(args[0], found[min(1, len(found)-1)])
}
