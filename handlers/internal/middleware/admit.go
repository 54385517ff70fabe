package middleware

import (
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/limit"
	"github.com/tigergoat/tigergoat/models"
)

const senderKey = "sender"

// bytesPerRead is how much of a response counts as one more read.
const bytesPerRead = 64 << 10

// sender is what admission finds out about a request.
type sender struct {
	caller *models.Caller
	client limit.Client
}

func senderOf(c echo.Context) sender {
	found, _ := c.Get(senderKey).(sender)
	return found
}

// Caller returns the authenticated player, or nil if the request had no token or its route reads none.
func Caller(c echo.Context) *models.Caller { return senderOf(c).caller }

// Client returns whom the limits charge for the request.
func Client(c echo.Context) limit.Client { return senderOf(c).client }

// Admission decides whether a request reaches its handler.
type Admission struct {
	Store     *models.Store
	Limits    *limit.Limits
	Proxies   Proxies
	Unlimited func(route string) bool // the routes outside the spec that no rate limit counts
	// AdminToken opens the admin routes. If it is empty, they don't exist.
	AdminToken string
}

// Admit checks a request against the rate limits, and against its operation in the spec: the token, its scope and the query.
func Admit(a Admission) echo.MiddlewareFunc {
	operations := loadContract().operations
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			op, inSpec := operations[route{c.Request().Method, c.Path()}]
			hidden := a.AdminToken == "" && strings.HasPrefix(c.Path(), adminRoutes)
			if hidden {
				op = operation{}
			}
			if !op.unlimited && !a.Unlimited(c.Path()) {
				if err := a.identify(c, op); err != nil {
					return err
				}
			}
			if hidden {
				return echo.ErrNotFound
			}
			if !inSpec {
				return next(c)
			}
			if slices.Contains(c.ParamValues(), "") {
				return cause.IDEmpty.New("the id in the path is empty; if it comes from a variable, check that it is set")
			}
			if slices.ContainsFunc(c.ParamValues(), MalformedID) {
				return cause.IDMalformed.New("the id in the path has characters that no id has; check that you copied it exactly")
			}
			if err := op.checkCaller(Caller(c)); err != nil {
				return err
			}
			if err := op.checkQuery(c.Request().URL.RawQuery); err != nil {
				return err
			}
			return next(c)
		}
	}
}

// MalformedID reports whether id has bytes that no id has, some of which PostgreSQL refuses in a query.
func MalformedID(id string) bool {
	return !utf8.ValidString(id) || strings.ContainsFunc(id, unicode.IsControl)
}

// identify finds out who sent a request, and counts it. It looks at the token even where none is needed,
// so that a player never pays for others at the same address.
func (a Admission) identify(c echo.Context, op operation) error {
	from := sender{client: limit.Client{Address: subscriber(a.Proxies.clientIP(c.Request()))}}
	caller, err := a.authenticate(c, op, from.client)
	if err != nil && op.readsToken && !ShutsOut(err) {
		return err // the token may well be good
	}
	if caller != nil && caller.Scope == models.AdminScope { // no limit may keep the operator from a busy server
		from.caller, from.client.PlayerID = caller, caller.PlayerID
		c.Set(senderKey, from)
		return nil
	}
	if caller != nil {
		from.client.PlayerID = caller.PlayerID
	}
	take := a.Limits.TakeWrite
	if c.Request().Method == http.MethodGet {
		take = a.Limits.TakeRead
		a.chargeForSize(c, from.client)
	}
	if err := take(from.client); err != nil {
		return err
	}
	if op.readsToken {
		from.caller = caller
	} else {
		err = nil // a bad token does no harm where none is read
	}
	c.Set(senderKey, from)
	c.SetRequest(c.Request().WithContext(models.WithClient(c.Request().Context(), from.client.Key())))
	return err
}

// ShutsOut reports whether an error means that a token is no good or its player is banned, as opposed to a failure.
func ShutsOut(err error) bool {
	code := refusal.CodeOf(err)
	return code == refusal.Unauthenticated || code == refusal.Banned
}

// chargeForSize counts a large response as several reads while it is written.
// Streams are exempt, as others decide how much they carry.
func (a Admission) chargeForSize(c echo.Context, client limit.Client) {
	response, charged := c.Response(), 0
	response.After(func() {
		if due := int(response.Size / bytesPerRead); due > charged && response.Header().Get(echo.HeaderContentType) != "text/event-stream" {
			a.Limits.ChargeReads(client, due-charged)
			charged = due
		}
	})
}

// authenticate returns the caller, who is nil unless the request has a valid token.
func (a Admission) authenticate(c echo.Context, op operation, client limit.Client) (*models.Caller, error) {
	headers := c.Request().Header.Values(echo.HeaderAuthorization)
	if len(headers) == 0 {
		return nil, nil
	}
	words := strings.Fields(headers[0])
	if len(headers) > 1 || len(words) != 2 || !strings.EqualFold(words[0], "Bearer") {
		return nil, cause.TokenMalformed.New(
			`the Authorization header must be "Bearer", a space and one token; if the token comes from a variable, check that it is set`)
	}
	if op.needsAdmin {
		return a.authenticateOperator(c, client, words[1])
	}
	return a.Store.Authenticate(c.Request().Context(), words[1])
}

func (op operation) checkCaller(caller *models.Caller) error {
	switch {
	case caller == nil && op.needsAdmin:
		return cause.AdminTokenMissing.New(`send the header "Authorization: Bearer TOKEN", with the token that the server was given as --admin-token`)
	case caller == nil && op.needsToken:
		return cause.TokenMissing.New(
			`send the header "Authorization: Bearer TOKEN", with the token that you got when you first created or joined a game`)
	case caller == nil:
	case op.needsAdmin && caller.Scope != models.AdminScope:
		return cause.AdminOnly.New("this route is the operator's, and no player's token opens it")
	case caller.ReadOnly && (op.needsFull || !op.readsOnly):
		return cause.TokenReadOnly.New("this token may only read games; use one that was made without read_only")
	case op.needsFull && caller.Scope != models.FullScope:
		return cause.TokenPlayOnly.New("this token may only read and play games; use one with the full scope")
	}
	return nil
}
