// Package refusal defines the error that every layer returns to reject a request.
// It is the server's own package, not an offered API.
package refusal

import (
	"errors"
	"strings"
	"time"
)

// Code is the stable name of a kind of refusal. Clients branch on it.
type Code string

// The codes of the API.
const (
	MalformedRequest     Code = "malformed-request"
	Unauthenticated      Code = "unauthenticated"
	NotAPlayer           Code = "not-a-player"
	NotTheCreator        Code = "not-the-creator"
	BadInvite            Code = "bad-invite"
	InsufficientScope    Code = "insufficient-scope"
	NotAccepted          Code = "not-accepted"
	Banned               Code = "banned"
	NotFound             Code = "not-found"
	MethodNotAllowed     Code = "method-not-allowed"
	NotYourTurn          Code = "not-your-turn"
	StalePly             Code = "stale-ply"
	StaleVersion         Code = "stale-version"
	GameNotStarted       Code = "game-not-started"
	GameOver             Code = "game-over"
	GameFull             Code = "game-full"
	AlreadyStarted       Code = "already-started"
	GameNotOver          Code = "game-not-over"
	NoOffer              Code = "no-offer"
	TooEarly             Code = "too-early"
	HandleTaken          Code = "handle-taken"
	LimitReached         Code = "limit-reached"
	TooLarge             Code = "too-large"
	InvalidRequest       Code = "invalid-request"
	IdempotencyKeyReused Code = "idempotency-key-reused"
	IllegalMove          Code = "illegal-move"
	RateLimited          Code = "rate-limited"
	InternalError        Code = "internal-error"
	Unavailable          Code = "unavailable"
)

// Error is a refusal. Package cause makes them.
type Error struct {
	Code       Code
	Detail     string        // in English, for whoever writes a script
	Cause      string        // a stable key, finer than Code
	Params     Params        // the values that go with Cause
	Fields     []Field       // the parts of the request at fault
	LegalMoves []string      // with IllegalMove
	RetryAfter time.Duration // with RateLimited and Unavailable
}

// Params are strings and numbers that say which game, limit or move a refusal is about.
type Params map[string]any

// Field is an error in one part of a request body, named by a JSON pointer.
type Field struct {
	Pointer string
	Detail  string
	Cause   string
	Params  Params
}

func (e *Error) Error() string { return e.Detail }

// Field returns the refusal as the fault of the request field at pointer.
func (e *Error) Field(pointer string) Field {
	return Field{Pointer: pointer, Detail: e.Detail, Cause: e.Cause, Params: e.Params}
}

// Invalid refuses a request for one or more faults in its fields. It takes the cause of the first.
func Invalid(faults ...Field) *Error {
	details := make([]string, len(faults))
	for i, fault := range faults {
		details[i] = fault.Detail
	}
	return &Error{Code: InvalidRequest, Detail: strings.Join(details, "; "), Cause: faults[0].Cause, Params: faults[0].Params, Fields: faults}
}

// CodeOf returns the code of the refusal in err, or "" if err holds none.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}
