// Package client speaks the public API for the terminal commands, and repeats requests as docs/clients/writing.md says.
package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"net/http"
	"net/url"
	"time"
)

const (
	// attemptTimeout outlasts the longest wait that the commands ask of the server.
	attemptTimeout = 60 * time.Second
	maxAnswerBytes = 16 << 20
)

// web follows no redirect, so that a token goes only to the server that issued it.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Client makes requests to one server as one player. It is safe for concurrent use.
type Client struct {
	// URL is the server's scheme and host.
	URL string
	// Token is empty for a visitor.
	Token string
	// RetryFor is how long a request is repeated while the server is away or busy. It may be Forever.
	RetryFor time.Duration
	// OnRetry, if set, hears why a request will be repeated, and after what pause.
	OnRetry func(err error, pause time.Duration)
}

// Get reads a path into answer.
func (c *Client) Get(ctx context.Context, path string, answer any) error {
	return c.Do(ctx, http.MethodGet, path, nil, answer)
}

// Post sends body to a path, and reads the response into answer.
func (c *Client) Post(ctx context.Context, path string, body, answer any) error {
	return c.Do(ctx, http.MethodPost, path, body, answer)
}

// Do makes a request. Body and answer are JSON, and either may be nil. A refusal is a *Problem.
// All attempts at a change carry one Idempotency-Key, so it is made once.
func (c *Client) Do(ctx context.Context, method, path string, body, answer any) error {
	header := http.Header{"Accept": {"application/json"}}
	var content []byte
	if body != nil {
		var err error
		if content, err = json.Marshal(body); err != nil {
			return err
		}
		header.Set("Content-Type", "application/json")
	}
	if method != http.MethodGet {
		header.Set("Idempotency-Key", rand.Text())
	}
	retries := retrier{client: c}
	for {
		response, err := c.attempt(ctx, method, path, header, content)
		if err == nil {
			return c.decode(response, answer)
		}
		if err := retries.wait(ctx, err); err != nil {
			return err
		}
	}
}

func (c *Client) attempt(ctx context.Context, method, path string, header http.Header, content []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	body, err := c.open(ctx, method, path, header, content)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(io.LimitReader(body, maxAnswerBytes))
}

// open returns the body of a success.
func (c *Client) open(ctx context.Context, method, path string, header http.Header, content []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	request.Header = header.Clone()
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := web.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		return nil, readProblem(response)
	}
	return response.Body, nil
}

func (c *Client) decode(response []byte, answer any) error {
	if answer == nil {
		return nil
	}
	if err := json.Unmarshal(response, answer); err != nil {
		return fmt.Errorf("%s does not answer as a tigergoat server does: %w", c.URL, err)
	}
	return nil
}

// List yields the items of a list, and asks for each page as it is reached. An error comes last.
func List[T any](ctx context.Context, c *Client, path string, query url.Values) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for after := ""; ; {
			var page struct {
				Items []T    `json:"items"`
				Next  string `json:"next"`
			}
			if err := c.Get(ctx, path+"?"+query.Encode()+after, &page); err != nil {
				yield(*new(T), err)
				return
			}
			for _, item := range page.Items {
				if !yield(item, nil) {
					return
				}
			}
			if page.Next == "" {
				return
			}
			after = "&cursor=" + url.QueryEscape(page.Next)
		}
	}
}
