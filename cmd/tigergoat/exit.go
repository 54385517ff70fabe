package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// The exit codes of the commands that speak to a server.
const (
	exitFailed      = 1
	exitUnreachable = 3
	exitSignedOut   = 4
	exitUsage       = 80 // as the parser has it
	exitInterrupted = 130
)

// localGroup holds the commands that work on this machine's files. Their errors are their own words, and all exit with 1.
const localGroup = "local"

// badValues are the causes with which a server refuses a flag's value for what it is, not for the server's state.
var badValues = []string{
	"duration-unreadable", "duration-out-of-range", "field-empty", "field-out-of-range", "no-such-choice",
	"text-empty", "text-too-long", "text-has-control-character", "text-invisible",
	"name-of-guest", "name-reserved", "handle-malformed", "handle-reserved", "rated-needs-clock", "rated-needs-default-rules",
}

// report prints the error of a command that speaks to a server, and returns the exit code.
func report(ctx context.Context, err error) int {
	if errors.Is(err, terminal.ErrInterrupted) || ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, "tigergoat:", terminal.Explain(err))
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		switch problem.Status {
		case http.StatusUnauthorized:
			return exitSignedOut
		case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
			return exitUnreachable
		}
		if slices.Contains(badValues, problem.Cause) {
			return exitUsage
		}
		return exitFailed
	}
	request, noAnswer := errors.AsType[*url.Error](err)
	_, cutOff := errors.AsType[*net.OpError](err)
	if noAnswer && request.Op != "parse" || cutOff || errors.Is(err, io.ErrUnexpectedEOF) {
		return exitUnreachable
	}
	return exitFailed
}
