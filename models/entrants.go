package models

import (
	"cmp"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// MaxEntries is how many unfinished tournaments a player may be playing in.
const MaxEntries = 50

// JoinTournament enters the caller, at the last place. The invite is "" if they gave none.
func (tx *Tx) JoinTournament(caller *Caller, id, invite string) (*Tournament, error) {
	t, err := tx.tournament(id)
	if err != nil {
		return nil, err
	}
	shown, err := tx.showTournament(t, caller)
	if err != nil || shown.YourStatus == tournament.Playing {
		return shown, err
	}
	if err := cmp.Or(t.checkInvite(caller, invite), shown.refuseEntry()); err != nil {
		return nil, err
	}
	if err := tx.requireEligible(t, caller); err != nil {
		return nil, err
	}
	// Only a join that succeeds makes a guest.
	if _, err := tx.Enrol(caller); err != nil {
		return nil, err
	}
	if t.Status == TournamentRunning {
		// Those who left a ladder without a match are forgotten, or coming and going would grow it without end.
		tx.db.Exec(`DELETE FROM entrants WHERE tournament_id = ? AND status = 'withdrawn'
			AND player_id NOT IN (SELECT first_id FROM matches WHERE tournament_id = ?)
			AND player_id NOT IN (SELECT second_id FROM matches WHERE tournament_id = ?)`, id, id, id)
	}
	tx.db.Exec(`INSERT INTO entrants (tournament_id, player_id, status, place, active_at)
		VALUES (?, ?, 'playing', (SELECT coalesce(max(place), 0) + 1 FROM entrants WHERE tournament_id = ?), ?)
		ON CONFLICT (tournament_id, player_id) DO UPDATE SET status = excluded.status, place = excluded.place, active_at = excluded.active_at`,
		id, caller.PlayerID, id, db.Millis(tx.Now()))
	tx.saveTournament(t)
	shown.Version, shown.PlayerCount, shown.YourStatus = t.Version, shown.PlayerCount+1, tournament.Playing
	return shown, nil
}

func (t *tournamentRecord) checkInvite(caller *Caller, invite string) error {
	switch {
	case t.Listed || caller.PlayerID == t.OrganiserID || t.isInvite(invite):
		return nil
	case invite == "":
		return cause.TournamentInviteMissing.New("this tournament is not listed, so joining needs its invite: the part after the # in the organiser's link")
	default:
		return cause.TournamentInviteWrong.New("that is not this tournament's invite; check that you copied all of the link")
	}
}

// refuseEntry says why there is no place for a caller who isn't playing, or returns nil if there is one.
func (t *Tournament) refuseEntry() error {
	switch {
	case t.over():
		return cause.TournamentOver.New("the tournament is %s", t.Status)
	case t.YourStatus == tournament.Removed:
		return cause.RemovedFromTournament.New("the organiser has removed you from this tournament")
	case t.Status == TournamentRunning && t.Format != tournament.Ladder:
		return cause.TournamentStarted.New("the tournament has started, and only a ladder can be joined after that")
	case t.PlayerCount >= t.MaxPlayers:
		return cause.TournamentFull(t.MaxPlayers).New("all %d places are taken", t.MaxPlayers)
	}
	return nil
}

// requireEligible refuses a player whom the tournament isn't for, or who plays in too many.
func (tx *Tx) requireEligible(t *tournamentRecord, caller *Caller) (err error) {
	var player Player
	guest := caller.GuestToken() != ""
	if !guest {
		if player, err = tx.player(caller.PlayerID); err != nil {
			return err
		}
	}
	switch {
	case t.Rated && player.Handle == "":
		return cause.RatedTournamentNeedsHandle.New("the tournament is rated, so its players need handles")
	case player.Bot && !t.Bots:
		return cause.TournamentWithoutBots.New("this tournament is not open to bots")
	case guest:
		return nil
	}
	if welcome, err := tx.db.Holds("NOT "+blocksSQL, t.OrganiserID, player.ID); !welcome {
		return cmp.Or[error](err, cause.EntryNotAccepted.New("the organiser doesn't accept this entry"))
	}
	if room, err := tx.db.Holds(`(SELECT count(*) FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
		WHERE e.player_id = ? AND e.status = 'playing' AND t.status IN ('open', 'running')) < ?`, player.ID, MaxEntries); !room {
		return cmp.Or[error](err, cause.TooManyEntries(MaxEntries).New(
			"you are in %d unfinished tournaments, which is the limit; finish or leave one first", MaxEntries))
	}
	return nil
}

// requireStillEligible refuses a change to a player that would have kept them out of a tournament that they are in.
func (tx *Tx) requireStillEligible(old, changed Player) error {
	const inNone = `NOT EXISTS (SELECT 1 FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
		WHERE e.player_id = ? AND e.status = 'playing' AND t.status IN ('open', 'running') AND `
	if changed.Handle == "" && old.Handle != "" {
		if free, err := tx.db.Holds(inNone+"t.rated)", old.ID); !free {
			return cmp.Or[error](err, cause.HandleNeededInTournament.At("/handle", "you are in a rated tournament, which needs a handle; leave it first"))
		}
	}
	if changed.Bot && !old.Bot {
		if free, err := tx.db.Holds(inNone+"NOT t.bots)", old.ID); !free {
			return cmp.Or[error](err, cause.BotBarredFromTournament.At("/bot", "you are in a tournament that is not open to bots; leave it first"))
		}
	}
	return nil
}
