package main_test

import (
	"context"
	"fmt"
	"net"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

// So little is sent here that none of the server's writes blocks, and only the kernel can notice the stall.
func TestAStreamReaderThatStallsIsDropped(t *testing.T) {
	t.Parallel()
	s := serve(t, dbtest.MigratedSQLite(t))
	token := s.ok("POST", "/v1/players", "", "").text("token")
	for range 30 {
		room := s.ok("POST", "/v1/games", token, `{"variant":"bagh-chal"}`)
		s.ok("POST", "/v1/games/"+room.text("id")+"/leave", token, "")
	}
	smallBuffer := net.Dialer{ControlContext: func(_ context.Context, _, _ string, raw syscall.RawConn) error {
		return raw.Control(func(fd uintptr) {
			require.NoError(t, syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, 1))
		})
	}}
	conn, err := smallBuffer.DialContext(t.Context(), "tcp", s.addr())
	require.NoError(t, err)
	defer conn.Close()
	_, err = fmt.Fprintf(conn, "GET /v1/me/stream HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n", token)
	require.NoError(t, err)

	// Reading would end the stall, but a write also fails once the server has hung up.
	require.Eventually(t, func() bool {
		_, err := conn.Write([]byte("\n"))
		return err != nil
	}, 25*time.Second, 100*time.Millisecond)
}
