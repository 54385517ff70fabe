package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern making, changing and joining a tournament.
var (
	TournamentNeedsClock       = plain(refusal.InvalidRequest, "tournament-needs-clock")
	OptionOfOtherFormat        = plain(refusal.InvalidRequest, "option-of-other-format")
	CountOutOfRange            = withParams(refusal.InvalidRequest, "count-out-of-range", "min", "max")
	FieldNeedsGroups           = withParams(refusal.InvalidRequest, "field-needs-groups", "limit")
	FewerPlacesThanPlayers     = withParams(refusal.InvalidRequest, "fewer-places-than-players", "players")
	TimeUnreadable             = plain(refusal.InvalidRequest, "time-unreadable")
	StartInPast                = plain(refusal.InvalidRequest, "start-in-past")
	StartTooFar                = withParams(refusal.InvalidRequest, "start-too-far", "days")
	TooManyTournaments         = withParams(refusal.LimitReached, "too-many-tournaments", "limit")
	TooManyEntries             = withParams(refusal.LimitReached, "too-many-entries", "limit")
	TournamentFull             = withParams(refusal.GameFull, "tournament-full", "limit")
	TournamentStarted          = plain(refusal.AlreadyStarted, "tournament-started")
	TournamentTermsFixed       = plain(refusal.AlreadyStarted, "tournament-terms-fixed")
	TournamentInviteMissing    = plain(refusal.BadInvite, "tournament-invite-missing")
	TournamentInviteWrong      = plain(refusal.BadInvite, "tournament-invite-wrong")
	EntryNotAccepted           = plain(refusal.NotAccepted, "entry-not-accepted")
	RemovedFromTournament      = plain(refusal.NotAccepted, "removed-from-tournament")
	TournamentWithoutBots      = plain(refusal.NotAccepted, "tournament-without-bots")
	RatedTournamentNeedsHandle = plain(refusal.InvalidRequest, "rated-tournament-needs-handle")
	HandleNeededInTournament   = plain(refusal.InvalidRequest, "handle-needed-in-tournament")
	BotBarredFromTournament    = plain(refusal.InvalidRequest, "bot-barred-from-tournament")
	NotTheOrganiser            = plain(refusal.NotTheCreator, "not-the-organiser")
	TournamentOver             = plain(refusal.GameOver, "tournament-over")
)
