package models

import (
	"cmp"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// MaxRulings is how often an organiser may rule on one game.
const MaxRulings = 10

// StartTournament starts a tournament on its organiser's word, and pairs the first round. [Store.Direct] begins the games.
func (tx *Tx) StartTournament(caller *Caller, id string) (*Tournament, error) {
	t, err := tx.organised(caller, id)
	if err != nil {
		return nil, err
	}
	switch t.Status {
	case TournamentCancelled:
		return nil, t.overRefusal()
	case TournamentOpen:
		field, err := tx.presentField(t)
		if err != nil {
			return nil, err
		}
		if len(stillPlaying(field)) < minField {
			return nil, cause.TooFewPlayers.New("a tournament needs two players to start; pass on the invite, or join it yourself")
		}
		if err := tx.start(t, field); err != nil {
			return nil, err
		}
	}
	return tx.showTournament(t, caller)
}

// CancelTournament ends a tournament on its organiser's word.
func (tx *Tx) CancelTournament(caller *Caller, id string) error {
	t, err := tx.organised(caller, id)
	switch {
	case err != nil:
		return err
	case t.Status == TournamentFinished && t.Format != tournament.Ladder:
		return t.overRefusal()
	case t.over():
		return nil
	case t.Status == TournamentOpen || t.Format != tournament.Ladder:
		return tx.cancel(t, byOrganiser)
	}
	field, played, err := tx.history(t)
	if err != nil {
		return err
	}
	return tx.finish(t, field, played)
}

// RemoveFromTournament takes out the player with an id or @handle, who can't join again.
func (tx *Tx) RemoveFromTournament(caller *Caller, id, ref string) (*Tournament, error) {
	t, err := tx.organised(caller, id)
	if err != nil {
		return nil, err
	}
	playerID, err := tx.resolvePlayer(ref)
	if err != nil {
		return nil, err
	}
	status, err := tx.entrantStatus(t, playerID)
	if err == nil && status == "" {
		err = cause.NoSuchEntrant.New("%.40q is not in this tournament; give an id or @handle from its standings", ref)
	}
	if err != nil {
		return nil, err
	}
	if status == tournament.Playing {
		if err := tx.refuseOwnOpponent(t, playerID); err != nil {
			return nil, err
		}
		return tx.takeOut(t, caller, playerID, tournament.Removed)
	}
	if status != tournament.Removed {
		if t.over() {
			return nil, t.overRefusal()
		}
		tx.setEntrantStatus(t, playerID, tournament.Removed)
		tx.saveTournament(t)
	}
	return tx.showAfterForfeits(t, caller, playerID)
}

// refuseOwnOpponent keeps an organiser from winning a rated game by removing their opponent.
func (tx *Tx) refuseOwnOpponent(t *tournamentRecord, playerID string) error {
	if !t.Rated {
		return nil
	}
	playing, err := db.ScanRow(tx.db.Reader().Raw(`SELECT 1 FROM matches WHERE tournament_id = ? AND first_id IN (?, ?) AND second_id IN (?, ?)
		AND first_game_id <> '' AND `+matchRunningSQL, t.ID, t.OrganiserID, playerID, t.OrganiserID, playerID), new(int))
	if playing {
		return cause.RemovalOfOwnOpponent.New("the tournament is rated, so finish your own games with that player before you remove them")
	}
	return err
}

// RuleInTournament sets the result of one of a tournament's games for its organiser.
func (tx *Tx) RuleInTournament(caller *Caller, id, gameID string, ruling match.Rule) (*Game, error) {
	t, err := tx.organised(caller, id)
	if err != nil {
		return nil, err
	}
	g, err := tx.Game(gameID)
	if err != nil {
		return nil, err
	}
	if g.Fixture.TournamentID != id {
		return nil, cause.GameNotInTournament.New("that game is not one of this tournament's")
	}
	if _, plays := g.SeatOf(caller.PlayerID); plays && t.Rated {
		return nil, cause.RulingOnOwnGame.New("the tournament is rated, so you can't rule on your own games; ask the server's operator")
	}
	// Any ruling raises the game's revision, so these need no condition of their own.
	var byOperator bool
	var rulings int
	if _, err := db.ScanRow(tx.db.Reader().Raw(`SELECT EXISTS (SELECT 1 FROM admin_log WHERE player_id = '' AND game_id = ? AND action = 'ruling'),
		(SELECT count(*) FROM events WHERE game_seq = `+gamerow.SeqOf+` AND type = ?)`, g.ID, g.ID, match.GameRuled), &byOperator, &rulings); byOperator || err != nil {
		return nil, cmp.Or[error](err, cause.RuledByOperator.New("the server's operator has ruled on this game, and only they can change that"))
	}
	now := tx.countsAt(g, tx.Now())
	change, err := match.Apply(g.Match, ruling, now)
	if err != nil {
		return nil, err
	}
	if change.Changed && rulings >= MaxRulings {
		return nil, cause.TooManyRulings(MaxRulings).New("this game has had %d rulings, which is the limit; ask the server's operator", MaxRulings)
	}
	return g, tx.save(g, change, now)
}

func (t *tournamentRecord) overRefusal() error {
	return cause.TournamentOver.New("the tournament is %s", t.Status)
}
