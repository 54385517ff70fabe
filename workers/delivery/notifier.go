package delivery

import (
	"context"
	"fmt"
	"slices"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/notice"
)

// maxSummarised bounds the events that are read for one summary, and so what a flood can cost.
const maxSummarised = 1000

// notifier is the Sender for channels that a person reads. It keeps them to their hourly limit, whatever the transport.
type notifier struct {
	*notices
	// post sends one notice. Its id is the same in each attempt.
	post func(ctx context.Context, to models.Channel, id string, n notice.Notice) (Outcome, error)
}

// Send tells of an event, if that still needs the player's attention.
func (n notifier) Send(ctx context.Context, to models.Channel, event *models.Event) (Outcome, error) {
	news, err := n.of(ctx, to, event)
	id, send := messageID(to, event), err == nil && news.Text != ""
	if send && news.Limited {
		send, err = n.store.AdmitNotice(ctx, to, id)
	}
	if !send || err != nil {
		return Outcome{Skipped: true}, err
	}
	return n.post(ctx, to, id, news)
}

// SendSummary judges the held notices afresh, so it leaves out what has since been answered, withdrawn or blocked.
func (n notifier) SendSummary(ctx context.Context, d *models.Delivery) (Outcome, error) {
	events, err := n.store.SinceHold(ctx, d, maxSummarised+1)
	if err != nil {
		return Outcome{}, err
	}
	complete := len(events) <= maxSummarised
	var held []notice.Notice
	for event := range slices.Values(events[:min(len(events), maxSummarised)]) {
		if event.Type == match.VacationEnded { // never held, and judging it again would count as telling it
			continue
		}
		news, err := n.of(ctx, d.Channel, &event)
		if err != nil {
			return Outcome{}, err
		}
		if news.Limited {
			held = append(held, news)
		}
	}
	if complete && len(held) == 0 {
		return Outcome{Skipped: true}, nil
	}
	id := fmt.Sprintf("msg_%s_summary_%d", d.ID, d.SummaryAt.UnixMilli())
	if admitted, err := n.store.AdmitSummary(ctx, d, id); !admitted || err != nil {
		return Outcome{Postponed: true}, err
	}
	return n.post(ctx, d.Channel, id, n.site.In(d.Language).Summary(held, complete))
}
