package client

import (
	"context"
	"crypto/tls"
	"errors"
	"math"
	"math/rand/v2"
	"net/http"
	"time"
)

// Forever is the RetryFor that repeats a request until its context ends.
const Forever = time.Duration(math.MaxInt64)

const (
	firstPause   = 100 * time.Millisecond
	longestPause = 3 * time.Second
)

// retrier spaces out the attempts at one request.
type retrier struct {
	client       *Client
	firstFailure time.Time
	pause        time.Duration
}

// wait pauses after a failure. It returns an error if there is to be no further attempt.
func (r *retrier) wait(ctx context.Context, failure error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if r.firstFailure.IsZero() {
		r.firstFailure = time.Now()
	}
	r.pause = min(max(2*r.pause, firstPause), longestPause)
	// The jitter keeps the clients of a restarted server from returning all at once.
	pause := r.pause/2 + rand.N(r.pause/2)
	if problem, ok := errors.AsType[*Problem](failure); ok {
		pause = max(pause, problem.RetryAfter)
	}
	if !Transient(failure) || pause > r.client.RetryFor-time.Since(r.firstFailure) {
		return failure
	}
	if r.client.OnRetry != nil {
		r.client.OnRetry(failure, pause)
	}
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Transient reports whether a request that failed so may work later: the server is away or busy.
func Transient(err error) bool {
	if problem, ok := errors.AsType[*Problem](err); ok {
		return problem.Status == http.StatusTooManyRequests || problem.Status >= http.StatusInternalServerError
	}
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	return !badCertificate && !errors.Is(err, http.ErrSchemeMismatch)
}
