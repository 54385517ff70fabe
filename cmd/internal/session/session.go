// Package session decides which server a terminal command speaks to, and as whom.
package session

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

const (
	// DefaultServer is where `tigergoat serve` listens unless told otherwise.
	DefaultServer = "http://localhost:8080"
	// TokenVariable names the environment variable that overrides a stored token.
	TokenVariable = "TIGERGOAT_TOKEN"

	retryFor = 2 * time.Second
)

// Flags are embedded in each command that acts as a player.
type Flags struct {
	URL string `placeholder:"URL" help:"The server (default: the one last used, or else http://localhost:8080)."`
}

// Validate is called by the flag parser.
func (f Flags) Validate() error {
	if f.URL == "" {
		return nil
	}
	if _, err := Origin(f.URL); err != nil {
		return fmt.Errorf("--url: %w", err)
	}
	return nil
}

// Options say what a command knows besides its flags.
type Options struct {
	// Server is the one that a link names. It wins over --url.
	Server string
	// Identity is a bot's name, or empty for the person.
	Identity string
	// StoredOnly disregards TIGERGOAT_TOKEN.
	StoredOnly bool
}

// Session is a client with a place to keep its token. Token is empty when there is none yet.
// RetryFor starts short, so that a wrong address is soon reported.
type Session struct {
	*client.Client
	store    store
	identity string
}

// Visit finds the server, and speaks to it without a token. Linked is the one that a link names, if any.
func (f Flags) Visit(linked string) (*client.Client, error) {
	server, err := Origin(cmp.Or(linked, f.URL, openStore().lastServer(), DefaultServer))
	return &client.Client{URL: server, RetryFor: retryFor}, err
}

// Open finds the server and its token. It makes no request.
func (f Flags) Open(o Options) (*Session, error) {
	visitor, err := f.Visit(o.Server)
	if err != nil {
		return nil, err
	}
	s := &Session{Client: visitor, store: openStore(), identity: o.Identity}
	if !o.StoredOnly {
		if s.Token, err = f.environmentToken(s.URL); err != nil || s.Token != "" {
			return s, err
		}
	}
	if s.Token, err = s.store.token(s.URL, o.Identity); err != nil {
		return nil, err
	}
	if s.Token != "" {
		s.markUsed()
	}
	return s, nil
}

// environmentToken returns TIGERGOAT_TOKEN if it belongs to the server.
// A link may come from anyone, so it never chooses where the token goes. The server last used may once have come
// from a link, so only --url can send the token off this machine.
func (f Flags) environmentToken(server string) (string, error) {
	token := strings.TrimSpace(os.Getenv(TokenVariable))
	if token == "" {
		return "", nil
	}
	issuer, err := f.Visit("")
	if err != nil {
		return "", err
	}
	switch same := serverKey(issuer.URL) == serverKey(server); {
	case f.URL != "" && !same:
		return "", nil
	case f.URL == "" && (!same || !IsLoopback(server)):
		return "", fmt.Errorf("%s is set, and goes only to the server that issued it: name that server with --url, or unset it to use %s", TokenVariable, server)
	}
	return token, CheckToken(TokenVariable, token)
}

// CheckToken refuses what cannot be sent as a token, without quoting it.
func CheckToken(source, token string) error {
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("%s has a space or another character that no token has", source)
	}
	return nil
}

// Keep stores a token in place of any other, and uses it from now on.
func (s *Session) Keep(token string) error {
	if err := s.store.write(s.Path(), token, os.Rename); err != nil {
		return err
	}
	s.Token = token
	s.markUsed()
	return nil
}

// Forget removes the stored token.
func (s *Session) Forget() error {
	s.Token = ""
	return os.Remove(s.Path())
}

// Path is the file in which the token is kept.
func (s *Session) Path() string { return s.store.tokenPath(s.URL, s.identity) }

// EnsurePlayer makes and keeps a guest if there is no token, so that no later answer can lose one. The name may be empty.
func (s *Session) EnsurePlayer(ctx context.Context, name string) error {
	if s.Token != "" {
		return nil
	}
	body := map[string]string{}
	if name != "" {
		body["name"] = name
	}
	var guest struct{ Token string }
	if err := s.Post(ctx, "/v1/players", body, &guest); err != nil {
		return err
	}
	if guest.Token == "" || CheckToken("", guest.Token) != nil {
		return fmt.Errorf("%s does not answer as a tigergoat server does: it gave no token", s.URL)
	}
	// Of two commands that start at once, both go on as the guest that was stored first.
	if err := s.store.write(s.Path(), guest.Token, placeIfAbsent); err != nil {
		return err
	}
	s.markUsed()
	var err error
	s.Token, err = s.store.token(s.URL, s.identity)
	return err
}

// markUsed makes this the person's default server. A failure costs only that convenience.
func (s *Session) markUsed() {
	if s.identity == "" && s.store.lastServer() != s.URL {
		_ = s.store.write(s.store.lastServerPath(), s.URL, os.Rename)
	}
}
