package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"runtime"
	"strings"
	"sync"

	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers"
	"github.com/tigergoat/tigergoat/workers/delivery"
)

const (
	maxRateLimit    = 1_000_000
	minSecretLength = 32
)

type serveCommand struct {
	databaseFlag
	Addr    string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	BaseURL string `placeholder:"URL" help:"The address at which players reach the server, for links, such as https://games.example.org."`

	RateLimit      int      `default:"50" placeholder:"N" help:"Requests a second for each player, or each address without a token. 0 turns off every rate limit and per-address cap, but not the caps on mail to one mailbox (default: ${default})."`
	TrustedProxy   []string `placeholder:"CIDR" help:"The address or network of a reverse proxy whose X-Forwarded-For and X-Forwarded-Proto are believed. Repeatable."`
	MetricsAddr    string   `placeholder:"HOST:PORT" help:"Where to serve Prometheus metrics, at /metrics (default: nowhere)."`
	CreditDowntime bool     `default:"true" help:"Give running clocks back the time lost in an outage. On unless you pass --credit-downtime=false."`

	WebhookAllow []string `placeholder:"CIDR" help:"A private, loopback or link-local address or network to which players' webhooks and push subscriptions may post. Repeatable."`
	SecretKey    string   `placeholder:"TEXT" help:"32 or more random characters that encrypt the database's webhook URLs, signing secrets, mail addresses and push subscriptions. Once given, it is needed at every start."`
	AdminToken   string   `placeholder:"TEXT" help:"32 or more random characters. Their bearer may ban players and rule on games, at /admin and /v1/admin (default: nobody)."`
	mailFlags

	Tables string `placeholder:"DIR" help:"A folder that solve has filled, for exact analysis and the perfect computer."`

	proxies, webhookNetworks []netip.Prefix
	mail                     *delivery.MailOptions
}

// Validate is called by the flag parser.
func (c *serveCommand) Validate() (err error) {
	if c.RateLimit < 0 || c.RateLimit > maxRateLimit {
		return fmt.Errorf("--rate-limit must be from 1 to %d requests a second, or 0 for no limit", maxRateLimit)
	}
	if c.proxies, err = parseNetworks("--trusted-proxy", c.TrustedProxy); err != nil {
		return err
	}
	if c.webhookNetworks, err = parseNetworks("--webhook-allow", c.WebhookAllow); err != nil {
		return err
	}
	if c.SecretKey != "" && len(c.SecretKey) < minSecretLength {
		return fmt.Errorf("--secret-key needs %d random characters or more; `openssl rand -base64 32` makes some", minSecretLength)
	}
	notInHeader := func(r rune) bool { return r <= ' ' || r > '~' }
	if c.AdminToken != "" && (len(c.AdminToken) < minSecretLength || strings.ContainsFunc(c.AdminToken, notInHeader)) {
		return fmt.Errorf("--admin-token needs %d random ASCII characters or more, without spaces; `openssl rand -base64 32` makes some", minSecretLength)
	}
	c.BaseURL = strings.TrimRight(c.BaseURL, "/")
	if c.mail, err = c.mailOptions(c.BaseURL); err != nil {
		return err
	}
	if c.BaseURL == "" {
		return nil
	}
	base, err := url.Parse(c.BaseURL)
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") || !strings.EqualFold(base.Scheme+"://"+base.Host, c.BaseURL) {
		return errors.New("--base-url must be a scheme and a host with nothing after them, such as https://games.example.org")
	}
	return nil
}

func (*serveCommand) Help() string {
	return `Examples:

  tigergoat serve
  tigergoat serve --db /var/lib/tigergoat/games.db --base-url https://games.example.org --trusted-proxy 127.0.0.1`
}

func (c *serveCommand) Run(ctx context.Context) (err error) {
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	listener, err := listen(ctx, "--addr", c.Addr)
	if err != nil {
		return err
	}
	storeOptions := models.Options{Log: log, CreditDowntime: c.CreditDowntime, SecretKey: c.SecretKey}
	apiOptions := handlers.Options{
		BaseURL: c.BaseURL, Log: log, RateLimit: c.RateLimit, TrustedProxies: c.proxies, AdminToken: c.AdminToken, SendsMail: c.mail != nil,
	}
	tables, err := openTables(c.Tables, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, tables.Close()) }()
	// Thinking gets half the cores, so that people's moves always find one free.
	apiOptions.Study = study.New(max(runtime.GOMAXPROCS(0)/2, 1), tables)
	var meter *metrics
	var metricsListener net.Listener
	if c.MetricsAddr != "" {
		if metricsListener, err = listen(ctx, "--metrics-addr", c.MetricsAddr); err != nil {
			return err
		}
		meter = newMetrics()
		storeOptions.OnCommit, apiOptions.OnRequest = meter.recordCommit, meter.recordRequest
	}
	store, err := models.Open(ctx, c.DB, storeOptions)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	local := localURL(listener)
	webhooks := delivery.NewWebhooks(store, delivery.WebhookOptions{
		BaseURL: cmp.Or(c.BaseURL, local), Version: version, Allow: c.webhookNetworks, EventJSON: handlers.EventJSON,
	})
	apiOptions.Webhooks = webhooks
	senders := webhooks.Senders()
	pusher := delivery.NewPusher(store, cmp.Or(c.BaseURL, local), c.webhookNetworks)
	apiOptions.Push, senders[models.PushFormat] = pusher, pusher

	// Workers run until the last request has been answered.
	working, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var background sync.WaitGroup
	defer background.Wait()
	defer stopWork()
	background.Go(func() {
		workers.Run(working, store, workers.Options{Log: log, Study: apiOptions.Study, Mail: c.mail, Senders: senders})
	})
	if meter != nil {
		meter.watch(working, store)
		log.Info("serving metrics", "url", localURL(metricsListener)+"/metrics")
		background.Go(func() {
			if err := serveHTTP(working, metricsListener, newHTTPServer(meter.handler(), log), log); err != nil {
				log.Error("metrics are no longer served", "error", err)
			}
		})
	}

	api := handlers.New(store, apiOptions)
	context.AfterFunc(ctx, api.Drain)
	server := newHTTPServer(api, log)
	api.LimitConnections(server)
	tuneMemory()
	fmt.Printf("Listening on %s, with the API explorer at /docs. Start a game:\n", local)
	fmt.Printf("  curl -s %s/v1/games -d '{\"variant\":\"bagh-chal\"}'\n", cmp.Or(c.BaseURL, local))
	return serveHTTP(ctx, listener, server, log)
}
