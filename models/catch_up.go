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

// letPeersCatchUp puts this server's next turn behind all that has reached the others so far.
// Its own turn proves that none of them is stalled in a commit, and turns go in the order of asking.
func (s *Store) letPeersCatchUp(ctx context.Context) error {
	var until int64
	if err := s.Write(ctx, func(tx *Tx) error {
		until = tx.beat.BeatAt
		return nil
	}); err != nil {
		return err
	}
	time.Sleep(peerGrace)
	s.caughtUp.Store(until)
	return nil
}
