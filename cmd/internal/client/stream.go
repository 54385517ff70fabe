package client

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"net/url"
	"time"
)

// A quiet stream has a comment every 15 seconds, so one that is silent for this long is dead.
const longestSilence = time.Minute

// Event is an entry of an event log.
type Event struct {
	ID        string `json:"id"`
	Type      string `json:"type"`
	GameID    string `json:"game_id"`
	PlayerID  string `json:"player_id"`
	Move      string `json:"move"`
	Text      string `json:"text"`
	RematchID string `json:"rematch_id"`
}

// LastEvent returns the id of the latest event of a log, such as /v1/me. Read it before the state that Follow is to keep fresh.
func (c *Client) LastEvent(ctx context.Context, log string) (string, error) {
	var page struct {
		LastID string `json:"last_id"`
	}
	err := c.Get(ctx, log+"/events?after=now", &page)
	return page.LastID, err
}

// Follow hands each event of a log after the given one to handle, once and in order, across lost connections.
// It returns when the context ends, the server refuses, or RetryFor has run out.
func (c *Client) Follow(ctx context.Context, log, after string, handle func(Event)) error {
	retries := retrier{client: c}
	for {
		err := c.readStream(ctx, log+"/stream?after="+url.QueryEscape(after), func(data []byte) error {
			retries = retrier{client: c}
			if data == nil {
				return nil
			}
			var event Event
			if err := c.decode(data, &event); err != nil {
				return err
			}
			after = event.ID
			handle(event)
			return nil
		})
		if err := retries.wait(ctx, err); err != nil {
			return err
		}
	}
}

// readStream calls onLine for each line of one connection, with nil unless it holds an event. It never returns nil.
func (c *Client) readStream(ctx context.Context, path string, onLine func(data []byte) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.AfterFunc(longestSilence, cancel)
	defer silence.Stop()
	body, err := c.open(ctx, http.MethodGet, path, http.Header{"Accept": {"text/event-stream"}}, nil)
	if err != nil {
		return err
	}
	defer body.Close()
	lines := bufio.NewScanner(body)
	for lines.Scan() {
		silence.Stop()
		data, isEvent := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !isEvent {
			data = nil
		}
		if err := onLine(data); err != nil {
			return err
		}
		silence.Reset(longestSilence)
	}
	return cmp.Or(lines.Err(), io.ErrUnexpectedEOF)
}
