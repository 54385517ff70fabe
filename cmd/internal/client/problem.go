package client

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Problem is a refusal by the server, or by a proxy in front of it. Its text is another's, so clean it for a terminal.
type Problem struct {
	Status     int            `json:"-"`
	RetryAfter time.Duration  `json:"-"`
	Code       string         `json:"code"`
	Cause      string         `json:"cause"`
	Params     map[string]any `json:"params"`
	Detail     string         `json:"detail"`
	LegalMoves []string       `json:"legal_moves"`
}

func (p *Problem) Error() string { return p.Detail }

// HasCode reports whether an error is a refusal with one of the codes.
func HasCode(err error, codes ...string) bool {
	problem, ok := errors.AsType[*Problem](err)
	return ok && slices.Contains(codes, problem.Code)
}

func readProblem(response *http.Response) *Problem {
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	problem := &Problem{Status: response.StatusCode, RetryAfter: time.Duration(seconds) * time.Second}
	problem.Detail = response.Request.URL.Host + " answered " + response.Status
	if location := response.Header.Get("Location"); location != "" {
		problem.Detail += ", and points to " + location
	}
	// A proxy's error page is no JSON, and leaves the detail above.
	_ = json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(problem)
	return problem
}
