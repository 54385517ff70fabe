package models

import (
	"context"
	"errors"
	"time"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// peerGrace is ample for a server with a write in its queue to ask for its turn.
const peerGrace = 100 * time.Millisecond

// errPeersFirst holds back a timeout: a move that came in time may still wait in another server's queue.
var errPeersFirst = errors.New("other servers must write before this timeout counts")

func (tx *Tx) holdBackTimeout(before *match.Match, change match.Change) error {
	timedOut := before.Status == match.Active && change.Match.Result.Reason == referee.Timeout
	if timedOut && tx.caughtUp != nil && millis(change.Match.FinishedAt) > tx.caughtUp.Load() {
		return errPeersFirst
	}
	return nil
}

func (j *job) held() bool { return errors.Is(j.err, errPeersFirst) }

func splitHeld(jobs []*job) (held, others []*job) {
	for _, j := range jobs {
		if j.held() {
			held = append(held, j)
		} else {
			others = append(others, j)
		}
	}
	return held, others
}

// resubmitAfterPeers puts held jobs behind all that has reached the other servers so far.
// A turn of this server's proves that none of them is stalled in a commit, and turns go in the order of asking.
func (s *Store) resubmitAfterPeers(held []*job) {
	for _, j := range held {
		j.err, j.done = nil, make(chan struct{})
	}
	var until int64
	if err := s.Write(context.Background(), func(tx *Tx) error {
		until = tx.beat.BeatAt
		return nil
	}); err != nil {
		finish(held, err)
		return
	}
	time.Sleep(peerGrace)
	s.caughtUp.Store(until)
	s.submit(held...)
}
