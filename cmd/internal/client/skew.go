package client

import (
	"context"
	"net/http"
	"time"
)

// ClockSkew is how far the server's clock is ahead of this machine's. The Date header counts whole seconds,
// so it is the least that fits, and 0 if the clocks may agree.
func (c *Client) ClockSkew(ctx context.Context) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+"/healthz", nil)
	if err != nil {
		return 0, err
	}
	sent := time.Now()
	response, err := web.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	date, err := http.ParseTime(response.Header.Get("Date"))
	if err != nil {
		return 0, err
	}
	least, most := time.Until(date), date.Add(time.Second).Sub(sent)
	return min(max(0, least), most), nil
}
