package handlers

import (
	"cmp"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
)

// observe gives a request its id, turns a panic into an error, answers errors and logs the outcome.
func (s *Server) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began, id := time.Now(), strconv.FormatUint(rand.Uint64()|1<<63, 36)
		c.Response().Header().Set(echo.HeaderXRequestID, id)
		// Clients count down by this header, so it is the time by which deadlines are judged.
		c.Response().Before(func() { c.Response().Header().Set("Date", s.store.Now().Format(http.TimeFormat)) })
		err := recovered(next, c)
		if err != nil {
			c.Error(err)
		}

		// The route's pattern stands in for the URL, which may hold a game's id or a stray secret.
		method, route := knownMethod(c.Request().Method), cmp.Or(c.Path(), "unknown")
		status, took, level := c.Response().Status, time.Since(began), slog.LevelInfo
		if s.options.OnRequest != nil {
			s.options.OnRequest(method, route, status, took)
		}
		attrs := append(make([]slog.Attr, 0, 6),
			slog.String("id", id), slog.String("method", method), slog.String("route", route),
			slog.Int("status", status), slog.Duration("took", took))
		if err != nil && status >= http.StatusInternalServerError {
			attrs, level = append(attrs, slog.Any("error", err)), slog.LevelError
		}
		s.options.Log.LogAttrs(c.Request().Context(), level, "request", attrs...)
		return nil
	}
}

// knownMethod keeps text that a client made up out of logs and metrics.
func knownMethod(method string) string {
	switch method {
	case http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions:
		return method
	}
	return "OTHER"
}

func recovered(handler echo.HandlerFunc, c echo.Context) (err error) {
	defer func() {
		if cause := recover(); cause == http.ErrAbortHandler { //nolint:errorlint // net/http compares it so
			panic(cause)
		} else if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return handler(c)
}

// allowAnyOrigin opens the API to pages on other sites, which is safe as there are no cookies.
// Echo's own middleware sends nothing without an Origin, so a cached answer could lack the headers.
func allowAnyOrigin(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request, header := c.Request(), c.Response().Header()
		header.Set(echo.HeaderAccessControlAllowOrigin, "*")
		header.Set(echo.HeaderAccessControlExposeHeaders, "Date, ETag, Location, Retry-After, X-Request-Id, Idempotent-Replayed")
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		if request.Method != http.MethodOptions || request.Header.Get(echo.HeaderAccessControlRequestMethod) == "" {
			return next(c)
		}
		header.Set(echo.HeaderAccessControlAllowMethods, "GET, POST, PUT, PATCH, DELETE")
		header.Set(echo.HeaderAccessControlAllowHeaders, "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, *")
		header.Set(echo.HeaderAccessControlMaxAge, "86400")
		return c.NoContent(http.StatusNoContent)
	}
}
