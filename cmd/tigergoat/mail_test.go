package main_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers/delivery/mailtest"
)

func TestMailFlagsAreCheckedAtTheStart(t *testing.T) {
	t.Parallel()
	const relay = "--smtp-url=smtp://me:hunter2@127.0.0.1:1"
	for complaint, flags := range map[string][]string{
		"needs --mail-from": {relay, "--base-url=https://games.example.org"},
		"needs --base-url":  {relay, "--mail-from=games@example.org"},
		"needs --smtp-url":  {"--mail-from=games@example.org"},
		"--base-url: idna":  {relay, "--mail-from=games@example.org", "--base-url=https://aא.example"},
		"percent-encode":    {"--smtp-url=smtp://me:hunter2/@127.0.0.1:1"},
	} {
		output, status := run(t, append([]string{"serve", "--addr=127.0.0.1:0"}, flags...)...)
		assert.NotZero(t, status)
		assert.Contains(t, output, complaint)
		assert.NotContains(t, output, "hunter2")
	}
}

func TestTheServerSendsMail(t *testing.T) {
	t.Parallel()
	relay := mailtest.Start(t, mailtest.Options{User: "me", Password: "hunter2"})
	s := serveWithEnv(t, []string{"TIGERGOAT_SMTP_URL=smtp://me:hunter2@" + relay.Addr}, dbtest.MigratedSQLite(t),
		"--mail-from=Tigers and Goats <games@bücher.example>", "--base-url=https://bücher.example")
	next := func() (mail mailtest.Mail) {
		select {
		case mail = <-relay.Inbox:
			t.Logf("%v\n%s", mail.Header, mail.Body)
		case <-time.After(30 * time.Second):
			require.Fail(t, "no mail came")
		}
		return mail
	}
	const address = `{"email":"asha@example.org"}`
	path, goats, tigers := s.startGame("3d")
	s.ok("PUT", "/v1/me/email", tigers, address)
	s.ok("POST", "/v1/email/confirm", "", `{"code":"`+next().Codes("/confirm")[0]+`"}`)
	s.ok("POST", path+"/moves", goats, `{"move":"c3"}`)
	assert.Contains(t, next().Subject, "Your turn")

	status, _, _ := request("POST", s.url+"/v1/sign-ins", "", address) // the answer has no body to decode
	require.Equal(t, http.StatusAccepted, status)
	back := s.ok("POST", "/v1/sign-ins/redeem", "", `{"code":"`+next().Codes("/sign-in")[0]+`"}`)
	s.ok("POST", path+"/moves", back.text("token"), `{"move":"a1-a2"}`)

	s.kill()
	assert.NotRegexp(t, "hunter2|asha@", s.banner+s.log.String())
}
