package delivery

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/notice"
)

const (
	// Every push is padded to pushSize, which hides its length. That is half of what RFC 8030 has every service take.
	pushSize = 2048
	// maxPushPlaintext leaves room for the header, the delimiter and the tag of RFC 8291.
	maxPushPlaintext = pushSize - 86 - 1 - 16
	// A service keeps a push for a browser that is offline until the notice expires, within these bounds.
	minPushTTL = time.Minute
	maxPushTTL = 28 * 24 * time.Hour
	// pushTopicLength is the most that RFC 8030 allows.
	pushTopicLength = 32
)

var base64URL = base64.RawURLEncoding.EncodeToString

// Pusher is the courier's [Sender] for Web Push.
type Pusher struct {
	notifier
	guard                 guard
	client                *http.Client
	publicKey, privateKey string
}

// NewPusher returns a sender of Web Push, which may also post to some networks besides the public ones.
func NewPusher(store *models.Store, baseURL string, allow []netip.Prefix) *Pusher {
	key := store.PushKey()
	p := &Pusher{guard: allow, client: guardedClient(allow), publicKey: base64URL(key.PublicKey().Bytes()), privateKey: base64URL(key.Bytes())}
	p.notifier = notifier{newNotices(store, baseURL), p.push}
	return p
}

// Endpoint checks a subscription's URL as a webhook's is checked, and spells its origin as a push's signature must name it.
// Only an address that the operator has opened may do without TLS.
func (p *Pusher) Endpoint(text string) (string, error) {
	if err := p.guard.checkURL(text); err != nil {
		return "", err
	}
	endpoint, err := url.Parse(text)
	if err != nil || endpoint.User != nil {
		return "", cause.URLMalformed.New("give the URL as the browser gave it, without a user or password")
	}
	endpoint.Host = strings.ToLower(endpoint.Host)
	if endpoint.Scheme == "https" {
		endpoint.Host = strings.TrimSuffix(endpoint.Host, ":443")
	} else if !slices.ContainsFunc(addressesOf(endpoint.Hostname()), p.guard.opens) {
		return "", cause.URLNotHTTPS.New("a push service's URL begins with https://")
	}
	return endpoint.String(), nil
}

// pushPayload is what the service worker reads.
type pushPayload struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	URL   string `json:"url"` // a path
	Tag   string `json:"tag"`
	Lang  string `json:"lang"`
	Badge int    `json:"badge"` // the games that await the player
}

// encode cuts the body to fit. Nothing else can come near the limit.
func (p pushPayload) encode() ([]byte, error) {
	for body := []rune(p.Body); ; p.Body = string(body) + "…" {
		plaintext, err := json.Marshal(p)
		if err != nil || len(plaintext) <= maxPushPlaintext || len(body) == 0 {
			return plaintext, err
		}
		body = body[:len(body)*9/10]
	}
}

func (p *Pusher) push(ctx context.Context, to models.Channel, _ string, news notice.Notice) (Outcome, error) {
	awaiting, err := p.store.CountAwaiting(ctx, to.PlayerID)
	if err != nil {
		return Outcome{}, err
	}
	plaintext, err := pushPayload{
		Title: news.Subject, Body: news.Text, URL: strings.TrimPrefix(news.Link, p.site.BaseURL),
		Tag: news.Topic, Lang: p.site.In(to.Language).Language(), Badge: awaiting,
	}.encode()
	if err != nil {
		return Outcome{}, err
	}
	subscription := webpush.Subscription{Endpoint: to.Target, Keys: webpush.Keys{P256dh: to.Browser.PublicKey, Auth: to.Browser.Auth}}
	response, err := webpush.SendNotificationWithContext(ctx, plaintext, &subscription, p.optionsFor(to, news))
	if _, attempted := errors.AsType[*url.Error](err); err != nil && !attempted {
		return Outcome{}, err
	}
	outcome := readAnswer(response, err, p.store.Now()).Outcome
	switch outcome.Status {
	case http.StatusNotFound: // the subscription has expired
		outcome.Gone = true
	case http.StatusBadRequest, http.StatusRequestEntityTooLarge:
		outcome.Refused = true
	}
	return outcome, nil
}

func (p *Pusher) optionsFor(to models.Channel, news notice.Notice) *webpush.Options {
	ttl, urgency := maxPushTTL, webpush.UrgencyNormal
	if !news.Expires.IsZero() {
		ttl = min(max(news.Expires.Sub(p.store.Now()), minPushTTL), maxPushTTL)
	}
	if news.Urgent {
		urgency = webpush.UrgencyHigh
	}
	// The service reads the topic, and a game's id would let it watch the game.
	topic := hmac.New(sha256.New, []byte(to.Browser.Auth))
	topic.Write([]byte(news.Topic))
	return &webpush.Options{
		HTTPClient: p.client, RecordSize: pushSize, TTL: int(ttl.Seconds()), Urgency: urgency, Topic: base64URL(topic.Sum(nil))[:pushTopicLength],
		Subscriber: asciiURL("https://" + to.Browser.Host), VAPIDPublicKey: p.publicKey, VAPIDPrivateKey: p.privateKey,
	}
}
