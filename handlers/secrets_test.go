package handlers_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// storedBytes returns the database's file together with its journals.
func (h *harness) storedBytes() string {
	h.t.Helper()
	files, err := filepath.Glob(h.database + "*")
	require.NoError(h.t, err)
	var all []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(h.t, err)
		all = append(all, data...)
	}
	return string(all)
}

func TestNoSecretIsStoredOrLogged(t *testing.T) {
	h := parallel(t, onSQLite)
	room := h.post("/v1/games", anonymous, someGame, withKey(longKey+"-create")).game()
	joined := h.post(room.path("/join"), anonymous, object("invite", room.InviteURL), withKey(longKey+"-join")).game()
	phone := decode[accessToken](h.post("/v1/me/tokens", room.Token, "", withKey(longKey)).is(201))
	h.get(room.path("?token="+phone.Token), anonymous).problem(400, "malformed-request")
	h.get("/v1/"+room.Invite, anonymous).problem(404, "not-found")
	h.get("/v1/me", joined.Token+"x").problem(401, "unauthenticated")

	running := h.storedBytes()
	h.restart()
	for place, content := range map[string]struct{ text, proof string }{
		"the running database":   {running, room.ID},
		"the restarted database": {h.storedBytes(), room.ID},
		"the log":                {h.log.String(), "/v1/me/tokens"},
	} {
		require.True(t, strings.Contains(content.text, content.proof), "%s lacks what it should hold", place)
		for name, secret := range map[string]string{
			"creator's token": room.Token, "joiner's token": joined.Token, "further token": phone.Token,
			"invite": room.Invite, "idempotency key": longKey,
		} {
			assert.False(t, strings.Contains(content.text, secret), "%s holds the %s", place, name)
		}
	}
}
