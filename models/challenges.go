package models

import (
	"cmp"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// ChallengeOnLadder starts a match between the caller and a player above them, named by id or @handle.
// Both consented by joining, so neither a block nor the challenges setting stops it: either would make a place safe for ever.
func (tx *Tx) ChallengeOnLadder(caller *Caller, id, opponent string) (shown TournamentMatch, err error) {
	t, err := tx.tournament(id)
	if err != nil {
		return shown, err
	}
	if err := tx.requireOpenLadder(t); err != nil {
		return shown, err
	}
	challenger, err := tx.player(caller.PlayerID)
	if err != nil {
		return shown, err
	}
	defender, err := tx.defender(t, challenger.ID, opponent)
	if err != nil {
		return shown, err
	}
	m := &matchRecord{TournamentID: t.ID, FirstID: challenger.ID, SecondID: defender.ID, CreatedAt: db.Millis(tx.Now())}
	if err := tx.beginChallenge(t, m); err != nil {
		return shown, err
	}
	tx.saveTournament(t)
	shown = TournamentMatch{Match: m.match(), Opponents: []Player{challenger, defender}, GameIDs: []string{}}
	if m.FirstGameID != "" {
		shown.GameIDs = []string{m.FirstGameID, m.SecondGameID}
	}
	return shown, tx.db.Create(m)
}

func (tx *Tx) requireOpenLadder(t *tournamentRecord) error {
	switch {
	case t.Format != tournament.Ladder:
		return cause.NotALadder.New("only a ladder takes challenges; this tournament pairs its rounds itself")
	case t.Status == TournamentOpen:
		return cause.LadderNotStarted.New("this ladder has not started; wait for its organiser or its start time")
	case t.over():
		return cause.LadderClosed.New("this ladder has ended, and takes no more challenges")
	}
	if full, err := ladderIsFull(tx.db.Reader(), t.ID); full || err != nil {
		return cmp.Or[error](err, cause.LadderFull(tournament.MaxLadderMatches).New(
			"this ladder has had %d matches, which is the limit; ask its organiser for a new one", tournament.MaxLadderMatches))
	}
	return nil
}

// defender loads the player whom a challenge names, if the rules allow it.
func (tx *Tx) defender(t *tournamentRecord, challengerID, ref string) (defender Player, err error) {
	id, err := tx.resolvePlayer(ref)
	if err == nil {
		defender, err = tx.player(id) // first, so that a vacation which begins meanwhile is a conflict
	}
	if err == nil && defender.Banned {
		err = cause.PlayerUnavailable.New("that player can't play on this server at present")
	}
	if err != nil {
		return defender, blameOpponent(err)
	}
	rungs, err := findRungs(tx.db.Reader(), t, tx.Now())
	if err != nil {
		return defender, err
	}
	refused, err := checkChallenge(tx.db.Reader(), t, rungs, challengerID, id, tx.Now())
	return defender, cmp.Or(err, refused)
}

// beginChallenge starts a match's games. A defender without room for them loses it, or a heap of waiting rooms would guard a place.
func (tx *Tx) beginChallenge(t *tournamentRecord, m *matchRecord) error {
	if room, err := tx.hasRoomForMatch(m.FirstID); !room {
		return cmp.Or[error](err, cause.TooManyGames(MaxUnfinishedGames).New(
			"a match would take you past the limit of %d unfinished games; finish or leave some first", MaxUnfinishedGames))
	}
	room, err := tx.hasRoomForMatch(m.SecondID)
	if err != nil {
		return err
	}
	if !room {
		m.FirstResult, m.SecondResult = tournament.FirstWins, tournament.FirstWins
		tx.markActive(t, m.FirstID)
		return tx.settlePlaces(t, m.match(), true)
	}
	if err := tx.beginMatch(t, m); err != nil {
		return err
	}
	return tx.notifyEntrant(t, m.SecondID, InboxEvent{Type: LadderChallenged})
}
