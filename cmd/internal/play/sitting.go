package play

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// pipeRetryFor is how long a script waits for a server that has gone away. A person waits until they give up.
const pipeRetryFor = 5 * time.Minute

// sitting is one run of the command, which may visit several games.
type sitting struct {
	*dialogue
	server *session.Session
	name   string
	me     client.Player
	// invite is the invite link that was opened, if any.
	invite session.Link

	// touring is set while going through the games that await the player, in tournament if that is set.
	touring    bool
	tournament string
	// passed has the version at which each game was left for another.
	passed map[string]int

	// current is the game on the screen, if any.
	current *game
	// held is a piped move that waits for the player's turn.
	held *request
	away atomic.Bool
}

// identify reads whose the token is, if there is one.
func (s *sitting) identify(ctx context.Context) error {
	if s.server.Token == "" || s.me.ID != "" {
		return nil
	}
	if err := s.server.Get(ctx, "/v1/me", &s.me); err != nil {
		return err
	}
	if s.name != "" && s.name != s.me.Name {
		s.console.Say(terminal.Notice, "You already play here as "+s.me.Name+", so --name is not used.")
	}
	return nil
}

func (s *sitting) ensurePlayer(ctx context.Context) error {
	if s.server.Token != "" {
		return nil
	}
	if err := s.server.EnsurePlayer(ctx, s.name); err != nil {
		return err
	}
	s.name = ""
	return s.identify(ctx)
}

// persevere makes requests outlast a restart. It is called once the server has answered, so that a wrong address fails fast.
func (s *sitting) persevere() {
	s.server.RetryFor = pipeRetryFor
	if s.console.Interactive() {
		s.server.RetryFor = client.Forever
	}
	s.server.OnRetry = func(err error, _ time.Duration) {
		if s.away.Swap(true) {
			return
		}
		if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Status == http.StatusTooManyRequests {
			s.console.Complain("The server asks for a pause. Waiting...")
		} else {
			s.console.Complain("The server doesn't answer. Trying again...")
		}
	}
}

// answered follows a request that worked.
func (s *sitting) answered() {
	if s.away.Swap(false) {
		s.console.Say(terminal.Plain, "Connected again.")
	}
}

// playFrom plays a game, and those that it leads to.
func (s *sitting) playFrom(ctx context.Context, id string) (err error) {
	for id != "" && err == nil {
		id, err = s.visit(ctx, id)
	}
	return err
}

// nextAwaiting returns the most urgent other game that awaits the player, if any. A game that was passed comes up again
// once it has changed, but not for a script, which could not know which game its next line goes to.
func (s *sitting) nextAwaiting(ctx context.Context) (string, error) {
	if s.server.Token == "" {
		return "", nil
	}
	query := url.Values{"needs": {"me"}}
	if s.tournament != "" {
		query.Set("tournament", s.tournament)
	}
	for game, err := range client.List[client.Game](ctx, s.server.Client, "/v1/me/games", query) {
		if err != nil {
			return "", err
		}
		version, passed := s.passed[game.ID]
		onScreen := s.current != nil && s.current.ID == game.ID
		if !onScreen && (!passed || s.console.Interactive() && game.Version > version) {
			return game.ID, nil
		}
	}
	return "", nil
}

// input is where the next line comes from. It is nil, and so never ready, while a move is held.
func (s *sitting) input() <-chan terminal.Line {
	if s.held != nil {
		return nil
	}
	return s.console.Lines()
}

// farewell says how to come back to a game that goes on.
func (s *sitting) farewell() {
	if g := s.current; g != nil && !g.Over() && g.mine() {
		s.console.Say(terminal.Plain, "The game stands. To return to it:")
		s.console.Say(terminal.Plain, "  tigergoat play "+s.server.URL+"/g/"+g.ID)
	}
}
