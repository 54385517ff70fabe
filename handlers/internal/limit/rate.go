// Package limit holds each key, such as a player or an address, to its share.
// A nil limit allows everything, which is how one is turned off.
package limit

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// maxKeys bounds the memory of a Rate. The key that was idle longest is forgotten, and so starts afresh.
const maxKeys = 20_000

// Rate limits how often each key may do something. It is safe for concurrent use.
type Rate[Key comparable] struct {
	refill rate.Limit
	burst  int
	now    func() time.Time

	mu      sync.Mutex
	buckets *simplelru.LRU[Key, *rate.Limiter]
}

// NewRate allows each key a burst, which refills by count in every period.
func NewRate[Key comparable](burst, count int, period time.Duration, now func() time.Time) *Rate[Key] {
	buckets, _ := simplelru.NewLRU[Key, *rate.Limiter](maxKeys, nil) // fails only for a size below 1
	return &Rate[Key]{refill: rate.Limit(float64(count) / period.Seconds()), burst: burst, now: now, buckets: buckets}
}

// Take uses one of the key's turns and returns 0, or returns how long it is until the key has one.
func (r *Rate[Key]) Take(key Key) time.Duration { return r.take(key, 1) }

// Peek is Take without using the turn, for what counts only if it succeeds.
func (r *Rate[Key]) Peek(key Key) time.Duration { return r.take(key, 0) }

func (r *Rate[Key]) take(key Key, turns int) time.Duration {
	if r == nil {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	bucket, known := r.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(r.refill, r.burst)
		r.buckets.Add(key, bucket)
	}
	now := r.now()
	missing := 1 - bucket.TokensAt(now)
	if missing <= 0 {
		bucket.AllowN(now, turns)
		return 0
	}
	// This dates the bucket anew. Otherwise an empty one would stay so until a clock that stepped back had caught up.
	bucket.SetLimitAt(now, r.refill)
	return max(time.Duration(missing/float64(r.refill)*float64(time.Second)), time.Millisecond)
}
