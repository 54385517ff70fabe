package models

import (
	"github.com/tigergoat/tigergoat/engine/tournament"
)

// withdraw takes a player who is playing out of a tournament, and tells them the reason unless it is "".
// It leaves their games alone. The caller saves the tournament.
func (tx *Tx) withdraw(t *tournamentRecord, playerID string, status tournament.Status, reason string) error {
	const entry = "tournament_id = ? AND player_id = ?"
	if t.Status == TournamentOpen || t.Format == tournament.Ladder { // those below move up
		tx.db.Exec("UPDATE entrants SET place = place - 1 WHERE tournament_id = ? AND place > (SELECT place FROM entrants WHERE "+entry+" AND place > 0)",
			t.ID, t.ID, playerID)
		tx.db.Exec("UPDATE entrants SET place = 0 WHERE "+entry, t.ID, playerID)
	}
	if t.Status == TournamentOpen && status == tournament.Withdrawn {
		tx.db.Exec("DELETE FROM entrants WHERE "+entry, t.ID, playerID)
	} else {
		tx.db.Exec("UPDATE entrants SET status = ? WHERE "+entry, string(status), t.ID, playerID)
	}
	return nil
}
