package main_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

func TestTheAdminTokenComesFromAFlagOrAVariableAndIsNeverPrinted(t *testing.T) {
	t.Parallel()
	token := strings.Repeat("k3+/", 8)
	for s, want := range map[*server]int{
		serve(t, dbtest.MigratedSQLite(t), "--admin-token", token):                            200,
		serveWithEnv(t, []string{"TIGERGOAT_ADMIN_TOKEN=" + token}, dbtest.MigratedSQLite(t)): 200,
		serve(t, dbtest.MigratedSQLite(t)):                                                    404,
	} {
		status, _ := s.raw("GET", "/v1/admin/stats", token, "", "")
		assert.Equal(t, want, status)
		s.kill()
		assert.NotContains(t, s.banner+s.log.String(), token)
	}
	for _, bad := range []string{token[:31], token + " x", token + "é"} {
		output, status := run(t, "serve", "--addr", "127.0.0.1:0", "--admin-token", bad)
		assert.NotZero(t, status)
		assert.Contains(t, output, "--admin-token needs 32")
		assert.NotContains(t, output, token[:31])
	}
}
