package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern the terms of rated games, and pairing.
var (
	RatedNeedsClock          = plain(refusal.InvalidRequest, "rated-needs-clock")
	RatedNeedsDefaultRules   = plain(refusal.InvalidRequest, "rated-needs-default-rules")
	RatedNeedsUsualStart     = plain(refusal.InvalidRequest, "rated-needs-usual-start")
	RatedAgainstComputer     = plain(refusal.InvalidRequest, "rated-against-computer")
	RatedIsPublic            = plain(refusal.InvalidRequest, "rated-is-public")
	RatedHasNoTakebacks      = plain(refusal.InvalidRequest, "rated-has-no-takebacks")
	RatedNeedsHandle         = plain(refusal.InvalidRequest, "rated-needs-handle")
	RatedOpponentNeedsHandle = plain(refusal.InvalidRequest, "rated-opponent-needs-handle")

	PairWithOption = withParams(refusal.InvalidRequest, "pair-with-option", "option")
	PairTermsFixed = plain(refusal.InvalidRequest, "pair-terms-fixed")
)
