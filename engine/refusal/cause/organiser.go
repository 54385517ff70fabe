package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern an organiser's start, removals and rulings.
var (
	TooFewPlayers        = plain(refusal.TooEarly, "too-few-players")
	NoSuchEntrant        = plain(refusal.NotFound, "no-such-entrant")
	GameNotInTournament  = plain(refusal.NotFound, "game-not-in-tournament")
	RulingOnOwnGame      = plain(refusal.NotAccepted, "ruling-on-own-game")
	RemovalOfOwnOpponent = plain(refusal.NotAccepted, "removal-of-own-opponent")
	RuledByOperator      = plain(refusal.NotAccepted, "ruled-by-operator")
	TooManyRulings       = withParams(refusal.LimitReached, "too-many-rulings", "limit")
)
