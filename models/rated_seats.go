package models

import (
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// checkHandles refuses a rated game unless the player who acts and their opponent, if known yet, have handles.
// A new guest is "". The handles are looked at again until the game starts, as one can be given up.
func checkHandles(m *match.Match, playerID, opponentID string, find func(id string) (Player, error)) error {
	if !m.Rated {
		return nil
	}
	var player Player
	var err error
	if playerID != "" {
		if player, err = find(playerID); err != nil {
			return err
		}
	}
	if player.Handle == "" {
		return cause.RatedNeedsHandle.New("a rated game needs a handle")
	}
	if opponentID == "" {
		return nil
	}
	if player, err = find(opponentID); err == nil && player.Handle == "" {
		err = cause.RatedOpponentNeedsHandle.New("your opponent has no handle, which a rated game needs; ask them to choose one, or play unrated")
	}
	return err
}

// requireHandles is checkHandles for a write.
func (tx *Tx) requireHandles(m *match.Match, caller *Caller, opponentID string) error {
	if caller.GuestToken() != "" {
		return checkHandles(m, "", opponentID, tx.player)
	}
	return checkHandles(m, caller.PlayerID, opponentID, tx.player)
}
