package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern push subscriptions.
var (
	PushDisabled             = plain(refusal.NotFound, "push-disabled")
	PushKeyMalformed         = plain(refusal.InvalidRequest, "push-key-malformed")
	NoSuchPushSubscription   = plain(refusal.NotFound, "no-such-push-subscription")
	TooManyPushSubscriptions = withParams(refusal.LimitReached, "too-many-push-subscriptions", "limit")
)
