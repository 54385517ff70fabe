package handlers

import (
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/handlers/internal/limit"
	"github.com/tigergoat/tigergoat/models"
)

const (
	burstSeconds  = 20  // at the usual rate, a burst is several whole games
	guestsPerHour = 300 // several classrooms behind one address

	maxWaitersPerCaller  = 2 * models.MaxUnfinishedGames
	maxWaitersPerAddress = 5 * maxWaitersPerCaller
	waiterRetryAfter     = 5 * time.Second
)

// limits are what the server counts in memory. Those that are turned off are nil.
type limits struct {
	reads, writes requestRates // apart, so that polling never starves a move
	guests        *limit.Rate[netip.Addr]
	webhookTests  *limit.Rate[string]
	mail          mailLimits

	playerWaiters    *limit.Slots[string]
	anonymousWaiters *limit.Slots[netip.Addr]
	addressWaiters   *limit.Slots[netip.Addr]
}

type requestRates struct {
	players   *limit.Rate[string]
	addresses *limit.Rate[netip.Addr]
}

func newLimits(perSecond int, now func() time.Time) limits {
	l := limits{playerWaiters: limit.NewSlots[string](maxWaitersPerCaller)}
	if perSecond <= 0 {
		return l
	}
	for _, rates := range []*requestRates{&l.reads, &l.writes} {
		rates.players = limit.NewRate[string](burstSeconds*perSecond, perSecond, time.Second, now)
		rates.addresses = limit.NewRate[netip.Addr](burstSeconds*perSecond, perSecond, time.Second, now)
	}
	l.guests = limit.NewRate[netip.Addr](guestsPerHour, guestsPerHour, time.Hour, now)
	l.webhookTests = limit.NewRate[string](webhookTestsPerMinute, webhookTestsPerMinute, time.Minute, now)
	l.mail = newMailLimits(now)
	l.anonymousWaiters = limit.NewSlots[netip.Addr](maxWaitersPerCaller)
	l.addressWaiters = limit.NewSlots[netip.Addr](maxWaitersPerAddress)
	return l
}

func rateLimited(retryAfter time.Duration, format string, args ...any) error {
	refused := refusal.New(refusal.RateLimited, format, args...)
	refused.RetryAfter = retryAfter
	return refused
}

// countRequest charges a request to its player, or to its address if the caller is nil.
func (s *Server) countRequest(c echo.Context, caller *models.Caller) error {
	rates, kind := s.limits.writes, "changes"
	if c.Request().Method == http.MethodGet {
		rates, kind = s.limits.reads, "reads"
	}
	if caller != nil {
		if wait := rates.players.Take(caller.PlayerID); wait > 0 {
			return rateLimited(wait, "you are over the limit of %d %s a second; try again after Retry-After seconds", s.options.RateLimit, kind)
		}
	} else if wait := rates.addresses.Take(s.addressOf(c)); wait > 0 {
		return rateLimited(wait, "your address is over the limit of %d %s a second without a valid token; "+
			"send a token, or try again after Retry-After seconds", s.options.RateLimit, kind)
	}
	return nil
}

// writeAs is write for a caller who may be a new guest. Guests are counted inside the transaction,
// so that a refused request costs none, and the repeat of a lost answer works even at the limit.
func (s *Server) writeAs(c echo.Context, caller *models.Caller, body any, change func(*models.Tx) (reply, error)) error {
	if caller.GuestToken() == "" {
		return s.write(c, body, change)
	}
	address := s.addressOf(c)
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		if wait := s.limits.guests.Peek(address); wait > 0 {
			return nil, rateLimited(wait, "your address is over the limit of %d new players an hour; "+
				"send a token that you already have, or try again after Retry-After seconds", guestsPerHour)
		}
		result, err := change(tx)
		if err == nil {
			s.limits.guests.Take(address)
		}
		return result, err
	})
}

// admitWaiter counts a request that is going to be held open, until release is called.
func (s *Server) admitWaiter(c echo.Context) (release func(), err error) {
	address := s.addressOf(c)
	var releaseCaller func()
	switch caller := callerOf(c); {
	case caller != nil && s.limits.playerWaiters.Acquire(caller.PlayerID):
		releaseCaller = func() { s.limits.playerWaiters.Release(caller.PlayerID) }
	case caller != nil:
		return nil, rateLimited(waiterRetryAfter, "you already have %d requests waiting; close some, or let them end", maxWaitersPerCaller)
	case s.limits.anonymousWaiters.Acquire(address):
		releaseCaller = func() { s.limits.anonymousWaiters.Release(address) }
	default:
		return nil, rateLimited(waiterRetryAfter, "your address already has %d requests waiting without a token; send a token, or close some", maxWaitersPerCaller)
	}
	if !s.limits.addressWaiters.Acquire(address) {
		releaseCaller()
		return nil, rateLimited(waiterRetryAfter, "your address already has %d requests waiting; close some, or let them end", maxWaitersPerAddress)
	}
	return func() {
		releaseCaller()
		s.limits.addressWaiters.Release(address)
	}, nil
}
