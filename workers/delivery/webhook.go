package delivery

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/netip"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/notice"
)

// WebhookOptions adjust Webhooks.
type WebhookOptions struct {
	BaseURL   string                 // for links, without a final slash
	Version   string                 // the server's
	Allow     []netip.Prefix         // the networks besides the public ones that may be posted to
	EventJSON func(models.Event) any // an event as the API shows it
}

// Webhooks sends every format but mail and push.
type Webhooks struct {
	store   *models.Store
	options WebhookOptions
	notices *notices
	guard   guard
	client  *http.Client
}

// NewWebhooks returns a sender of webhooks.
func NewWebhooks(store *models.Store, options WebhookOptions) *Webhooks {
	return &Webhooks{
		store: store, options: options, notices: newNotices(store, options.BaseURL),
		guard: options.Allow, client: guardedClient(options.Allow),
	}
}

// Senders returns a sender for each format of webhook.
func (w *Webhooks) Senders() map[models.Format]Sender {
	chat := notifier{w.notices, func(ctx context.Context, to models.Channel, _ string, line notice.Notice) (Outcome, error) {
		return w.postLine(ctx, to, line)
	}}
	return map[models.Format]Sender{models.StandardFormat: w, models.SlackFormat: chat, models.DiscordFormat: chat, models.NtfyFormat: chat}
}

// Send posts an event in the standard format. That is for programs, so it has no hourly limit.
func (w *Webhooks) Send(ctx context.Context, to models.Channel, event *models.Event) (Outcome, error) {
	if silencesIfLive(to, event) {
		if game, err := w.notices.audibleGame(ctx, to, event); game == nil {
			return Outcome{Skipped: true}, err
		}
	}
	if event.Type == match.MessageSent { // hidden as in the log
		if blocks, err := w.store.Blocks(ctx, to.PlayerID, event.Player); blocks || err != nil {
			return Outcome{Skipped: true}, err
		}
	}
	return w.postSigned(ctx, to, messageID(to, event), payload{Type: event.Type, Timestamp: stamp(event.At), Data: w.options.EventJSON(*event)})
}

// Test posts a message that belongs to no game, bypassing the outbox.
func (w *Webhooks) Test(ctx context.Context, to models.Channel) (models.TestResult, error) {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	var outcome Outcome
	var err error
	if to.Format == models.StandardFormat {
		test := payload{Type: "webhook.test", Timestamp: stamp(w.store.Now()), Data: map[string]string{"webhook_id": to.ID}}
		outcome, err = w.postSigned(ctx, to, "msg_"+rand.Text(), test)
	} else {
		outcome, err = w.postLine(ctx, to, w.notices.site.In(to.Language).Test())
	}
	return models.TestResult{Failure: outcome.Failure, Status: outcome.Status, Gone: outcome.Gone}, err
}
