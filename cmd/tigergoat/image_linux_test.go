package main_test

import (
	"encoding/pem"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var testImage = flag.Bool("image", false, "assemble the Dockerfile's image in a folder and run it; needs root or user namespaces")

func TestTheImagePlaysAGameFromAnEmptyRoot(t *testing.T) {
	if !*testImage {
		t.Skip("pass -image to run this test")
	}
	t.Parallel()
	im := assembleImage(t)
	require.NotZero(t, im.uid, "the user must not be root")
	require.Len(t, im.ports, 1)
	require.Contains(t, im.env, "TIGERGOAT_ADDR=:"+im.ports[0], "the exposed port must be the one that is served")
	require.Len(t, im.volumes, 1)
	receiver, received := im.trustedReceiver()
	launch := func() *server {
		command := im.command()
		command.Env = append(command.Env, "TIGERGOAT_ADDR=127.0.0.1:0", "TIGERGOAT_WEBHOOK_ALLOW=127.0.0.1")
		return start(t, command)
	}

	s := launch()
	path, goats, tigers := s.startGame("1d")
	s.ok("POST", "/v1/me/webhooks", tigers, `{"url":"`+receiver+`"}`)
	s.ok("POST", path+"/moves", goats, `{"move":"b1"}`)
	select {
	case <-received:
	case <-time.After(20 * time.Second):
		require.Fail(t, "no webhook came over TLS")
	}
	require.NoError(t, s.Process.Signal(syscall.SIGTERM))
	require.NoError(t, s.Wait(), &s.log)

	// The game lies in the volume, and goes on after a restart.
	stored, err := os.Stat(filepath.Join(im.root, im.volumes[0], "tigergoat.db"))
	require.NoError(t, err)
	require.NotZero(t, stored.Sys().(*syscall.Stat_t).Uid, "the server ran as root")
	s = launch()
	s.ok("POST", path+"/moves", tigers, `{"move":"a1xc1"}`)
	require.Equal(t, "finished", s.ok("POST", path+"/resign", goats, "")["status"])

	for _, args := range [][]string{{"backup", "backup.db"}, {"check", "--db", "backup.db"}} {
		output, err := im.command(args...).CombinedOutput()
		require.NoError(t, err, string(output))
	}
}

// trustedReceiver starts a TLS server and adds its certificate to the image's, wherever the Dockerfile put those.
// So a request arrives only if the program finds them there.
func (im *image) trustedReceiver() (url string, received <-chan struct{}) {
	requests := make(chan struct{}, 100)
	receiver := httptest.NewTLSServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests <- struct{}{} }))
	im.t.Cleanup(receiver.Close)

	var bundle string
	require.NoError(im.t, filepath.WalkDir(im.root, func(path string, _ os.DirEntry, err error) error {
		if filepath.Ext(path) == ".crt" {
			bundle = path
		}
		return err
	}))
	authorities, err := os.ReadFile(bundle)
	require.NoError(im.t, err, "the image has no certificates")
	require.Greater(im.t, strings.Count(string(authorities), "BEGIN CERTIFICATE"), 50)
	own := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: receiver.Certificate().Raw})
	require.NoError(im.t, os.WriteFile(bundle, append(own, authorities...), 0o644))
	return receiver.URL, requests
}
