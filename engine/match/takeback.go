package match

import (
	"fmt"
	"time"

	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Takeback asks for, grants or refuses a return to the asker's last turn.
type Takeback struct {
	Actor
	Action OfferAction
	// Moves is the game's record, needed only while a takeback is on offer.
	Moves []string
	// BankUsed is the [Event.BankUsed] of the last of those moves, and then of the one before.
	BankUsed [2]time.Duration
}

func (c Takeback) apply(s *step) error {
	seat, err := s.requireActivePlayer(c.Actor)
	if err != nil {
		return err
	}
	offered := s.TakebackOffer.From(seat.Other())
	switch {
	case s.NoTakebacks:
		return cause.NoTakebacks.New("this game was made without takebacks")
	case offered && c.Action == Decline:
		s.TakebackOffer, s.Declined = Offer{}, s.Declined|takebackOffer<<seat.Other()
		s.emitPublic(s.playerEvent(TakebackDeclined, seat))
	case offered: // accepted, or two requests crossed
		return s.takeBack(seat, c.Moves[:s.lastTurnOf(seat.Other())], c.BankUsed)
	case c.Action != Propose:
		return cause.NoTakebackOffer.New("your opponent has not asked for a takeback")
	case s.lastTurnOf(seat) < 0:
		return cause.NothingToTakeBack.New("you have made no move yet, so there is none to take back")
	case !s.TakebackOffer.Open:
		s.TakebackOffer = Offer{Open: true, By: seat}
		s.emitOffer(TakebackOffered, takebackOffer, seat)
	}
	return nil
}

// lastTurnOf is the ply from which the seat last moved. It is negative before their first move.
func (m *Match) lastTurnOf(seat Seat) int {
	if m.ToMove(seat) {
		return m.Ply - 2
	}
	return m.Ply - 1
}

// takeBack replays the kept moves from the start, because a capture discards the history that the draw rules need.
func (s *step) takeBack(granter Seat, kept []string, bankUsed [2]time.Duration) error {
	rules := s.Game.RuleSet()
	game, last := rules.NewGame(s.Start), ""
	for _, last = range kept {
		var err error
		if game, _, err = referee.PlayText(game, last); err != nil {
			return fmt.Errorf("game %s is damaged at %q: %w", s.ID, last, err)
		}
	}
	s.Clock.takeBack(s.mover(), bankUsed[:s.Ply-len(kept)], s.now)
	s.Game, s.Ply, s.LastMove = game, len(kept), last
	s.TakebackOffer, s.DrawOffer, s.Declined, s.Lines = Offer{}, Offer{}, 0, [2]Lines{}

	event := s.playerEvent(TakebackAccepted, granter)
	event.Ply, event.Position = new(s.Ply), rules.FormatPosition(game.Position())
	s.emitPublic(event)
	s.startTurn()
	return nil
}
