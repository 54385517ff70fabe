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

// Open finds the server and its token. It makes no request.
func (f Flags) Open(o Options) (*Session, error) {
	store := openStore()
	server, err := Origin(cmp.Or(o.Server, f.URL, store.lastServer(), DefaultServer))
	if err != nil {
		return nil, err
	}
	s := &Session{Client: &client.Client{URL: server, RetryFor: retryFor}, store: store, identity: o.Identity}
	if !o.StoredOnly {
		if s.Token, err = f.environmentToken(server); err != nil || s.Token != "" {
			return s, err
		}
	}
	if s.Token, err = store.token(server, o.Identity); err != nil {
		return nil, err
	}
	if s.Token != "" {
		s.markUsed()
	}
	return s, nil
}

// environmentToken returns TIGERGOAT_TOKEN if it belongs to the server.
// A link may come from anyone, and so may the server last used, so only --url can send it off this machine.
func (f Flags) environmentToken(server string) (string, error) {
	token := strings.TrimSpace(os.Getenv(TokenVariable))
	switch {
	case token == "":
		return "", nil
	case f.URL != "":
		issuer, err := Origin(f.URL)
		if err != nil || serverKey(issuer) != serverKey(server) {
			return "", err
		}
	case !IsLoopback(server):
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
