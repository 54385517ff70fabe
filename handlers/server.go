// Package handlers is the HTTP API: each handler reads a request, calls the store and answers.
// The routes come from openapi.yaml. It is the server's own package, not an offered API.
package handlers

import (
	"cmp"
	"context"
	"log/slog"
	"math"
	"net/http"
	"net/netip"
	"runtime"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/limit"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// Options adjust a Server. The zero value is usable.
type Options struct {
	BaseURL string       // where users reach the server, without a final slash; if empty, links follow the request
	Log     *slog.Logger // silent if nil
	Study   *study.Study // one of its own, with one thread, if nil

	RateLimit      int            // requests a second; 0 turns off every rate limit and per-address cap
	TrustedProxies []netip.Prefix // whose X-Forwarded-For and X-Forwarded-Proto are believed

	AdminToken string // opens the admin routes, which are 404 without it

	Webhooks  WebhookSender // without it, none can be created or tested
	Push      PushSender    // without it, no browser can subscribe
	SendsMail bool          // without it, the mail routes say that they are off

	// OnRequest, if set, is called after each response. The method and the route come from small fixed sets.
	OnRequest func(method, route string, status int, took time.Duration)
}

// Server answers the API's requests.
type Server struct {
	store       *models.Store
	options     Options
	router      *echo.Echo
	limits      *limit.Limits
	jobs        *limit.Queue // pictures and replays
	costlyReads *limit.Queue
	reviews     *lru.Cache[string, api.Review] // by game

	draining context.Context // ends when waiters must go
	drain    context.CancelFunc
}

// New returns the API over a store.
func New(store *models.Store, options Options) *Server {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.Study = cmp.Or(options.Study, study.New(1, nil))
	s := &Server{store: store, options: options, router: echo.New(), limits: limit.New(options.RateLimit, store.Now)}
	s.reviews, _ = lru.New[string, api.Review](rememberedReviews) // fails only for a size below 1
	s.jobs = limit.NewQueue(max(1, runtime.GOMAXPROCS(0)/2))      // the other half of the processors is for games
	s.costlyReads = limit.NewQueue(math.MaxInt32)                 // no client waits for another
	s.draining, s.drain = context.WithCancel(context.Background())
	s.router.HTTPErrorHandler = middleware.HandleError
	s.router.Use(
		middleware.Log(options.Log, store.Now, options.OnRequest),
		middleware.CORS,
		middleware.Admit(middleware.Admission{
			Store: store, Limits: s.limits, Proxies: options.TrustedProxies, Unlimited: isPageFile, AdminToken: options.AdminToken,
		}),
		pageForWrongAddress,
	)
	api.RegisterHandlers(s.router, s)
	s.routePages()
	return s
}

// wasHead marks the context of a HEAD request, which is routed as a GET.
type wasHead struct{}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodHead {
		// net/http keeps the original request, and so still leaves out the body.
		r = r.Clone(context.WithValue(r.Context(), wasHead{}, true))
		r.Method = http.MethodGet
	}
	if strings.HasPrefix(r.URL.Path, "/v1/") {
		r.URL.Path = strings.TrimSuffix(r.URL.Path, "/")
	}
	if strings.Contains(r.Header.Get("Range"), ",") {
		r.Header.Del("Range") // thousands of ranges cost far more than the whole file
	}
	s.router.ServeHTTP(w, r)
}

// LimitConnections installs the limits that apply to connections. Call it before the HTTP server starts.
func (s *Server) LimitConnections(server *http.Server) {
	middleware.LimitConnections(server, s.limits, s.options.TrustedProxies)
}

// Drain answers those who are waiting, and lets nobody wait from now on. It is the first step of a shutdown.
func (s *Server) Drain() { s.drain() }

func (s *Server) baseURL(c echo.Context) string {
	if s.options.BaseURL != "" {
		return s.options.BaseURL
	}
	return middleware.Proxies(s.options.TrustedProxies).Scheme(c.Request()) + "://" + c.Request().Host
}
