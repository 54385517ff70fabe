// Package delivery sends what the store has queued: the courier empties the outbox through a sender for each format.
// It is the server's own package, not an offered API.
package delivery

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/outbox"
)

const (
	sendTimeout = 15 * time.Second // well within outbox.LeaseTime
	// batchSize is how many events a channel is sent before other channels get their share.
	batchSize    = 100
	slowResponse = 2 * time.Second
	// concurrency limits the batches in flight to healthy channels, and separately those to failing or slow ones,
	// so that a receiver known to be bad cannot delay the good ones.
	concurrency = 512
	maxWait     = 24 * time.Hour
)

// retryDelays is the schedule that Standard Webhooks suggests.
var retryDelays = []time.Duration{
	5 * time.Second, 5 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

const (
	// maxThrottling is how long a receiver may do nothing but throttle before it is disabled: the sum of retryDelays.
	maxThrottling = 76 * time.Hour
	// A receiver that throttles without saying for how long gets a pause that doubles between these bounds.
	// The first is the time in which ntfy allows another request.
	minThrottlePause = 5 * time.Second
	maxThrottlePause = 30 * time.Minute
	// refusalPause keeps a run of refused events within the chat services' rates.
	refusalPause = time.Second
)

// Courier empties the outbox: each channel's events in order, at least once.
type Courier struct {
	store   *models.Store
	log     *slog.Logger
	senders map[models.Format]Sender

	batches  sync.WaitGroup
	mu       sync.Mutex
	sending  map[string]bool // by channel
	inFlight map[outbox.Lane]int
}

// NewCourier returns a courier of the store. Events for a format without a sender are dropped.
func NewCourier(store *models.Store, log *slog.Logger, senders map[models.Format]Sender) *Courier {
	return &Courier{store: store, log: log, senders: senders, sending: map[string]bool{}, inFlight: map[outbox.Lane]int{}}
}

// Dispatch starts sending to the channels that are due, and doesn't wait for them.
func (c *Courier) Dispatch(ctx context.Context) error {
	_, err := c.dispatch(ctx)
	return err
}

// Wait returns when all that Dispatch started has ended.
func (c *Courier) Wait() { c.batches.Wait() }

// Deliver sends all that is due now, and waits for it. Tests use it to drive a courier step by step.
func (c *Courier) Deliver(ctx context.Context) error {
	for {
		started, err := c.dispatch(ctx)
		if failure := errors.Join(err, started.wait()); failure != nil || started.count == 0 {
			return failure
		}
	}
}

// round is the batches that one dispatch started.
type round struct {
	count   int
	results chan error
}

func (r round) wait() (err error) {
	for range r.count {
		err = errors.Join(err, <-r.results)
	}
	return err
}

func (c *Courier) dispatch(ctx context.Context) (round, error) {
	healthy, healthyErr := c.store.DueToSend(ctx, outbox.Healthy, concurrency)
	degraded, degradedErr := c.store.DueToSend(ctx, outbox.Degraded, concurrency)
	started := round{results: make(chan error, len(healthy)+len(degraded))}
	for i, id := range append(healthy, degraded...) {
		lane := outbox.Healthy
		if i >= len(healthy) {
			lane = outbox.Degraded
		}
		if !c.acquire(id, lane) {
			continue
		}
		started.count++
		c.batches.Go(func() {
			err := c.sendBatch(ctx, id)
			if errors.Is(err, outbox.ErrLeaseLost) || ctx.Err() != nil {
				err = nil
			} else if err != nil && refusal.CodeOf(err) != refusal.Unavailable { // the heartbeat reports an outage
				c.log.Error("cannot serve a channel", "channel", id, "error", err)
			}
			c.release(id, lane)
			started.results <- err
		})
	}
	return started, errors.Join(healthyErr, degradedErr)
}

func (c *Courier) acquire(id string, lane outbox.Lane) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sending[id] || c.inFlight[lane] == concurrency {
		return false
	}
	c.sending[id] = true
	c.inFlight[lane]++
	return true
}

func (c *Courier) release(id string, lane outbox.Lane) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.sending, id)
	c.inFlight[lane]--
}

// afterFailure decides when to try again, if ever.
func afterFailure(delivery *models.Delivery, outcome Outcome, now time.Time) models.Progress {
	p := models.Progress{Failure: outcome.Failure, Status: outcome.Status, Failures: delivery.Failures, Release: true}
	var failingFor time.Duration
	if !delivery.FailingSince.IsZero() {
		failingFor = now.Sub(delivery.FailingSince)
	}
	switch {
	case outcome.Gone:
		p.Disable = true
	case outcome.Refused:
		p.Wait = refusalPause
	case outcome.Throttled:
		if p.Disable = failingFor > maxThrottling; outcome.Wait == 0 {
			p.Wait = withJitter(min(max(failingFor, minThrottlePause), maxThrottlePause))
		}
	case p.Failures >= len(retryDelays):
		p.Disable = true
	default:
		p.Wait = withJitter(retryDelays[p.Failures])
		p.Failures++
	}
	if !p.Disable {
		p.Wait = max(p.Wait, min(outcome.Wait, maxWait))
	}
	return p
}

// withJitter keeps what failed together from coming back together.
func withJitter(delay time.Duration) time.Duration { return delay + rand.N(delay/10) }
