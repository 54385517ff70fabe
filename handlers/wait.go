package handlers

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

const defaultWaitSeconds = 30

// WriteTimeout is how long a client may take to accept an answer.
const WriteTimeout = 30 * time.Second

// HoldsRequests reports whether a route is a long poll or a stream, whose duration says nothing of the server's speed.
func HoldsRequests(route string) bool {
	return strings.HasSuffix(route, "/wait") || strings.HasSuffix(route, "/stream")
}

// WaitForGame holds the request until the game has changed, or it is the caller's turn.
func (s *Server) WaitForGame(c echo.Context, id api.GameID, params api.WaitForGameParams) error {
	release, err := s.limits.AcquireWaiter(middleware.Client(c))
	if err != nil {
		return err
	}
	defer release()

	timeout := time.Duration(valueOr(params.Seconds, defaultWaitSeconds)) * time.Second
	ctx, cancel := context.WithTimeout(c.Request().Context(), timeout)
	defer cancel()
	defer context.AfterFunc(s.draining, cancel)()
	extendWriteDeadline(c, timeout)

	viewer := s.viewer(c, callerOf(c))
	game, err := s.store.Wait(ctx, id, viewer.caller, waitCondition(viewer.playerID(), params.AfterVersion))
	if err != nil {
		return err
	}
	answer, err := viewer.reply(http.StatusOK, game)()
	if err != nil {
		return err
	}
	return s.sendGame(c, answer)
}

func waitCondition(player string, afterVersion *int) func(*models.Game) bool {
	firstSeen := 0
	return func(g *models.Game) bool {
		if afterVersion != nil {
			return g.Version > *afterVersion
		}
		if firstSeen == 0 {
			firstSeen = g.Version
		}
		if seat, plays := g.SeatOf(player); plays {
			return g.Over() || g.ToMove(seat)
		}
		return g.Over() || g.Version > firstSeen
	}
}

// extendWriteDeadline keeps the server's write timeout from cutting off an answer that is meant to take a while.
func extendWriteDeadline(c echo.Context, by time.Duration) {
	// This fails only for a writer without deadlines, which needs no extension.
	_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Now().Add(by + WriteTimeout))
}
