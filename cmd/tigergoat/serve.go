package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers"
)

type serveCommand struct {
	databaseFlag
	Addr    string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	BaseURL string `placeholder:"URL" help:"The address at which players reach the server, for links, such as https://games.example.org."`
}

// Validate is called by the flag parser.
func (c *serveCommand) Validate() error {
	c.BaseURL = strings.TrimRight(c.BaseURL, "/")
	if c.BaseURL == "" {
		return nil
	}
	base, err := url.Parse(c.BaseURL)
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") || !strings.EqualFold(base.Scheme+"://"+base.Host, c.BaseURL) {
		return errors.New("--base-url must be a scheme and a host with nothing after them, such as https://games.example.org")
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context) (err error) {
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	listener, err := listen(ctx, "--addr", c.Addr)
	if err != nil {
		return err
	}
	store, err := models.Open(ctx, c.DB, models.Options{Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	// Workers run until the last request has been answered.
	working, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var crew sync.WaitGroup
	defer crew.Wait()
	defer stopWork()
	crew.Go(func() { workers.NewSweeper(store, log).Run(working) })

	api := handlers.New(store, handlers.Options{BaseURL: c.BaseURL, Log: log})
	context.AfterFunc(ctx, api.Drain)
	local := localURL(listener)
	fmt.Printf("Listening on %s, with the API explorer at /docs. Start a game:\n", local)
	fmt.Printf("  curl -s %s/v1/games -d '{\"variant\":\"bagh-chal\"}'\n", cmp.Or(c.BaseURL, local))
	return serveHTTP(ctx, listener, api, log)
}
