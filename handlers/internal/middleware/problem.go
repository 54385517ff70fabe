package middleware

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/advice"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/plain"
)

// statusClientGone is nginx's status for a request whose sender hung up. Only the log ever sees it.
const statusClientGone = 499

var statusOf = map[refusal.Code]int{
	refusal.MalformedRequest:     400,
	refusal.Unauthenticated:      401,
	refusal.NotAPlayer:           403,
	refusal.NotTheCreator:        403,
	refusal.BadInvite:            403,
	refusal.InsufficientScope:    403,
	refusal.NotAccepted:          403,
	refusal.Banned:               403,
	refusal.NotFound:             404,
	refusal.MethodNotAllowed:     405,
	refusal.NotYourTurn:          409,
	refusal.StalePly:             409,
	refusal.StaleVersion:         409,
	refusal.GameNotStarted:       409,
	refusal.GameOver:             409,
	refusal.GameFull:             409,
	refusal.AlreadyStarted:       409,
	refusal.GameNotOver:          409,
	refusal.NoOffer:              409,
	refusal.TooEarly:             409,
	refusal.HandleTaken:          409,
	refusal.LimitReached:         409,
	refusal.TooLarge:             413,
	refusal.InvalidRequest:       422,
	refusal.IdempotencyKeyReused: 422,
	refusal.IllegalMove:          422,
	refusal.RateLimited:          429,
	refusal.InternalError:        500,
	refusal.Unavailable:          503,
}

// HandleError sends any error as an RFC 9457 problem, or as text in place of a game that was wanted so.
func HandleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	if errors.Is(err, context.Canceled) {
		c.Response().WriteHeader(statusClientGone)
		return
	}
	refused, header := asRefusal(c, err), c.Response().Header()
	if refused.RetryAfter > 0 {
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(int(math.Ceil(refused.RetryAfter.Seconds()))))
	}
	if refused.Code == refusal.Unauthenticated {
		header.Set(echo.HeaderWWWAuthenticate, "Bearer")
	}
	body := Problem(c, refused)
	header.Set(echo.HeaderCacheControl, "no-store")
	if WantsText(c) {
		_ = c.String(body.Status, plain.Problem(body)) // fails only if the client has gone
		return
	}
	header.Set(echo.HeaderContentType, "application/problem+json")
	c.Response().WriteHeader(body.Status)
	encoder := json.NewEncoder(c.Response())
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(body) // fails only if the client has gone
}

func asRefusal(c echo.Context, err error) *refusal.Error {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return refused
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		switch routing.Code {
		case http.StatusNotFound:
			return cause.NoSuchRoute.New("there is no such route; /docs lists them all")
		case http.StatusMethodNotAllowed:
			return cause.MethodNotAllowed.New("this route doesn't take %.20s; use one of %s (curl: -X METHOD)",
				c.Request().Method, c.Response().Header().Get(echo.HeaderAllow))
		case http.StatusBadRequest:
			return cause.BadParameter.New("%.200v", routing.Message)
		}
	}
	return cause.InternalError(RequestID(c)).New("the server failed; try again, and if it goes on, give its operator the request id %s", RequestID(c))
}

// Problem returns the body that answers a refusal.
func Problem(c echo.Context, refused *refusal.Error) api.Problem {
	status := statusOf[refused.Code]
	if cause.ETagMismatch.Explains(refused) {
		status = http.StatusPreconditionFailed
	}
	body := api.Problem{
		Type: "about:blank", Title: http.StatusText(status), Status: status,
		Code: string(refused.Code), Detail: advice.Detail(refused), Cause: &refused.Cause, Params: params(refused.Params),
	}
	if len(refused.Fields) > 0 {
		fields := make([]api.FieldError, len(refused.Fields))
		for i, f := range refused.Fields {
			if f.Detail == refused.Detail {
				f.Detail = body.Detail
			}
			fields[i] = api.FieldError{Pointer: f.Pointer, Detail: f.Detail, Cause: &f.Cause, Params: params(f.Params)}
		}
		body.Errors = &fields
	}
	if refused.LegalMoves != nil {
		body.LegalMoves = &refused.LegalMoves
	}
	if refused.Code == refusal.InternalError {
		body.RequestID = new(RequestID(c))
	}
	return body
}

// params is never absent, so that a client need not check.
func params(values refusal.Params) *api.ProblemParams {
	all := api.ProblemParams{}
	maps.Copy(all, values)
	return &all
}
