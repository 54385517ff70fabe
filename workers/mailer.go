package workers

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	netmail "net/mail"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/wneessen/go-mail"

	"github.com/tigergoat/tigergoat/models"
)

const (
	letterInterval = 250 * time.Millisecond
	// A letter is retried quickly at first, since somebody is waiting for it.
	firstLetterRetry   = 5 * time.Second
	longestLetterRetry = 10 * time.Minute
	// noticeConnections stays within what relays allow one client. Letters have one more to themselves.
	noticeConnections = 4
)

// MailOptions say how mail is sent.
type MailOptions struct {
	Relay   *MailRelay
	From    *netmail.Address
	BaseURL string // for links, without a final slash
}

// Mailer sends confirmation and sign-in letters, and is the courier's [Sender] for notices by mail.
type Mailer struct {
	store       *models.Store
	log         *slog.Logger
	options     MailOptions
	host        string // this server's name, as SMTP spells it
	connections chan struct{}
}

// NewMailer returns a mailer of the store.
func NewMailer(store *models.Store, log *slog.Logger, options MailOptions) *Mailer {
	return &Mailer{store: store, log: log, options: options, host: mailHost(options.BaseURL), connections: make(chan struct{}, noticeConnections)}
}

func mailHost(baseURL string) string {
	base, err := url.Parse(baseURL)
	if err != nil {
		return "localhost"
	}
	switch address, err := netip.ParseAddr(base.Hostname()); {
	case err != nil:
		return base.Hostname()
	case address.Is4():
		return "[" + address.String() + "]"
	default:
		return "[IPv6:" + address.String() + "]"
	}
}

// SendLetters sends the confirmation and sign-in mails that are due.
func (m *Mailer) SendLetters(ctx context.Context) error {
	for {
		letter, err := m.store.ClaimLetter(ctx)
		if err != nil || letter == nil {
			return err
		}
		if err := m.sendLetter(ctx, letter); err != nil {
			return err
		}
	}
}

func (m *Mailer) sendLetter(ctx context.Context, letter *models.Letter) error {
	lasting := context.WithoutCancel(ctx) // a shutdown still records what was sent
	if len(letter.Codes) == 0 {
		return m.store.FinishLetter(lasting, letter)
	}
	subject, body := m.wordLetter(letter)
	err := m.submit(ctx, m.compose(letter.To, subject, body))
	if err == nil || errors.Is(err, errNoMailbox) || errors.Is(err, errMailRefused) {
		return m.store.FinishLetter(lasting, letter)
	}
	return m.store.RetryLetter(lasting, letter, min(firstLetterRetry<<min(letter.Attempts-1, 10), longestLetterRetry))
}

func (m *Mailer) compose(to, subject, body string) *mail.Msg {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(m.options.From)
	message.ToMailAddress(&netmail.Address{Address: to})
	// A name that looks like an encoded word would be decoded by the reader into any text at all.
	message.Subject(strings.ReplaceAll(subject, "=?", "= ?"))
	message.SetDateWithValue(m.store.Now())
	message.SetMessageIDWithValue(rand.Text() + "@" + m.host)
	message.SetGenHeader("Auto-Submitted", "auto-generated") // so that no out-of-office reply comes back
	message.SetBodyString(mail.TypeTextPlain, body)
	return message
}

func (m *Mailer) submit(ctx context.Context, message *mail.Msg) error {
	err := m.options.Relay.submit(ctx, message, m.host)
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		m.log.Warn("cannot send a mail", "error", err)
	}
	return err
}
