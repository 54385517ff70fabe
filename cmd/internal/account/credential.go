package account

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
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
	read := readPipedLine
	stdin := int(os.Stdin.Fd())
	if state, err := term.MakeRaw(stdin); err == nil {
		defer func() { _ = term.Restore(stdin, state) }()
		read = askUnseen
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func readPipedLine() (string, error) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	return lines.Text(), lines.Err()
}

func askUnseen() (string, error) {
	screen := struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stderr}
	line, err := term.NewTerminal(screen, "").ReadPassword("Paste a device link or a token (it is not shown): ")
	// Ctrl-C and Ctrl-D both come as the end of the input.
	if errors.Is(err, io.EOF) {
		fmt.Fprint(os.Stderr, "\r\n")
		return "", terminal.ErrInterrupted
	}
	return line, err
}
