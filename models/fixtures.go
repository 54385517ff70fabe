package models

import (
	"slices"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

const gamesPerMatch = 2

// hasRoomForMatch reports whether a match would keep a player within the limit on unfinished games.
func (tx *Tx) hasRoomForMatch(playerID string) (bool, error) {
	room := MaxUnfinishedGames - gamesPerMatch
	for _, g := range tx.games {
		if _, plays := g.SeatOf(playerID); plays && g.row.Seq == 0 { // begun by this write
			room--
		}
	}
	return tx.db.Holds(`(SELECT count(*) FROM games WHERE creator_id = ? AND status IN ('waiting', 'active')) +
		(SELECT count(*) FROM games WHERE joiner_id = ? AND status IN ('waiting', 'active') AND joined) <= ?`, playerID, playerID, room)
}

// beginMatch starts a match's two games, and fills in their ids. The caller has checked hasRoomForMatch, and stores the match.
func (tx *Tx) beginMatch(t *tournamentRecord, m *matchRecord) error {
	terms, err := t.terms()
	if err != nil {
		return err
	}
	first, err := tx.player(m.FirstID)
	if err != nil {
		return err
	}
	second, err := tx.player(m.SecondID)
	if err != nil {
		return err
	}
	begin := func(id string, goats, tigers Player) error {
		change := match.BeginFixture(id, match.Fixture{TournamentID: t.ID, Round: m.Round}, goats.ID, tigers.ID, terms, tx.Now())
		g := &Game{Match: change.Match, Faces: gamerow.Faces{TournamentName: t.Name}, waitingSince: tx.Now()}
		g.show(match.Creator, goats)
		g.show(match.Joiner, tigers)
		if err := tx.insert(g, change.Events); err != nil {
			return err
		}
		gamerow.Update(tx.db, &g.row, g.row, g.waitingSince) // for the deadline, which counts from the commit
		tx.tally(&match.Match{Status: match.Waiting}, &g.Match)
		return nil
	}
	m.FirstGameID, m.SecondGameID = newID(), newID()
	if err := begin(m.FirstGameID, first, second); err != nil {
		return err
	}
	return begin(m.SecondGameID, second, first)
}

// scoreFixture carries the result of a tournament's game to its match, and has the director look at the tournament.
// Except on a ladder it doesn't require the tournament's version, so the games of a round don't conflict.
func (tx *Tx) scoreFixture(g *Game) error {
	if !g.Over() {
		return nil
	}
	onLadder := g.Fixture.Round == 0
	if onLadder { // places follow from both results, so of two games that end at once, one must see the other
		if _, err := tx.tournament(g.Fixture.TournamentID); err != nil {
			return err
		}
	}
	m, err := tx.matchOf(g)
	if err != nil {
		return err
	}
	before := m.match()
	column, result, sideOfFirst := "first_result", &m.FirstResult, engine.Goats
	if g.ID == m.SecondGameID {
		column, result, sideOfFirst = "second_result", &m.SecondResult, engine.Tigers
	}
	*result = fixtureResult(g, sideOfFirst)
	tx.db.Exec("UPDATE matches SET "+column+" = ? WHERE seq = ?", string(*result), m.Seq)

	now := db.Millis(tx.Now())
	tx.db.Exec("UPDATE tournaments SET version = version + 1, due_at = CASE WHEN status = 'running' THEN ? ELSE due_at END WHERE id = ?", now, m.TournamentID)
	for _, t := range tx.tournaments { // or saving it would undo that
		if t.ID == m.TournamentID && t.Status == TournamentRunning {
			t.DueAt = now
		}
	}
	if onLadder {
		return tx.climb(m.TournamentID, before, m.match())
	}
	return nil
}

// matchOf returns the match of a tournament's game, as the write has left it.
func (tx *Tx) matchOf(g *Game) (*matchRecord, error) {
	if i := slices.IndexFunc(tx.matches, func(m *matchRecord) bool { return m.FirstGameID == g.ID || m.SecondGameID == g.ID }); i >= 0 {
		return tx.matches[i], nil
	}
	var m matchRecord
	if err := tx.db.Reader().Where("tournament_id = ? AND first_id IN (?, ?) AND ? IN (first_game_id, second_game_id)",
		g.Fixture.TournamentID, g.Players[match.Creator], g.Players[match.Joiner], g.ID).Take(&m).Error; err != nil {
		return nil, err
	}
	tx.matches = append(tx.matches, &m)
	return &m, nil
}

func fixtureResult(g *Game, sideOfFirst engine.Side) tournament.Result {
	switch {
	case g.Status == match.Cancelled:
		return tournament.Void
	case g.Result.Draw:
		return tournament.Drawn
	case g.Result.Winner == sideOfFirst:
		return tournament.FirstWins
	default:
		return tournament.SecondWins
	}
}
