// Package workers does what time drives. It is the server's own package, not an offered API.
package workers

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/models"
)

// Options adjust the workers.
type Options struct {
	Log     *slog.Logger
	Study   *study.Study // nil if the computer doesn't play
	Senders map[models.Format]Sender
	Mail    *MailOptions // nil if the server sends none
}

const (
	cleanUpInterval   = time.Minute
	reconnectInterval = 250 * time.Millisecond
)

// Run does all the background work until the context ends.
func Run(ctx context.Context, store *models.Store, options Options) {
	var crew sync.WaitGroup
	start := func(name string, interval time.Duration, work func(context.Context) error) {
		crew.Go(func() { every(ctx, interval, options.Log.With("worker", name), work) })
	}
	start("heartbeat", models.BeatInterval, store.Beat)
	start("listener", reconnectInterval, store.HearPeers)
	start("sweeper", sweepInterval, NewSweeper(store, options.Log).Sweep)
	start("clean-up", cleanUpInterval, store.CleanUp)
	if options.Study != nil {
		start("computer", computerInterval, NewComputer(store, options.Study, options.Log).Play)
	}
	senders := map[models.Format]Sender{}
	maps.Copy(senders, options.Senders)
	if options.Mail != nil {
		mailer := NewMailer(store, options.Log, *options.Mail)
		senders[models.MailFormat] = mailer
		start("mailer", letterInterval, mailer.SendLetters)
	}
	courier := NewCourier(store, options.Log, senders)
	start("courier", dispatchInterval, courier.Dispatch)
	crew.Wait()
	courier.Wait()
}

// every calls work at once, then at each interval until the context ends.
// It logs when the work begins to fail and when it recovers, not each failure between.
func every(ctx context.Context, interval time.Duration, log *slog.Logger, work func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	failing := false
	for {
		err := work(ctx)
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			log.Warn("failing", "error", err)
		case err == nil && failing:
			log.Info("working again")
		}
		failing = err != nil
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}
