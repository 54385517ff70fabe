// Package workers runs the background work on a schedule. It is the server's own package, not an offered API.
package workers

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/delivery"
)

// Options adjust the workers.
type Options struct {
	Log     *slog.Logger
	Study   *study.Study // nil if the computer doesn't play
	Senders map[models.Format]delivery.Sender
	Mail    *delivery.MailOptions // nil if the server sends none
}

const (
	dispatchInterval  = 100 * time.Millisecond
	authMailInterval  = 250 * time.Millisecond
	fanOutInterval    = 5 * time.Second
	cleanUpInterval   = time.Minute
	reconnectInterval = 250 * time.Millisecond
)

// Run does all the background work until the context ends.
func Run(ctx context.Context, store *models.Store, options Options) {
	var running sync.WaitGroup
	start := func(name string, interval time.Duration, work func(context.Context) error) {
		running.Go(func() { every(ctx, interval, work, logChanges(options.Log, name)) })
	}
	running.Go(func() {
		report := logChanges(options.Log, "listener")
		every(ctx, reconnectInterval, func(ctx context.Context) error { return store.Listen(ctx, func() { report(nil) }) }, report)
	})
	start("heartbeat", models.BeatInterval, store.Beat)
	start("sweeper", sweepInterval, NewSweeper(store, options.Log).Sweep)
	start("director", directInterval, NewDirector(store, options.Log).Direct)
	start("fan-out", fanOutInterval, store.ResumeFanOuts)
	start("clean-up", cleanUpInterval, store.CleanUp)
	if options.Study != nil {
		start("computer", computerInterval, NewComputer(store, options.Study, options.Log).Play)
	}
	senders := map[models.Format]delivery.Sender{}
	maps.Copy(senders, options.Senders)
	if options.Mail != nil {
		mailer := delivery.NewMailer(store, options.Log, *options.Mail)
		senders[models.MailFormat] = mailer
		start("mailer", authMailInterval, mailer.SendAuthMails)
	}
	courier := delivery.NewCourier(store, options.Log, senders)
	start("courier", dispatchInterval, courier.Dispatch)
	running.Wait()
	courier.Wait()
}

// every calls work at once, then at each interval until the context ends.
func every(ctx context.Context, interval time.Duration, work func(context.Context) error, report func(error)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		err := work(ctx)
		if ctx.Err() != nil {
			return
		}
		report(err)
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// logChanges logs when a worker begins to fail and when it recovers, not each failure between.
func logChanges(log *slog.Logger, worker string) (report func(error)) {
	failing := false
	return func(err error) {
		switch {
		case err != nil && !failing:
			log.Warn("failing", "worker", worker, "error", err)
		case err == nil && failing:
			log.Info("working again", "worker", worker)
		}
		failing = err != nil
	}
}
