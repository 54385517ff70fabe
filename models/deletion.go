package models

import "github.com/tigergoat/tigergoat/engine/refusal"

// DeletePlayer erases the caller's name, revokes their tokens and leaves their unfinished games.
// The finished games stay, as they are the opponents' too.
func (tx *Tx) DeletePlayer(caller *Caller) error {
	id := caller.PlayerID
	if _, err := tx.changePlayer(id); refusal.CodeOf(err) == refusal.NotFound {
		return nil // a second request that crossed with the first
	} else if err != nil {
		return err
	}
	tx.db.Exec("UPDATE players SET name = 'Deleted player', deleted = true WHERE id = ?", id)
	tx.deleteChannels("player_id = ?", id)
	for _, table := range []string{"vacations", "emails", "tokens"} {
		tx.db.Exec("DELETE FROM "+table+" WHERE player_id = ?", id)
	}
	tx.revoked(id)
	return tx.startFanOut(id, deleted)
}
