package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern the operator, bans and reports.
var (
	Banned            = plain(refusal.Banned, "banned")
	AdminOnly         = plain(refusal.InsufficientScope, "admin-only")
	AdminTokenMissing = plain(refusal.Unauthenticated, "admin-token-missing")
	AdminTokenWrong   = plain(refusal.Unauthenticated, "admin-token-wrong")
	AdminGuessQuota   = withWait(refusal.RateLimited, "admin-guess-quota")
	TokenReadOnly     = plain(refusal.InsufficientScope, "token-read-only")
	ReadOnlyFullToken = plain(refusal.InvalidRequest, "read-only-full-token")
	BadRecoveryCode   = plain(refusal.InvalidRequest, "bad-recovery-code")
	ComputerAsPlayer  = plain(refusal.InvalidRequest, "computer-as-player")
	NoSuchReport      = plain(refusal.NotFound, "no-such-report")
	ReportOfSelf      = plain(refusal.InvalidRequest, "report-of-self")
	ReportOfOtherGame = plain(refusal.InvalidRequest, "report-of-other-game")
	TooManyReports    = withParams(refusal.LimitReached, "too-many-reports", "limit")
	ReportQuota       = withWait(refusal.RateLimited, "report-quota")
)
