package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that every part of a tournament shares.
var (
	NoSuchTournament   = plain(refusal.NotFound, "no-such-tournament")
	AbortInTournament  = plain(refusal.AlreadyStarted, "abort-in-tournament")
	ExtendInTournament = plain(refusal.InvalidRequest, "extend-in-tournament")
)
