package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// Causes that concern a field of a request's body.
var (
	BadField                = plain(refusal.InvalidRequest, "bad-field")
	FieldUnknown            = plain(refusal.InvalidRequest, "field-unknown")
	FieldRepeated           = plain(refusal.InvalidRequest, "field-repeated")
	FieldMissing            = plain(refusal.InvalidRequest, "field-missing")
	FieldWrongType          = plain(refusal.InvalidRequest, "field-wrong-type")
	FieldOutOfRange         = plain(refusal.InvalidRequest, "field-out-of-range")
	FieldEmpty              = plain(refusal.InvalidRequest, "field-empty")
	NoSuchChoice            = plain(refusal.InvalidRequest, "no-such-choice")
	TextEmpty               = plain(refusal.InvalidRequest, "text-empty")
	TextTooLong             = withParams(refusal.InvalidRequest, "text-too-long", "limit")
	TextHasControlCharacter = plain(refusal.InvalidRequest, "text-has-control-character")
	TextInvisible           = plain(refusal.InvalidRequest, "text-invisible")
	DurationUnreadable      = plain(refusal.InvalidRequest, "duration-unreadable")
	DurationOutOfRange      = withParams(refusal.InvalidRequest, "duration-out-of-range", "min_seconds", "max_seconds")
	TwoClocks               = plain(refusal.InvalidRequest, "two-clocks")
	EmailMalformed          = plain(refusal.InvalidRequest, "email-malformed")
	EmailBadCharacter       = plain(refusal.InvalidRequest, "email-bad-character")
	EmailTooLong            = plain(refusal.InvalidRequest, "email-too-long")
	URLMalformed            = plain(refusal.InvalidRequest, "url-malformed")
	URLTooLong              = withParams(refusal.InvalidRequest, "url-too-long", "limit")
	URLBadPort              = plain(refusal.InvalidRequest, "url-bad-port")
	URLBadHost              = plain(refusal.InvalidRequest, "url-bad-host")
	URLNotPublic            = plain(refusal.InvalidRequest, "url-not-public")
	URLNotHTTPS             = plain(refusal.InvalidRequest, "url-not-https")
	NoSuchLanguage          = plain(refusal.InvalidRequest, "no-such-language")
)
