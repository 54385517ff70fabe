package limit

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// maxKeys bounds the memory of a Rate. The key that was idle longest is forgotten, and so starts afresh.
const maxKeys = 20_000

// Rate is a token bucket for each key. It is safe for concurrent use. A nil Rate allows everything.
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

// Take uses n of the key's tokens and returns 0, or uses none and returns how long it is until the key has n.
func (r *Rate[Key]) Take(key Key, n int) time.Duration { return r.take(key, n, n) }

// Wait returns how long it is until the key has a token, and uses none.
func (r *Rate[Key]) Wait(key Key) time.Duration { return r.take(key, 1, 0) }

func (r *Rate[Key]) take(key Key, needed, used int) time.Duration {
	if r == nil {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	bucket, now := r.bucket(key), r.now()
	missing := float64(needed) - bucket.TokensAt(now)
	if missing <= 0 {
		bucket.AllowN(now, used)
		return 0
	}
	// This resets the bucket's timestamp. Otherwise an empty one would stay so until a clock that stepped back had caught up.
	bucket.SetLimitAt(now, r.refill)
	return max(time.Duration(missing/float64(r.refill)*float64(time.Second)), time.Millisecond)
}

// Charge uses n tokens, a burst at most, even if that leaves the key in debt. It returns how long the debt lasts.
func (r *Rate[Key]) Charge(key Key, n int) time.Duration {
	if r == nil {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.now()
	return r.bucket(key).ReserveN(now, min(n, r.burst)).DelayFrom(now)
}

// Refund gives back n tokens. A bucket still never holds more than the burst.
func (r *Rate[Key]) Refund(key Key, n int) { r.Charge(key, -n) }

func (r *Rate[Key]) bucket(key Key) *rate.Limiter {
	bucket, known := r.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(r.refill, r.burst)
		r.buckets.Add(key, bucket)
	}
	return bucket
}
