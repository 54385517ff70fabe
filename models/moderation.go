package models

import (
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// person resolves an id or @handle that must not be the computer's, which every solo game depends on.
func (tx *Tx) person(ref string) (string, error) {
	id, err := tx.resolvePlayer(ref)
	if err == nil && match.IsComputer(id) {
		err = cause.ComputerAsPlayer.New("%s is the computer, not a person", id)
	}
	return id, err
}

// moderate loads the player on whom the operator acts, for a change.
func (tx *Tx) moderate(ref string) (Dossier, error) {
	id, err := tx.person(ref)
	if err != nil {
		return Dossier{}, err
	}
	if _, err := tx.changePlayer(id); err != nil {
		return Dossier{}, err
	}
	return findDossier(tx.db.Reader(), id)
}

// Ban shuts a player out, closes their rooms and forfeits their games. Their tokens and handle are kept for an Unban.
func (tx *Tx) Ban(ref, note string) (Dossier, error) {
	d, err := tx.moderate(ref)
	if err != nil {
		return d, err
	}
	if d.Banned {
		return d, tx.finishFanOut(d.ID, banned)
	}
	tx.setBanned(&d.Player, true)
	tx.logAction(LogEntry{Action: "ban", Player: d.Player, Note: note})
	return d, tx.startFanOut(d.ID, banned)
}

// Unban lets a player in again.
func (tx *Tx) Unban(ref, note string) (Dossier, error) {
	d, err := tx.moderate(ref)
	if err != nil || !d.Banned {
		return d, err
	}
	tx.setBanned(&d.Player, false)
	tx.logAction(LogEntry{Action: "unban", Player: d.Player, Note: note})
	return d, tx.notify(d.ID, InboxEvent{Type: PlayerUnbanned})
}

func (tx *Tx) setBanned(p *Player, banned bool) {
	p.Banned = banned
	tx.db.Exec("UPDATE players SET banned = ? WHERE id = ?", banned, p.ID)
	tx.placeOnLeaderboards(p.ID)
	tx.revoked(p.ID)
}

// forfeitIfBanned looks at the ban again, as a fan-out that a crash delayed may come after it was lifted.
func (tx *Tx) forfeitIfBanned(g *Game, playerID string) error {
	if still, err := tx.db.Holds("EXISTS (SELECT 1 FROM players WHERE id = ? AND banned)", playerID); !still {
		return err
	}
	return tx.apply(g, match.Forfeit{Player: playerID})
}

// ImposeNames replaces a player's name or handle. Either may be nil.
func (tx *Tx) ImposeNames(ref string, name, handle *string, note string) (Dossier, error) {
	d, err := tx.moderate(ref)
	if err != nil {
		return d, err
	}
	old := d.Player
	if d.Player, err = tx.UpdatePlayer(d.ID, PlayerChange{Name: name, Handle: handle, Imposed: true}); err != nil || d.Player == old {
		return d, err
	}
	replaced := old.Name
	if old.Handle != "" {
		replaced += " (@" + old.Handle + ")"
	}
	tx.logAction(LogEntry{Action: "rename", Player: d.Player, Detail: replaced, Note: note})
	return d, tx.notify(d.ID, InboxEvent{Type: PlayerRenamed})
}

// RuleOn sets the result of a game.
func (tx *Tx) RuleOn(gameID string, ruling match.Rule) (*Game, error) {
	g, err := tx.Game(gameID)
	if err != nil {
		return nil, err
	}
	before := g.Version
	if err := tx.apply(g, ruling); err != nil || g.Version == before {
		return g, err
	}
	tx.logAction(LogEntry{Action: "ruling", GameID: g.ID, Detail: string(ruling.Result), Note: ruling.Note})
	return g, nil
}
