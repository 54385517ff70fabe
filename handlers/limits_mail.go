package handlers

import (
	"net/netip"
	"time"

	"github.com/tigergoat/tigergoat/handlers/internal/limit"
)

// How much mail one asker may cause in an hour. The store limits what each recipient gets.
const (
	confirmationsPerPlayer = 3
	lettersPerAddress      = 30 // a classroom
)

type mailLimits struct {
	playerConfirmations  *limit.Rate[string]
	addressConfirmations *limit.Rate[netip.Addr]
	addressSignIns       *limit.Rate[netip.Addr]
}

func newMailLimits(now func() time.Time) mailLimits {
	return mailLimits{
		playerConfirmations:  limit.NewRate[string](confirmationsPerPlayer, confirmationsPerPlayer, time.Hour, now),
		addressConfirmations: limit.NewRate[netip.Addr](lettersPerAddress, lettersPerAddress, time.Hour, now),
		addressSignIns:       limit.NewRate[netip.Addr](lettersPerAddress, lettersPerAddress, time.Hour, now),
	}
}

func (l mailLimits) countConfirmation(playerID string, client netip.Addr) error {
	if wait := l.playerConfirmations.Peek(playerID); wait > 0 {
		return rateLimited(wait, "you are over the limit of %d confirmation mails an hour; "+
			"look in your spam folder, or try again after Retry-After seconds", confirmationsPerPlayer)
	}
	if wait := l.addressConfirmations.Take(client); wait > 0 {
		return rateLimited(wait, "your network address is over the limit of %d confirmation mails an hour; try again after Retry-After seconds", lettersPerAddress)
	}
	l.playerConfirmations.Take(playerID)
	return nil
}

func (l mailLimits) countSignIn(client netip.Addr) error {
	if wait := l.addressSignIns.Take(client); wait > 0 {
		return rateLimited(wait, "your network address is over the limit of %d sign-in requests an hour; try again after Retry-After seconds", lettersPerAddress)
	}
	return nil
}
