package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// Forfeit takes a player out of a game: they leave its room, or lose it if it is running.
type Forfeit struct{ Player string }

func (c Forfeit) apply(s *step) error {
	seat, plays := s.SeatOf(c.Player)
	switch {
	case !plays || s.Over():
	case s.Status == Waiting:
		return Leave{Actor: Actor{Player: c.Player}}.apply(s)
	default:
		s.finish(engine.Outcome{Reason: referee.Forfeit, Winner: s.side(seat.Other())}, s.now)
	}
	return nil
}

// Verdict is the result that a ruling sets.
type Verdict string

// The verdicts.
const (
	GoatsWin  Verdict = "goats"
	TigersWin Verdict = "tigers"
	Drawn     Verdict = "draw"
	Void      Verdict = "void"
)

// Rule sets the result of a game that has started, whatever its moves say.
type Rule struct {
	Result Verdict
	Note   string
}

func (c Rule) apply(s *step) error {
	if s.Status != Active && s.Status != Finished && !s.Voided() {
		return s.requireStatus(Active)
	}
	if s.Ruled() && s.verdict() == c.Result && s.RulingNote == c.Note {
		return nil
	}
	at := s.now
	if s.Over() {
		at = s.FinishedAt
	}
	c.Result.end(s, at)
	s.RulingNote = c.Note
	s.emit(Event{Type: GameRuled, Text: c.Note}, Creator, Joiner)
	return nil
}

func (v Verdict) end(s *step, at time.Time) {
	s.Result, s.CancelReason = engine.Outcome{}, ""
	switch v {
	case Void:
		s.cancel(Event{Reason: string(referee.Ruling)}, at)
	case Drawn:
		s.finish(engine.Outcome{Reason: referee.Ruling, Draw: true}, at)
	case GoatsWin:
		s.finish(engine.Outcome{Reason: referee.Ruling, Winner: engine.Goats}, at)
	case TigersWin:
		s.finish(engine.Outcome{Reason: referee.Ruling, Winner: engine.Tigers}, at)
	}
}

// Voided reports whether a ruling has cancelled the game.
func (m *Match) Voided() bool { return m.CancelReason == string(referee.Ruling) }

// Ruled reports whether a ruling has set the game's result, or voided it.
func (m *Match) Ruled() bool { return m.Voided() || m.Result.Reason == referee.Ruling }

// verdict is the result of a game that is over.
func (m *Match) verdict() Verdict {
	switch {
	case m.Status == Cancelled:
		return Void
	case m.Result.Draw:
		return Drawn
	default:
		return Verdict(m.Result.Winner.String())
	}
}
