package models

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// The reasons for which the director withdraws a player.
const (
	noShow       = "no-show"
	tooManyGames = "too-many-games"
)

const entrySQL = "tournament_id = ? AND player_id = ?"

// LeaveTournament withdraws the caller, who forfeits their running games in it.
func (tx *Tx) LeaveTournament(caller *Caller, id string) (*Tournament, error) {
	t, err := tx.tournament(id)
	if err != nil {
		return nil, err
	}
	status, err := tx.entrantStatus(t, caller.PlayerID)
	if err != nil {
		return nil, err
	}
	if status != tournament.Playing {
		return tx.showAfterForfeits(t, caller, caller.PlayerID)
	}
	return tx.takeOut(t, caller, caller.PlayerID, tournament.Withdrawn)
}

// takeOut withdraws a player at the caller's request, and has their games forfeited after the commit.
func (tx *Tx) takeOut(t *tournamentRecord, caller *Caller, playerID string, status tournament.Status) (*Tournament, error) {
	if t.over() {
		return nil, t.overRefusal()
	}
	var reason string
	if playerID != caller.PlayerID {
		reason = string(status)
	}
	if err := cmp.Or(tx.yieldPlace(t, playerID), tx.withdraw(t, playerID, status, reason)); err != nil {
		return nil, err
	}
	tx.saveTournament(t)
	if t.forgets(status) {
		status = ""
	}
	shown, err := tx.showTournament(t, caller, tournament.Entrant{PlayerID: playerID, Status: status})
	if err != nil || t.Status == TournamentOpen {
		return shown, err
	}
	return shown, tx.startFanOut(playerID, withdrewFrom+t.ID)
}

// showAfterForfeits answers a repeated withdrawal, which completes what the first left undone.
func (tx *Tx) showAfterForfeits(t *tournamentRecord, caller *Caller, playerID string) (*Tournament, error) {
	if err := tx.finishFanOut(playerID, withdrewFrom+t.ID); err != nil {
		return nil, err
	}
	return tx.showTournament(t, caller)
}

// withdraw takes a player who is playing out of a tournament, and tells them the reason unless it is "".
// It leaves their games alone. The caller saves the tournament.
func (tx *Tx) withdraw(t *tournamentRecord, playerID string, status tournament.Status, reason string) error {
	if t.Status == TournamentOpen || t.Format == tournament.Ladder { // those below move up
		tx.db.Exec("UPDATE entrants SET place = place - 1 WHERE tournament_id = ? AND place > (SELECT place FROM entrants WHERE "+entrySQL+" AND place > 0)",
			t.ID, t.ID, playerID)
		tx.db.Exec("UPDATE entrants SET place = 0 WHERE "+entrySQL, t.ID, playerID)
	}
	if t.forgets(status) {
		tx.db.Exec("DELETE FROM entrants WHERE "+entrySQL, t.ID, playerID)
	} else {
		tx.setEntrantStatus(t, playerID, status)
	}
	if reason == "" {
		return nil
	}
	return tx.notifyEntrant(t, playerID, InboxEvent{Type: TournamentLeft, Reason: reason})
}

// forgets reports whether a player who goes out leaves no entry. One who is removed does, so that they can't join again.
func (t *tournamentRecord) forgets(status tournament.Status) bool {
	return t.Status == TournamentOpen && status == tournament.Withdrawn
}

// entrantStatus is "" for a player who has not joined.
func (tx *Tx) entrantStatus(t *tournamentRecord, playerID string) (status tournament.Status, err error) {
	_, err = db.ScanRow(tx.db.Reader().Raw("SELECT status FROM entrants WHERE "+entrySQL, t.ID, playerID), &status)
	return status, err
}

func (tx *Tx) setEntrantStatus(t *tournamentRecord, playerID string, status tournament.Status) {
	tx.db.Exec("UPDATE entrants SET status = ? WHERE "+entrySQL, string(status), t.ID, playerID)
}

// isPresent reports whether a player is neither deleted nor banned, and requires that if so.
func (tx *Tx) isPresent(playerID string) (bool, error) {
	return tx.db.Holds("NOT EXISTS (SELECT 1 FROM players WHERE id = ? AND (deleted OR banned))", playerID)
}

// presentField returns the entrants who have a place. It withdraws the deleted and the banned, if their fan-outs have yet to.
func (tx *Tx) presentField(t *tournamentRecord) ([]tournament.Entrant, error) {
	field, err := findEntrants(tx.db.Reader(), t.ID)
	if err != nil {
		return nil, err
	}
	var gone []string
	if err := tx.db.Reader().Raw(`SELECT player_id FROM entrants JOIN players ON players.id = player_id
		WHERE tournament_id = ? AND status = 'playing' AND (deleted OR banned)`, t.ID).Scan(&gone).Error; err != nil {
		return nil, err
	}
	for i := range field {
		if e := &field[i]; slices.Contains(gone, e.PlayerID) {
			e.Status = tournament.Withdrawn
			if err := tx.withdraw(t, e.PlayerID, e.Status, ""); err != nil {
				return nil, err
			}
			tx.saveTournament(t)
		}
	}
	return slices.DeleteFunc(field, func(e tournament.Entrant) bool { return e.Place == 0 }), nil
}

// leaveTournaments withdraws a deleted or banned player from each of theirs, and cancels the open ones that they organise.
func (s *Store) leaveTournaments(ctx context.Context, playerID string) error {
	ids, err := read(ctx, s, func(q *gorm.DB) (ids []string, err error) {
		err = q.Raw(`SELECT id FROM tournaments WHERE organiser_id = ? AND status = 'open' UNION
			SELECT t.id FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
			WHERE e.player_id = ? AND e.status = 'playing' AND t.status IN ('open', 'running')`, playerID, playerID).Scan(&ids).Error
		return ids, err
	})
	for _, id := range ids {
		failed := s.Write(ctx, func(tx *Tx) error { return tx.leaveIfGone(id, playerID) })
		if refusal.CodeOf(failed) == refusal.Unavailable {
			return failed
		}
		err = errors.Join(err, failed)
	}
	return err
}

// leaveIfGone looks at the player again, as a fan-out that a crash delayed may come after a ban was lifted.
func (tx *Tx) leaveIfGone(id, playerID string) error {
	t, err := tx.tournament(id)
	if err != nil || t.over() {
		return err
	}
	if present, err := tx.isPresent(playerID); present || err != nil {
		return err
	}
	status, err := tx.entrantStatus(t, playerID)
	if err != nil {
		return err
	}
	if status == tournament.Playing {
		if err := cmp.Or(tx.yieldPlace(t, playerID), tx.withdraw(t, playerID, tournament.Withdrawn, "")); err != nil {
			return err
		}
		tx.saveTournament(t)
	}
	if t.Status == TournamentOpen && t.OrganiserID == playerID {
		return tx.cancel(t, organiserGone)
	}
	return nil
}
