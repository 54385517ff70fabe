package delivery

import (
	"context"

	"github.com/tigergoat/tigergoat/models"
)

// sendBatch sends a channel its summary if that is due, or else its oldest events, until one fails, is slow or calls for a pause.
func (c *Courier) sendBatch(ctx context.Context, id string) error {
	delivery, err := c.store.ClaimChannel(ctx, id)
	if err != nil {
		return err
	}
	detached := context.WithoutCancel(ctx) // a shutdown still records what was sent, and frees the lease
	if !delivery.SummaryAt.IsZero() && !delivery.SummaryAt.After(c.store.Now()) {
		return c.store.Report(detached, delivery, c.sendSummary(ctx, delivery))
	}
	events, err := c.store.Unsent(detached, delivery, batchSize)
	if err != nil {
		return err
	}
	sender := c.senders[delivery.Format]
	for i := range events {
		event := &events[i]
		if sender == nil || delivery.Banned || !delivery.Hears(event) {
			delivery.Pass(event)
			continue
		}
		outcome, progress := c.attempt(ctx, delivery, func(ctx context.Context) (Outcome, error) { return sender.Send(ctx, delivery.Channel, event) })
		if outcome.settled() {
			delivery.Pass(event)
		}
		if outcome.Skipped {
			continue
		}
		progress.Release = progress.Release || i == len(events)-1
		if err := c.store.Report(detached, delivery, progress); err != nil || progress.Release {
			return err
		}
	}
	return c.store.Report(detached, delivery, models.Progress{Release: true})
}

func (c *Courier) sendSummary(ctx context.Context, delivery *models.Delivery) models.Progress {
	sender, summarises := c.senders[delivery.Format].(Summariser)
	if !summarises {
		return models.Progress{Summarised: true, Release: true}
	}
	outcome, progress := c.attempt(ctx, delivery, func(ctx context.Context) (Outcome, error) { return sender.SendSummary(ctx, delivery) })
	progress.Summarised, progress.Release = outcome.settled(), true
	return progress
}

// attempt sends one message, and returns what to report of that.
func (c *Courier) attempt(ctx context.Context, delivery *models.Delivery, send func(context.Context) (Outcome, error)) (Outcome, models.Progress) {
	began := c.store.Now()
	limited, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	outcome, err := send(limited)
	if err != nil {
		if outcome = (Outcome{Failure: "this server could not prepare the notice"}); ctx.Err() == nil {
			c.log.Error("cannot prepare a notice", "channel", delivery.ID, "error", err)
		}
	}
	switch {
	case outcome.Skipped, outcome.Postponed:
		return outcome, models.Progress{}
	case outcome.Failure == "":
		slow := c.store.Now().Sub(began) > slowResponse
		return outcome, models.Progress{Delivered: true, Slow: slow, Release: slow || outcome.Wait > 0, Wait: min(outcome.Wait, maxWait)}
	case ctx.Err() != nil: // not the receiver's fault
		return outcome, models.Progress{Release: true}
	}
	progress := afterFailure(delivery, outcome, c.store.Now())
	if progress.Disable {
		c.log.Info("a channel was disabled", "channel", delivery.ID, "format", delivery.Format)
	}
	return outcome, progress
}
