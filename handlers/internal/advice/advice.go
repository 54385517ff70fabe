// Package advice adds to a refusal what to do about it over HTTP. The layers that refuse know no routes or headers.
package advice

import (
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/engine/refusal"
)

var byCause = map[string]string{
	"not-your-turn":                 "GET /v1/games/{game}/wait answers when it is yours",
	"no-seat":                       "use the token with which you created or joined it",
	"not-started-by-creator":        "its creator starts it with POST /v1/games/{game}/start",
	"computer-as-opponent":          `to play the computer, send "computer" with its level in place of opponent`,
	"listed-challenge":              "leave out listed or opponent",
	"computer-with-room-options":    "leave out opponent, listed and auto_start",
	"no-draw-offer":                 `send {"action": "offer"} to propose one`,
	"no-takeback-offer":             `send {"action": "offer"} to ask for one yourself`,
	"seat-reserved":                 "if that is you, send your token",
	"invite-missing":                `ask its creator for it, and send {"invite": "…"}`,
	"record-variant-unclear":        "give variant",
	"record-several-games":          "choose one by adding ?game=N to the address, from 1 to {games}",
	"record-contradicts-field":      "leave {field} out",
	"study-busy":                    "send the same request again in a moment",
	"database-unavailable":          "send the same request again in a moment",
	"no-such-player":                "a player finds theirs at GET /v1/me",
	"name-of-guest":                 "leave it out, or rename yourself with PATCH /v1/me",
	"rated-needs-handle":            "choose one with PATCH /v1/me, and send your token",
	"rated-tournament-needs-handle": "choose one with PATCH /v1/me, then join",
	"no-such-token":                 "GET /v1/me/tokens lists them",
	"last-full-token":               `first make another with {"scope": "full"}`,
	"no-such-webhook":               "GET /v1/me/webhooks lists them",
	"no-email":                      "set one with PUT /v1/me/email",
	"mailbox-quota":                 "use the code in one of yours, or try again after Retry-After seconds",
	"bad-confirmation-code":         "GET /v1/me/email shows whether the address is confirmed, and PUT mails a new code",
	"bad-sign-in-code":              "ask for a new one with POST /v1/sign-ins",
	"key-of-other-token":            "repeat the request with that token, or choose a new Idempotency-Key",
	"key-of-other-request":          "choose a new Idempotency-Key for each new request",
	"bad-cursor":                    "pass the next field of the page before, unchanged",
	"bad-event-id":                  "pass an id or a last_id unchanged, or now to skip the past",
}

// Detail returns the refusal's detail, followed by the advice for its cause if there is any.
func Detail(refused *refusal.Error) string {
	text, known := byCause[refused.Cause]
	if !known {
		return refused.Detail
	}
	for name, value := range refused.Params {
		text = strings.ReplaceAll(text, "{"+name+"}", fmt.Sprint(value))
	}
	return refused.Detail + "; " + text
}
