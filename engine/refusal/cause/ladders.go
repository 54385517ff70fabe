package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes of a refused challenge on a ladder.
var (
	NotALadder          = plain(refusal.InvalidRequest, "not-a-ladder")
	LadderNotStarted    = plain(refusal.TooEarly, "ladder-not-started")
	LadderClosed        = plain(refusal.GameOver, "ladder-closed")
	LadderFull          = withParams(refusal.LimitReached, "ladder-full", "limit")
	NotOnLadder         = plain(refusal.NotAPlayer, "not-on-ladder")
	DefenderNotOnLadder = plain(refusal.InvalidRequest, "defender-not-on-ladder")
	OutOfReach          = withParams(refusal.InvalidRequest, "out-of-reach", "limit")
	ChallengerAway      = plain(refusal.TooEarly, "challenger-away")
	DefenderAway        = plain(refusal.TooEarly, "defender-away")
	ChallengerBusy      = withParams(refusal.LimitReached, "challenger-busy", "limit")
	DefenderBusy        = withParams(refusal.LimitReached, "defender-busy", "limit")
	LadderMatchRunning  = plain(refusal.TooEarly, "ladder-match-running")
	LadderRepeat        = withParams(refusal.TooEarly, "ladder-repeat", "available_at")
)
