package workers

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
)

const (
	dispatchInterval = 100 * time.Millisecond
	sendTimeout      = 15 * time.Second // well within models.LeaseTime
	// visitLength is how many events a channel gets before it queues up again.
	visitLength = 100
	slowAnswer  = 2 * time.Second
	// laneWidth bounds the visits under way to sound channels, and again those to troubled ones.
	// So a dead or slow receiver competes only with its like, once it has shown what it is.
	laneWidth = 512
	maxWait   = 24 * time.Hour
)

// retryDelays is the schedule that Standard Webhooks suggests.
var retryDelays = []time.Duration{
	5 * time.Second, 5 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

// maxThrottling is as long as the schedule.
const maxThrottling = 76 * time.Hour

// Courier empties the outbox: each channel's events in order, at least once.
type Courier struct {
	store   *models.Store
	log     *slog.Logger
	senders map[models.Format]Sender

	visits   sync.WaitGroup
	mu       sync.Mutex
	visiting map[string]bool // by channel
	inLane   map[bool]int    // by whether the channels are troubled
}

// NewCourier returns a courier of the store. Events for a format without a sender are dropped.
func NewCourier(store *models.Store, log *slog.Logger, senders map[models.Format]Sender) *Courier {
	return &Courier{store: store, log: log, senders: senders, visiting: map[string]bool{}, inLane: map[bool]int{}}
}

// Dispatch starts sending to the channels that are due, and doesn't wait for them.
func (c *Courier) Dispatch(ctx context.Context) error {
	_, err := c.dispatch(ctx)
	return err
}

// Wait returns when all that Dispatch started has ended.
func (c *Courier) Wait() { c.visits.Wait() }

// Deliver sends all that is due now, and waits for it. With it, tests drive a courier step by step.
func (c *Courier) Deliver(ctx context.Context) error {
	for {
		started, err := c.dispatch(ctx)
		if failure := errors.Join(err, started.wait()); failure != nil || started.count == 0 {
			return failure
		}
	}
}

// round is the visits that one dispatch started.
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
	sound, soundErr := c.store.DueChannels(ctx, false, laneWidth)
	unsound, unsoundErr := c.store.DueChannels(ctx, true, laneWidth)
	started := round{results: make(chan error, len(sound)+len(unsound))}
	for i, id := range append(sound, unsound...) {
		troubled := i >= len(sound)
		if !c.enter(id, troubled) {
			continue
		}
		started.count++
		c.visits.Go(func() {
			err := c.visit(ctx, id)
			if errors.Is(err, models.ErrLeaseLost) || ctx.Err() != nil {
				err = nil
			} else if err != nil && refusal.CodeOf(err) != refusal.Unavailable { // the heartbeat reports an outage
				c.log.Error("cannot serve a channel", "channel", id, "error", err)
			}
			c.leave(id, troubled)
			started.results <- err
		})
	}
	return started, errors.Join(soundErr, unsoundErr)
}

func (c *Courier) enter(id string, troubled bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.visiting[id] || c.inLane[troubled] == laneWidth {
		return false
	}
	c.visiting[id] = true
	c.inLane[troubled]++
	return true
}

func (c *Courier) leave(id string, troubled bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.visiting, id)
	c.inLane[troubled]--
}

// visit sends a channel its oldest events, until one fails, is slow or calls for a pause.
func (c *Courier) visit(ctx context.Context, id string) error {
	lease, err := c.store.Claim(ctx, id)
	if err != nil {
		return err
	}
	lasting := context.WithoutCancel(ctx) // a shutdown still records what was sent, and frees the lease
	events, err := c.store.Pending(lasting, lease, visitLength)
	if err != nil {
		return err
	}
	var through *models.Event
	for i := range events {
		began := c.store.Now()
		outcome := c.send(ctx, lease.Channel, &events[i])
		if outcome.Failure != "" {
			if ctx.Err() != nil {
				break // not the receiver's fault
			}
			progress := afterFailure(lease, outcome, c.store.Now())
			progress.Through = through
			if progress.Disable {
				c.log.Info("a channel was disabled", "channel", id, "format", lease.Format)
			}
			return c.store.Report(lasting, lease, progress)
		}
		if through = &events[i]; outcome.Skipped {
			continue
		}
		progress := models.Progress{Through: through, Delivered: true, Wait: min(outcome.Wait, maxWait)}
		progress.Slow = c.store.Now().Sub(began) > slowAnswer
		progress.Release = progress.Slow || progress.Wait > 0 || i == len(events)-1
		if err := c.store.Report(lasting, lease, progress); err != nil || progress.Release {
			return err
		}
	}
	return c.store.Report(lasting, lease, models.Progress{Through: through, Release: true})
}

func (c *Courier) send(ctx context.Context, to models.Channel, event *models.Event) Outcome {
	sender := c.senders[to.Format]
	if sender == nil {
		return Outcome{Skipped: true}
	}
	limited, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	outcome, err := sender.Send(limited, to, event)
	if err == nil {
		return outcome
	}
	if ctx.Err() == nil {
		c.log.Error("cannot prepare a notice", "channel", to.ID, "error", err)
	}
	return Outcome{Failure: "this server could not prepare the notice"}
}

// afterFailure decides when to try again, if ever.
func afterFailure(lease *models.Lease, outcome Outcome, now time.Time) models.Progress {
	p := models.Progress{Failure: outcome.Failure, Status: outcome.Status, Failures: lease.Failures, Release: true}
	throttled := outcome.Throttled && outcome.Wait > 0
	switch {
	case outcome.Gone:
		p.Disable = true
	case throttled:
		p.Disable = !lease.FailingSince.IsZero() && now.Sub(lease.FailingSince) > maxThrottling
	case p.Failures >= len(retryDelays):
		p.Disable = true
	default:
		delay := retryDelays[p.Failures]
		p.Wait = delay + rand.N(delay/10) // so that what failed together doesn't come back together
		p.Failures++
	}
	if !p.Disable {
		p.Wait = max(p.Wait, min(outcome.Wait, maxWait))
	}
	return p
}
