package player

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"
)

const retryPause = 20 * time.Millisecond

// StatusError is an answer that was not a success.
type StatusError struct {
	Status int
	Body   string
}

func (e *StatusError) Error() string { return fmt.Sprintf("status %d: %s", e.Status, e.Body) }

// client makes one request at a time.
type client struct {
	transport http.RoundTripper
	urls      []string
	server    int // the index of the URL in use
	retry     bool
	retries   int
	answer    bytes.Buffer
}

// post returns the body of a success, which is valid until the next call.
func (c *client) post(ctx context.Context, path string, header http.Header, body []byte) ([]byte, error) {
	for {
		status, err := c.postOnce(ctx, c.urls[c.server]+path, header, body)
		away := err != nil || status == http.StatusServiceUnavailable
		if err == nil {
			if status < http.StatusMultipleChoices {
				return c.answer.Bytes(), nil
			}
			err = &StatusError{Status: status, Body: string(bytes.TrimSpace(c.answer.Bytes()))}
		}
		if !away || !c.retry {
			return nil, fmt.Errorf("POST %s: %w", path, err)
		}
		c.retries++
		c.server = (c.server + 1) % len(c.urls)
		select {
		case <-time.After(retryPause):
		case <-ctx.Done():
			return nil, fmt.Errorf("POST %s: gave up retrying: %w", path, err)
		}
	}
}

func (c *client) postOnce(ctx context.Context, url string, header http.Header, body []byte) (status int, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	request.Header = header
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	c.answer.Reset()
	_, err = c.answer.ReadFrom(response.Body)
	return response.StatusCode, err
}
