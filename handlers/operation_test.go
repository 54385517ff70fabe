package handlers_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/handlers"
)

func TestRequestsAreReportedWithoutTheClientsText(t *testing.T) {
	var reported []string
	h := parallel(t, withServer(func(o *handlers.Options) {
		o.OnRequest = func(method, route string, status int, _ time.Duration) {
			reported = append(reported, fmt.Sprintf("%s %s %d", method, route, status))
		}
	}))
	h.get("/v1/games/private", anonymous)
	h.get("/private", anonymous)
	h.do("private", "/v1/games", anonymous, "")
	assert.Equal(t, []string{"GET /v1/games/:id 404", "GET unknown 404", "OTHER /v1/games 405"}, reported)
	assert.NotContains(t, h.log.String(), "private")
}

func TestAPlayerDeletesThemselves(t *testing.T) {
	h := parallel(t)
	token := h.player("Goatherd").Token
	g := h.startGameBetween(token, anonymous, "")
	room := h.createGame(token, "")
	phone := decode[accessToken](h.post("/v1/me/tokens", token, "").is(201)).Token

	h.do(http.MethodDelete, "/v1/me", anonymous, "").problem(401, "unauthenticated")
	h.do(http.MethodDelete, "/v1/me", phone, "").problem(403, "insufficient-scope")
	h.do(http.MethodDelete, "/v1/me", token, "").is(204)

	h.get("/v1/me", token).is(401)
	h.get("/v1/me", phone).is(401)
	assert.Equal(t, "cancelled", h.get(room.path(""), anonymous).game().Status)
	left := h.get(g.path(""), g.tigers).ok().body
	assert.Contains(t, left, `{"reason":"resignation","winner":"tigers"}`)
	assert.NotContains(t, left, "Goatherd")
}
