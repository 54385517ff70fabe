package limit

import (
	"net/netip"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// The mail quotas limit what one client causes. The store limits what each recipient gets.
const (
	guestsPerHour              = 300 // several classrooms behind one address
	playerConfirmationsPerHour = 3
	addressMailsPerHour        = 30 // a classroom
	webhookTestsPerMinute      = 10
	adminGuessesPerMinute      = 20
	reportsPerHour             = 30
)

// Refund gives back what was taken for work that was not done, such as a write that was not committed. Call it at most once.
type Refund func()

// quotas limit the requests that cost more than their processing.
type quotas struct {
	guests               *Rate[netip.Addr]
	playerConfirmations  *Rate[string]
	addressConfirmations *Rate[netip.Addr]
	signIns              *Rate[netip.Addr]
	webhookTests         *Rate[string]
	adminGuesses         *Rate[netip.Addr]
	reports              *Rate[netip.Addr]
}

func newQuotas(now func() time.Time) quotas {
	return quotas{
		guests:               NewRate[netip.Addr](guestsPerHour, guestsPerHour, time.Hour, now),
		playerConfirmations:  NewRate[string](playerConfirmationsPerHour, playerConfirmationsPerHour, time.Hour, now),
		addressConfirmations: NewRate[netip.Addr](addressMailsPerHour, addressMailsPerHour, time.Hour, now),
		signIns:              NewRate[netip.Addr](addressMailsPerHour, addressMailsPerHour, time.Hour, now),
		webhookTests:         NewRate[string](webhookTestsPerMinute, webhookTestsPerMinute, time.Minute, now),
		adminGuesses:         NewRate[netip.Addr](adminGuessesPerMinute, adminGuessesPerMinute, time.Minute, now),
		reports:              NewRate[netip.Addr](reportsPerHour, reportsPerHour, time.Hour, now),
	}
}

// TakeGuest counts a new player.
func (q quotas) TakeGuest(client Client) (Refund, error) {
	if wait := q.guests.Take(client.Address, 1); wait > 0 {
		return nil, cause.GuestQuota(wait).New("your address is over the limit of %d new players an hour; "+
			"send a token that you already have, or try again after Retry-After seconds", guestsPerHour)
	}
	return func() { q.guests.Refund(client.Address, 1) }, nil
}

// TakeConfirmation counts a confirmation mail against both the player and the network address.
func (q quotas) TakeConfirmation(client Client) (Refund, error) {
	if wait := q.playerConfirmations.Take(client.PlayerID, 1); wait > 0 {
		return nil, cause.ConfirmationQuota(wait).New("you are over the limit of %d confirmation mails an hour; "+
			"look in your spam folder, or try again after Retry-After seconds", playerConfirmationsPerHour)
	}
	if wait := q.addressConfirmations.Take(client.Address, 1); wait > 0 {
		q.playerConfirmations.Refund(client.PlayerID, 1)
		return nil, cause.NetworkConfirmationQuota(wait).New("your network address is over the limit of %d confirmation mails an hour; try again after Retry-After seconds", addressMailsPerHour)
	}
	return func() {
		q.playerConfirmations.Refund(client.PlayerID, 1)
		q.addressConfirmations.Refund(client.Address, 1)
	}, nil
}

// TakeSignIn counts a request for a sign-in mail.
func (q quotas) TakeSignIn(client Client) (Refund, error) {
	if wait := q.signIns.Take(client.Address, 1); wait > 0 {
		return nil, cause.SignInQuota(wait).New("your network address is over the limit of %d sign-in requests an hour; try again after Retry-After seconds", addressMailsPerHour)
	}
	return func() { q.signIns.Refund(client.Address, 1) }, nil
}

// TakeWebhookTest counts a test post.
func (q quotas) TakeWebhookTest(client Client) error {
	if wait := q.webhookTests.Take(client.PlayerID, 1); wait > 0 {
		return cause.WebhookTestQuota(wait).New("you are over the limit of %d webhook tests a minute; try again after Retry-After seconds", webhookTestsPerMinute)
	}
	return nil
}

// CheckAdminGuesses refuses an address that has sent too many wrong admin tokens.
func (q quotas) CheckAdminGuesses(client Client) error {
	if wait := q.adminGuesses.Wait(client.Address); wait > 0 {
		return cause.AdminGuessQuota(wait).New("your address is over the limit of %d wrong admin tokens a minute; try again after Retry-After seconds", adminGuessesPerMinute)
	}
	return nil
}

// ChargeAdminGuess counts a wrong admin token. Guesses that passed the check together leave a debt.
func (q quotas) ChargeAdminGuess(client Client) { q.adminGuesses.Charge(client.Address, 1) }

// TakeReport counts a report by address, as a new guest would escape the store's limit for each player.
func (q quotas) TakeReport(client Client) (Refund, error) {
	if wait := q.reports.Take(client.Address, 1); wait > 0 {
		return nil, cause.ReportQuota(wait).New("your network address is over the limit of %d reports an hour; try again after Retry-After seconds", reportsPerHour)
	}
	return func() { q.reports.Refund(client.Address, 1) }, nil
}
