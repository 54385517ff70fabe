package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

const (
	keepAliveInterval = 15 * time.Second // well within the minute after which proxies give up
	reconnectDelay    = 2 * time.Second
	stallTimeout      = 10 * time.Second // shorter than a shutdown's grace, so a stalled client can't use that up
)

var errClientGone = errors.New("the client hung up or stopped reading")

// StreamMyEvents sends the caller's own log as server-sent events.
func (s *Server) StreamMyEvents(c echo.Context, params api.StreamMyEventsParams) error {
	log, err := s.store.PlayerLog(c.Request().Context(), callerOf(c), resumeAfter(params.LastEventID, params.After))
	if err != nil {
		return err
	}
	return s.streamEvents(c, log)
}

// StreamGameEvents sends a game's log as server-sent events.
func (s *Server) StreamGameEvents(c echo.Context, id api.GameID, params api.StreamGameEventsParams) error {
	log, err := s.store.GameLog(c.Request().Context(), id, callerOf(c), resumeAfter(params.LastEventID, params.After))
	if err != nil {
		return err
	}
	return s.streamEvents(c, log)
}

// resumeAfter prefers the header, since an EventSource reconnects to the URL with which it began.
func resumeAfter(lastEventID, after *string) string {
	return cmp.Or(valueOr(lastEventID, ""), valueOr(after, ""))
}

func (s *Server) streamEvents(c echo.Context, log *models.EventLog) error {
	release, err := s.limits.AcquireWaiter(middleware.Client(c))
	if err != nil {
		return err
	}
	defer release()

	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	ctx, cancel := context.WithCancel(c.Request().Context())
	defer cancel()
	if ctx.Value(wasHead{}) != nil {
		return c.NoContent(http.StatusOK)
	}
	defer context.AfterFunc(s.draining, cancel)()

	middleware.DropIfStalled(c, stallTimeout)
	if c.Path() == "/v1/me/stream" {
		leave := s.store.StayOnline(ctx, callerOf(c))
		defer leave()
	}

	// The opening id lets a client that began at "now" resume without a gap, even before its first event.
	err = push(c, fmt.Appendf(nil, "retry: %d\nid: %s\n\n", reconnectDelay.Milliseconds(), log.LastID()))
	if err == nil {
		err = log.Follow(ctx, keepAliveInterval, func(events []models.Event) error {
			if err := pushEvents(c, events); err != nil {
				return err
			}
			return s.pace(c, len(events)/eventsPerRead) // a backlog is paced; events sent as they happen are free
		})
	}
	// The status has gone out, so all that is left to do with a failure is to log it. The client will reconnect.
	if ctx.Err() == nil && !errors.Is(err, errClientGone) && !middleware.ShutsOut(err) {
		s.options.Log.Error("a stream broke off", "id", middleware.RequestID(c), "error", err)
	}
	return nil
}

func pushEvents(c echo.Context, events []models.Event) error {
	if len(events) == 0 {
		return push(c, []byte(": keep-alive\n\n"))
	}
	var text []byte
	for _, e := range events {
		line, err := encode(http.StatusOK, EventJSON(e))
		if err != nil {
			return err
		}
		text = fmt.Appendf(text, "id: %s\ndata: %s\n", e.ID, line.Body) // the body ends its own line
	}
	return push(c, text)
}

// push sends text at once, and gives up on a client that doesn't take it.
func push(c echo.Context, text []byte) error {
	// Echo's own Flush hides errors.
	connection := http.NewResponseController(c.Response().Writer)
	_ = connection.SetWriteDeadline(time.Now().Add(stallTimeout)) // fails only for a writer that can't stall
	if _, err := c.Response().Write(text); err != nil || connection.Flush() != nil {
		return errClientGone
	}
	extendWriteDeadline(c, keepAliveInterval)
	return nil
}
