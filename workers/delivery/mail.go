package delivery

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	netmail "net/mail"
	"strings"
	"time"

	"github.com/wneessen/go-mail"

	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/outbox"
	"github.com/tigergoat/tigergoat/workers/notice"
)

const (
	// An auth mail is retried quickly at first, since somebody is waiting for it.
	firstAuthMailRetry = 5 * time.Second
	maxAuthMailRetry   = 10 * time.Minute
	// noticeConnections stays within what relays allow one client. Auth mails use one more connection.
	noticeConnections = 4
)

// MailOptions say how mail is sent.
type MailOptions struct {
	Relay   *MailRelay
	From    *netmail.Address
	BaseURL string // for links, without a final slash
}

// Mailer sends confirmation and sign-in mails, and is the courier's [Sender] for notices by mail.
type Mailer struct {
	notifier
	log         *slog.Logger
	options     MailOptions
	host        string // this server's, as SMTP spells it
	connections chan struct{}
}

// NewMailer returns a mailer of the store.
func NewMailer(store *models.Store, log *slog.Logger, options MailOptions) *Mailer {
	notices := newNotices(store, options.BaseURL)
	m := &Mailer{log: log, options: options, host: smtpHost(notices.site.Host), connections: make(chan struct{}, noticeConnections)}
	m.notifier = notifier{notices, m.mailNotice}
	return m
}

// SendAuthMails sends the confirmation and sign-in mails that are due.
func (m *Mailer) SendAuthMails(ctx context.Context) error {
	for {
		due, err := m.store.DueToSend(ctx, outbox.AuthMail, 1)
		if err != nil || len(due) == 0 {
			return err
		}
		if err := m.sendAuthMail(ctx, due[0]); err != nil && !errors.Is(err, outbox.ErrLeaseLost) {
			return err
		}
	}
}

func (m *Mailer) sendAuthMail(ctx context.Context, id string) error {
	auth, err := m.store.ClaimAuthMail(ctx, id)
	if err != nil {
		return err
	}
	detached := context.WithoutCancel(ctx) // a shutdown still records what was sent
	if auth.Wait > 0 {
		return m.store.RetryAuthMail(detached, auth, auth.Wait)
	}
	if len(auth.Codes) == 0 {
		return m.store.FinishAuthMail(detached, auth)
	}
	// Each attempt has new codes, so it is a new message.
	err = m.submit(ctx, m.compose(rand.Text(), auth.To, m.site.In(auth.Language).AuthMail(auth)))
	if err == nil || errors.Is(err, errNoMailbox) || errors.Is(err, errMailRefused) {
		return m.store.FinishAuthMail(detached, auth)
	}
	return m.store.RetryAuthMail(detached, auth, min(firstAuthMailRetry<<min(auth.Failures, 10), maxAuthMailRetry))
}

func (m *Mailer) compose(id, to string, text notice.Mail) *mail.Msg {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(m.options.From)
	message.ToMailAddress(&netmail.Address{Address: to})
	// A name that looks like an encoded word would be decoded by the reader into any text at all.
	message.Subject(strings.ReplaceAll(text.Subject, "=?", "= ?"))
	message.SetDateWithValue(m.store.Now())
	message.SetMessageIDWithValue(id + "@" + m.host)
	message.SetGenHeader("Auto-Submitted", "auto-generated") // so that no out-of-office reply comes back
	message.SetBodyString(mail.TypeTextPlain, text.Body)
	return message
}

func (m *Mailer) submit(ctx context.Context, message *mail.Msg) error {
	err := m.options.Relay.submit(ctx, message, m.host)
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		m.log.Warn("cannot send a mail", "error", err)
	}
	return err
}
