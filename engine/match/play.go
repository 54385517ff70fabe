package match

import (
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// MaxPlies is the length at which a game is drawn, unless that move ends it on the board.
// It bounds what one game can cost to store, replay and review.
const MaxPlies = 3000

// Move plays a move, written as a player might type it.
type Move struct {
	Actor
	Text string
	Ply  *int // the ply that the player saw, if they gave it

	// Standing is the move already recorded at Ply, if the game has gone past it.
	// If it is the same move, the command is a retry and succeeds without effect.
	Standing *PastMove
}

// PastMove is a move from a game's record.
type PastMove struct {
	Before engine.Position
	Text   string
}

func (c Move) apply(s *step) error {
	seat, err := s.RequireSeat(c.Player)
	if err != nil {
		return err
	}
	if c.Ply != nil && *c.Ply != s.Ply {
		if c.isRetry(s, seat) {
			return nil
		}
		return s.stalePly(*c.Ply)
	}
	if _, err := s.requireActivePlayer(c.Actor); err != nil {
		return err
	}
	if !s.ToMove(seat) {
		return cause.NotYourTurn(s.ID).New("it is the %s' turn, and you play the %s", s.side(seat.Other()), s.side(seat))
	}
	move, err := s.Game.Parse(c.Text)
	if err != nil {
		return referee.Illegal(s.Game, err)
	}
	return s.play(move)
}

func (c Move) isRetry(s *step, seat Seat) bool {
	if c.Standing == nil || c.Standing.Before.Turn() != s.side(seat) {
		return false
	}
	rules := s.Game.RuleSet()
	move, err := rules.ParseMove(c.Standing.Before, c.Text)
	return err == nil && rules.FormatMove(move) == c.Standing.Text
}

func (m *Match) stalePly(seen int) error {
	return cause.PositionChanged.New("you saw ply %d, but the game is at ply %d; read it again, then choose your move", seen, m.Ply)
}

// play makes a legal move for the side to move, then each conditional move that follows from it.
func (s *step) play(move engine.Move) error {
	for {
		if err := s.playOne(move); err != nil {
			return err
		}
		if result, over := s.outcome(); over {
			s.finish(result, s.now)
			return nil
		}
		reply, ready := s.conditionalReply()
		if !ready {
			s.startTurn()
			return nil
		}
		s.Clock.start(s.mover(), s.now)
		move = reply
	}
}

// outcome returns how the last move ended the game, if it did. A game stored without the limit may be past it.
func (m *Match) outcome() (engine.Outcome, bool) {
	result, over := m.Game.Outcome()
	if !over && m.Ply >= MaxPlies {
		return engine.Outcome{Reason: referee.MoveLimit, Draw: true}, true
	}
	return result, over
}

func (s *step) playOne(move engine.Move) error {
	seat, rules := s.mover(), s.Game.RuleSet()
	game, err := s.Game.Play(move)
	if err != nil {
		return err
	}
	before := s.Clock.Left[seat]
	s.Clock.moved(seat, s.now)
	s.Game, s.LastMove, s.TakebackOffer, s.Declined = game, rules.FormatMove(move), Offer{}, 0
	s.Ply++
	if s.DrawOffer.From(seat.Other()) {
		s.DrawOffer = Offer{}
	}

	event := s.playerEvent(MovePlayed, seat)
	event.Ply, event.Move, event.Position = new(s.Ply), s.LastMove, rules.FormatPosition(game.Position())
	if s.Clock.Bank.Initial > 0 {
		event.BankUsed = before - s.Clock.Left[seat]
	}
	for point := range move.Captured().All() {
		event.Captured = append(event.Captured, rules.Variant().Board().Name(point))
	}
	s.emitPublic(event)
	return nil
}

func (s *step) startTurn() {
	if !s.Clock.Timed() {
		s.Clock.TurnBeganAt = s.now
	}
	s.Clock.start(s.mover(), s.now)
	s.emitPublicTo(s.turnEvent(TurnStarted), s.mover())
}

// Resign gives up a running game.
type Resign struct{ Actor }

func (c Resign) apply(s *step) error {
	seat, err := s.requireActivePlayer(c.Actor)
	if err != nil {
		return err
	}
	s.finish(engine.Outcome{Reason: referee.Resignation, Winner: s.side(seat.Other())}, s.now)
	return nil
}
