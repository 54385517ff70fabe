package delivery

import (
	"context"
	"fmt"
	"time"

	"github.com/tigergoat/tigergoat/models"
)

// Sender delivers events in one format. It is called for many channels at once, but for one event of each at a time.
type Sender interface {
	// Send must return once the context ends. An error is a failure of this server, and is logged;
	// whatever the receiver did is an Outcome.
	Send(ctx context.Context, to models.Channel, event *models.Event) (Outcome, error)
}

// Summariser is a Sender that may hold notices back.
type Summariser interface {
	// SendSummary is Send for one message in place of those that were held.
	SendSummary(ctx context.Context, d *models.Delivery) (Outcome, error)
}

// Outcome is how an attempt to send went. The zero value means delivered.
type Outcome struct {
	Skipped   bool // the event is not for this channel, or no longer matters, or is held for a summary
	Postponed bool // the summary has been given a later time

	Failure   string // what went wrong, for the channel's owner: it must hold no secret
	Status    int    // with Failure: the HTTP status, if the receiver answered
	Gone      bool   // with Failure: never try again
	Refused   bool   // with Failure: the receiver will never take this event, but may take the next
	Throttled bool   // with Failure: the receiver works, and only asks for a pause

	Wait time.Duration // the least time until the next attempt
}

// settled reports whether the message needs no more sending.
func (o Outcome) settled() bool { return o.Refused || o.Failure == "" && !o.Postponed }

// messageID is the same in each attempt, so that a receiver can drop a second copy.
// The time tells apart two events that have one id because a backup was restored between them.
func messageID(to models.Channel, event *models.Event) string {
	id := event.ID
	if event.Inbox != nil {
		id = "inbox_" + id
	}
	return fmt.Sprintf("msg_%s_%s_%d", to.ID, id, event.At.UnixMilli())
}
