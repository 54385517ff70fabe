package delivery

import (
	"context"
	"errors"
	"time"

	"github.com/wneessen/go-mail"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/notice"
)

// connectionWait leaves most of sendTimeout for the relay.
const connectionWait = sendTimeout / 3

func (m *Mailer) mailNotice(ctx context.Context, to models.Channel, id string, news notice.Notice) (Outcome, error) {
	message, err := m.composeNotice(ctx, to, id, news)
	if refusal.CodeOf(err) == refusal.NotFound { // the address has gone since
		return Outcome{Skipped: true}, nil
	}
	if err != nil || message == nil {
		return Outcome{Skipped: true}, err
	}

	select {
	case m.connections <- struct{}{}:
		defer func() { <-m.connections }()
	case <-time.After(connectionWait):
		return Outcome{Failure: "the mail relay is busy", Throttled: true, Wait: connectionWait}, nil
	case <-ctx.Done():
		return Outcome{}, ctx.Err()
	}
	switch err := m.submit(ctx, message); {
	case err == nil:
		return Outcome{}, nil
	case errors.Is(err, errMailRefused):
		return Outcome{Skipped: true}, nil
	default:
		return Outcome{Failure: "the mail relay did not take the notice", Gone: errors.Is(err, errNoMailbox), Throttled: errors.Is(err, errOverQuota)}, nil
	}
}

// composeNotice returns nil if the address no longer gets notices.
func (m *Mailer) composeNotice(ctx context.Context, to models.Channel, id string, news notice.Notice) (*mail.Msg, error) {
	email, err := m.store.Email(ctx, to.PlayerID)
	if err != nil || !email.Subscribed || email.Address != to.Target {
		return nil, err
	}
	message := m.compose(id, to.Target, m.site.In(to.Language).NoticeMail(news, email.UnsubscribeCode))
	message.SetListUnsubscribe(m.site.BaseURL + "/v1/email/unsubscribe?code=" + email.UnsubscribeCode)
	message.SetListUnsubscribePost()
	return message, nil
}
