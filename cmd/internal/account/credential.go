package account

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/tigergoat/tigergoat/cmd/internal/session"
)

// credential is what a person gave to login. No error quotes it.
type credential struct {
	// server is empty unless it came as a link.
	server string
	secret string
	// isCode tells the code of a sign-in link from a token.
	isCode bool
}

func readCredential(ctx context.Context, argument string) (credential, error) {
	if argument == "" || argument == "-" {
		var err error
		if argument, err = readSecretLine(ctx); err != nil {
			return credential{}, err
		}
	}
	return parseCredential(argument)
}

func parseCredential(text string) (c credential, err error) {
	c.secret = strings.Trim(text, " \t\r\n\"'<>")
	if strings.Contains(c.secret, "/") {
		var address string
		address, c.secret, _ = strings.Cut(c.secret, "#")
		address, _, _ = strings.Cut(address, "?")
		if c.server, err = session.Origin(address); err != nil {
			return c, err
		}
		c.isCode = strings.HasSuffix(address, "/sign-in")
		if !c.isCode && !strings.HasSuffix(address, "/device") {
			return c, errors.New("that is neither a device link nor a sign-in link; a server's address goes after --url, and an invite link after `tigergoat play`")
		}
		if c.secret == "" {
			return c, errors.New("that link is cut short: copy the part after the # too")
		}
	}
	if c.secret == "" {
		return c, errors.New("no link or token was given; make a device link under Settings on the page")
	}
	return c, session.CheckToken("what you gave", c.secret)
}

// readSecretLine reads a line of standard input, which a terminal doesn't show.
func readSecretLine(ctx context.Context) (string, error) {
	read := func() ([]byte, error) {
		lines := bufio.NewScanner(os.Stdin)
		lines.Scan()
		return lines.Bytes(), lines.Err()
	}
	stdin := int(os.Stdin.Fd())
	if state, err := term.GetState(stdin); err == nil {
		// Ctrl-C abandons the read, which would leave the echo off.
		defer func() { _ = term.Restore(stdin, state) }()
		fmt.Fprint(os.Stderr, "Paste a device link or a token (it is not shown): ")
		defer fmt.Fprintln(os.Stderr)
		read = func() ([]byte, error) { return term.ReadPassword(stdin) }
	}
	var line []byte
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return string(line), err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
