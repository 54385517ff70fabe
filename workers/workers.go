// Package workers does what time drives. It is the server's own package, not an offered API.
package workers

import (
	"context"
	"time"
)

// every calls work at once, then at each interval until the context ends.
func every(ctx context.Context, interval time.Duration, work func(context.Context)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		work(ctx)
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}
