package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that keep two players apart.
var (
	NotAccepted       = plain(refusal.NotAccepted, "not-accepted")
	BlockedByYou      = plain(refusal.NotAccepted, "blocked-by-you")
	PlayerUnavailable = plain(refusal.NotFound, "player-unavailable")
	SelfBlock         = plain(refusal.InvalidRequest, "self-block")
	ComputerBlock     = plain(refusal.InvalidRequest, "computer-block")
	TooManyBlocks     = withParams(refusal.LimitReached, "too-many-blocks", "limit")
)
