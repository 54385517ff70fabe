package delivery

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	maxResponseBody   = 4 << 10
	maxResponseHeader = 32 << 10
)

// guardedClient uses no proxy, as the guard would then check the proxy instead of the target.
func guardedClient(g guard) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            (&net.Dialer{Timeout: sendTimeout, Control: g.control}).DialContext,
			TLSHandshakeTimeout:    sendTimeout,
			MaxResponseHeaderBytes: maxResponseHeader,
			DisableCompression:     true,
			MaxIdleConns:           100,
			MaxIdleConnsPerHost:    16,
			IdleConnTimeout:        30 * time.Second,
		},
	}
}

// answer is an outcome with what the receiver said, if anything.
type answer struct {
	Outcome
	header http.Header
	body   []byte
}

func (w *Webhooks) post(ctx context.Context, target string, header http.Header, body []byte) (a answer) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target, bytes.NewReader(body))
	if err != nil {
		a.Failure = "the URL cannot be read"
		return a
	}
	request.Header = header
	header.Set("User-Agent", cmp.Or(header.Get("User-Agent"), "tigergoat"))
	response, err := w.client.Do(request)
	if a = readAnswer(response, err, w.store.Now()); a.Status/100 == 3 {
		a.Failure += "; redirects are not followed, so create a webhook with the final URL"
	}
	return a
}

// readAnswer judges what came of a request, and closes its response.
func readAnswer(response *http.Response, err error, now time.Time) (a answer) {
	if err != nil {
		a.Failure = describe(err)
		return a
	}
	defer func() { _ = response.Body.Close() }()
	a.header = response.Header
	a.body, _ = io.ReadAll(io.LimitReader(response.Body, maxResponseBody)) // the status decides
	status := response.StatusCode
	if status/100 == 2 {
		return a
	}
	a.Outcome = Outcome{
		Failure: strings.TrimSpace(fmt.Sprintf("the receiver answered %d %s", status, http.StatusText(status))), Status: status,
		Gone: status == http.StatusGone, Throttled: status == http.StatusTooManyRequests,
		Wait: retryAfter(a.header.Get("Retry-After"), now),
	}
	return a
}

// describe uses words of its own, since an error's text can hold the URL or an address of the server's network.
func describe(err error) string {
	var (
		lookup      *net.DNSError
		certificate *tls.CertificateVerificationError
		network     net.Error
	)
	switch {
	case errors.Is(err, errNotPublic):
		return errNotPublic.Error()
	case errors.As(err, &lookup):
		return "the host's name could not be resolved"
	case errors.As(err, &certificate):
		return "the receiver's TLS certificate is expired, untrusted or for another name"
	case errors.Is(err, http.ErrSchemeMismatch):
		return "the receiver speaks plain HTTP, but the URL says https"
	case errors.Is(err, syscall.ECONNREFUSED):
		return "the connection was refused"
	case errors.As(err, &network) && network.Timeout():
		return fmt.Sprintf("the receiver did not answer within %s", sendTimeout)
	default:
		return "the connection failed before an answer came"
	}
}

// retryAfter reads the header's seconds or date. It returns 0 if there is neither.
func retryAfter(text string, now time.Time) time.Duration {
	if at, err := http.ParseTime(text); err == nil {
		return max(at.Sub(now), time.Second)
	}
	return seconds(text)
}

// seconds reads a wait. It is a second at least, so that no receiver can keep the courier spinning.
func seconds(text string) time.Duration {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n >= 0 {
		return max(time.Duration(min(n, maxWait.Seconds())*float64(time.Second)), time.Second)
	}
	return 0
}
