package bot

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

const retryReportInterval = 30 * time.Second

// log prints whole lines, cleaned, since they quote servers, players and engines.
type log struct {
	mu             sync.Mutex
	stdout, stderr io.Writer
	lastRetry      time.Time
}

func (l *log) say(format string, args ...any)  { l.print(l.stdout, format, args...) }
func (l *log) warn(format string, args ...any) { l.print(l.stderr, format, args...) }

func (l *log) print(to io.Writer, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	fmt.Fprintln(to, terminal.Clean(fmt.Sprintf(format, args...)))
}

// retrying reports an outage now and then, rather than for each request.
func (l *log) retrying(err error, _ time.Duration) {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return // the stream has ended, and the next attempt will tell why
	}
	l.mu.Lock()
	due := time.Since(l.lastRetry) > retryReportInterval
	if due {
		l.lastRetry = time.Now()
	}
	l.mu.Unlock()
	if due {
		l.warn("Waiting for the server: %s", terminal.Explain(err))
	}
}

// ending words the end of a game for the bot's side.
func ending(game *client.Game) string {
	switch result := game.Result; {
	case game.DeclineReason != "":
		return fmt.Sprintf("declined (%s)", game.DeclineReason)
	case result == nil && game.CancelReason == "ruling":
		return "voided"
	case result == nil:
		return game.CancelReason
	case result.Winner == "":
		return fmt.Sprintf("drew as %s (%s)", game.YourSide, result.Reason)
	case result.Winner == game.YourSide:
		return fmt.Sprintf("won as %s (%s)", game.YourSide, result.Reason)
	default:
		return fmt.Sprintf("lost as %s (%s)", game.YourSide, result.Reason)
	}
}
