package terminal

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/handlers/web"
)

const signInAgain = "The server doesn’t know this token: it was revoked, or cut short. Sign in with `tigergoat login`, or drop it with `tigergoat logout`."

// ownSentences replace those of the page that send the reader to its settings.
var ownSentences = map[string]string{
	"token-missing":       "You aren’t signed in. Sign in with `tigergoat login`, or start a game with `tigergoat play`.",
	"token-unknown":       signInAgain,
	"token-malformed":     signInAgain,
	"no-seat":             "You aren’t playing in this game. If it is yours, sign in with `tigergoat login`.",
	"seat-reserved":       "This game is kept for one player. If that is you, sign in with `tigergoat login`.",
	"admin-token-missing": "Set TIGERGOAT_ADMIN_TOKEN to this server’s admin token.",
}

// unfit matches a sentence that speaks of the page or has a gap left. The server's detail says more in those cases.
var unfit = regexp.MustCompile(`Settings|this page|\btabs\b|Fill it in|\{\w+\}`)

// Explain words an error for a person, on one clean line.
func Explain(err error) string {
	text := err.Error()
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		text = strings.Replace(text, problem.Error(), explainRefusal(problem), 1)
	} else if failure, ok := errors.AsType[*url.Error](err); ok {
		text = strings.Replace(text, failure.Error(), explainSilence(failure), 1)
	}
	return Clean(text)
}

func explainRefusal(problem *client.Problem) string {
	if sentence, ok := ownSentences[problem.Cause]; ok {
		return sentence
	}
	var params []string
	for name, value := range problem.Params {
		if number, ok := value.(float64); ok && strings.HasSuffix(name, "seconds") {
			value = time.Duration(number) * time.Second
		}
		params = append(params, "{"+name+"}", fmt.Sprint(value))
	}
	sentence := strings.NewReplacer(params...).Replace(web.ProblemSentence(problem.Cause))
	if sentence == "" || unfit.MatchString(sentence) {
		return problem.Detail
	}
	return sentence
}

// explainSilence leaves out the path and the query, which tell the reader nothing.
func explainSilence(failure *url.Error) string {
	server, reason := "the server", failure.Err
	if address, err := url.Parse(failure.URL); err == nil {
		server = address.Scheme + "://" + address.Host
	}
	if network, ok := errors.AsType[*net.OpError](reason); ok {
		reason = network.Err
	}
	return fmt.Sprintf("cannot reach %s (%v)", server, reason)
}
