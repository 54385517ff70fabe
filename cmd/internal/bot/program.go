package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

const stderrLinesPerSecond, stderrBurst = 50, 500

var errOutputEnded = errors.New("its output ended")

// program is an engine given by --engine, with what all its processes have in common.
type program struct {
	line commandLine
	log  *log

	answers  atomic.Bool // it has answered while its input was open
	needsEOF atomic.Bool // it answers only once its input is closed
	rambles  atomic.Bool // it has written more than the move, so no process is trusted with a second

	stderr   *rate.Limiter
	dropping rate.Sometimes
}

func newProgram(line commandLine, log *log) *program {
	return &program{line: line, log: log, stderr: rate.NewLimiter(stderrLinesPerSecond, stderrBurst), dropping: rate.Sometimes{Interval: time.Minute}}
}

func (p *program) relay(line string) {
	if p.stderr.Allow() {
		p.log.warn("engine: %s", line)
	} else {
		p.dropping.Do(func() {
			p.log.warn("The engine writes over %d lines a second to stderr; some are left out.", stderrLinesPerSecond)
		})
	}
}

// runner keeps one process of a program running. After any fault it ends that process,
// so that a late or extra line is never taken for the move in another game.
type runner struct {
	*program
	process *process // nil until it is needed
}

func (r *runner) choose(ctx context.Context, t turn) (string, error) {
	var question bytes.Buffer
	if err := json.Compact(&question, t.game.JSON); err != nil {
		return "", err
	}
	question.WriteByte('\n')
	ctx, cancel := context.WithTimeoutCause(ctx, t.limit, fmt.Errorf("it gave no answer in %s", t.limit.Round(time.Millisecond)))
	defer cancel()
	r.dropIfRambling()
	answer, err := r.ask(ctx, question.Bytes())
	if err == nil {
		answer, err = legalMove(t.game, answer)
	}
	if err != nil || r.needsEOF.Load() || r.rambles.Load() {
		r.stop(0)
	}
	return answer, err
}

func (r *runner) dropIfRambling() {
	if r.process != nil && len(r.process.lines) > 0 {
		r.log.warn("The engine wrote %s unasked, so it is now started for each move. Anything but the move belongs on stderr.", quote(<-r.process.lines))
		r.rambles.Store(true)
		r.stop(0)
	}
}

func (r *runner) ask(ctx context.Context, question []byte) (answer string, err error) {
	if r.process == nil {
		if r.process, err = startProcess(r.line, r.relay); err != nil {
			return "", err
		}
	}
	answer, err = r.exchange(ctx, question)
	if !errors.Is(err, errOutputEnded) {
		return answer, err
	}
	used := r.process.answered
	exit := r.process.stop(exitGrace)
	r.process = nil
	switch {
	case !used && exit == nil:
		return "", errors.New("it exited without an answer")
	case !used:
		return "", fmt.Errorf("it crashed (%w)", exit)
	case exit != nil:
		r.log.warn("The engine crashed (%v), and is restarted.", exit)
	}
	// Its end may have nothing to do with this game: some engines exit after each move.
	return r.ask(ctx, question)
}

func (r *runner) exchange(ctx context.Context, question []byte) (string, error) {
	p, closeNow := r.process, r.needsEOF.Load()
	go func() { // an engine that doesn't read would block the write
		if _, err := p.input.Write(question); err != nil || closeNow {
			_ = p.input.Close()
		}
	}()
	// An engine that has never answered may be reading to the end of its input, or not flushing its output.
	var lastChance <-chan time.Time
	if end, _ := ctx.Deadline(); !r.answers.Load() && !closeNow {
		lastChance = time.After(time.Until(end) - min(time.Until(end)/4, time.Second))
	}
	for closedLate := false; ; {
		select {
		case answer, open := <-p.lines:
			if !open && closedLate {
				return "", errors.New("it gave no answer in time")
			}
			if !open {
				return "", errOutputEnded
			}
			p.answered = true
			r.learn(closeNow, closedLate)
			return answer, nil
		case <-lastChance:
			closedLate = true
			_ = p.input.Close()
		case <-ctx.Done():
			return "", context.Cause(ctx)
		}
	}
}

// learn notes what it took to get an answer.
func (r *runner) learn(closedAtOnce, closedLate bool) {
	switch {
	case !closedAtOnce && !closedLate:
		r.answers.Store(true)
		r.needsEOF.Store(false)
	case closedLate && !r.answers.Load() && !r.needsEOF.Swap(true):
		r.log.warn("The engine answered only when its input was closed, so it is now started for each move. " +
			"To keep it running, read one line at a time and flush each answer.")
	}
}

func (r *runner) stop(grace time.Duration) {
	if r.process != nil {
		_ = r.process.stop(grace)
		r.process = nil
	}
}

func (r *runner) close() { r.stop(exitGrace) }

// legalMove reads an answer in any notation that the server does.
func legalMove(game *client.Game, answer string) (string, error) {
	if slices.Contains(game.LegalMoves, answer) {
		return answer, nil
	}
	if rules, position, err := game.Board(); err == nil {
		if move, err := rules.ParseMove(position, answer); err == nil {
			return rules.FormatMove(move), nil
		}
	}
	return "", fmt.Errorf("it answered %s, which is not among legal_moves; anything but the move belongs on stderr", quote(answer))
}

func quote(line string) string { return fmt.Sprintf("%.60q", line) }
