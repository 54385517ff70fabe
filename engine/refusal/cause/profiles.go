package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern handles and profiles.
var (
	HandleMalformed = withParams(refusal.InvalidRequest, "handle-malformed", "min", "max")
	HandleReserved  = plain(refusal.InvalidRequest, "handle-reserved")
	HandleTaken     = plain(refusal.HandleTaken, "handle-taken")
	HandleResting   = withParams(refusal.HandleTaken, "handle-resting", "days")
	TooManyHandles  = withParams(refusal.LimitReached, "too-many-handles", "limit", "days")
	NoProfile       = plain(refusal.NotFound, "no-profile")
	NoSuchOpponent  = plain(refusal.MalformedRequest, "no-such-opponent")
)
