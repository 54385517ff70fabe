package models

import "github.com/tigergoat/tigergoat/engine/match"

// Claim gives a deadline to the opponent's turn in a game without a clock.
func (tx *Tx) Claim(id string, by match.Actor) (*Game, error) {
	g, err := tx.Game(id)
	if err != nil {
		return nil, err
	}
	claim := match.Claim{Actor: by}
	if seat, plays := g.SeatOf(by.Player); plays && !g.ClaimableAt(seat).IsZero() {
		vacation, err := tx.vacation(g.Players[seat.Other()])
		if err != nil {
			return nil, err
		}
		claim.AwayUntil = vacation.At(tx.Now()).Until
	}
	return g, tx.apply(g, claim)
}
