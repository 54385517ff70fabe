package models

import (
	"cmp"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// ladderCheckInterval is how often a ladder is searched for idle players.
const ladderCheckInterval = 24 * time.Hour

const matchRunningSQL = "(first_result = '' OR second_result = '')"

// findRungs returns those who are on a ladder.
func findRungs(q *gorm.DB, t *tournamentRecord, now time.Time) (tournament.Rungs, error) {
	var rows []struct {
		PlayerID string
		ActiveAt int64
		Away     bool
	}
	if err := q.Raw(`SELECT player_id, active_at, EXISTS (SELECT 1 FROM vacations WHERE vacations.player_id = entrants.player_id
			AND away_until > 0 AND away_until + (SELECT credit FROM heartbeat) > ?) AS away
		FROM entrants WHERE tournament_id = ? AND status = ? ORDER BY place, seq`, db.Millis(now), t.ID, string(tournament.Playing)).Scan(&rows).Error; err != nil {
		return nil, err
	}
	var running []matchRecord
	err := q.Select("first_id", "second_id").Where("tournament_id = ? AND "+matchRunningSQL, t.ID).Find(&running).Error
	challenging, defending := map[string]int{}, map[string]int{}
	for i := range running {
		challenging[running[i].FirstID]++
		defending[running[i].SecondID]++
	}
	rungs := make(tournament.Rungs, len(rows))
	for i, row := range rows {
		rungs[i] = tournament.Rung{
			PlayerID: row.PlayerID, Away: row.Away, ActiveAt: db.FromMillis(max(row.ActiveAt, t.StartedAt)),
			Challenging: challenging[row.PlayerID], Defending: defending[row.PlayerID],
		}
	}
	return rungs, err
}

// findLastMatch returns the latest match between two players, whoever challenged, or a zero record.
func findLastMatch(q *gorm.DB, tournamentID, one, other string) (last matchRecord, err error) {
	err = q.Where("tournament_id = ? AND round = 0 AND (first_id = ? AND second_id = ? OR first_id = ? AND second_id = ?)",
		tournamentID, one, other, other, one).Order("seq DESC").Limit(1).Find(&last).Error
	return last, err
}

// checkChallenge returns the rules' refusal of a challenge, and separately a failure to find that out.
func checkChallenge(q *gorm.DB, t *tournamentRecord, rungs tournament.Rungs, challengerID, defenderID string, now time.Time) (refused, err error) {
	last, err := findLastMatch(q, t.ID, challengerID, defenderID)
	var endedAt int64
	if err == nil && last.Seq != 0 {
		_, err = db.ScanRow(q.Raw("SELECT coalesce(max(finished_at), 0) FROM games WHERE id IN (?, ?)", last.FirstGameID, last.SecondGameID), &endedAt)
	}
	meeting := tournament.Meeting{Running: last.Seq != 0 && !last.match().Over(), EndedAt: db.FromMillis(max(endedAt, last.CreatedAt))}
	return rungs.CheckChallenge(challengerID, defenderID, meeting, t.timeControl().Live(), now), err
}

// challengeable returns those whom a player may challenge now: nobody, unless the tournament is a running ladder.
func challengeable(q *gorm.DB, t *tournamentRecord, callerID string, now time.Time) (map[string]bool, error) {
	open := map[string]bool{}
	if t.Format != tournament.Ladder || t.Status != TournamentRunning || callerID == "" {
		return open, nil
	}
	if full, err := ladderIsFull(q, t.ID); full || err != nil {
		return open, err
	}
	rungs, err := findRungs(q, t, now)
	if err != nil {
		return nil, err
	}
	for _, defenderID := range rungs.InReach(callerID) {
		refused, err := checkChallenge(q, t, rungs, callerID, defenderID, now)
		if err != nil {
			return nil, err
		}
		open[defenderID] = refused == nil
	}
	return open, nil
}

func ladderIsFull(q *gorm.DB, id string) (bool, error) {
	return db.ScanRow(q.Raw("SELECT 1 WHERE (SELECT count(*) FROM matches WHERE tournament_id = ?) >= ?", id, tournament.MaxLadderMatches), new(int))
}

// climb moves a ladder's players as a change to a match's results calls for. The caller requires that the match's
// other result still stands, so that of two games that end at once, one sees the other's.
func (tx *Tx) climb(tournamentID string, before, after tournament.Match) error {
	if !after.Over() {
		return nil
	}
	t, err := tx.tournament(tournamentID)
	if err != nil || t.Status != TournamentRunning {
		return err
	}
	came := [2]bool{true, true}
	if !before.Over() {
		if came, err = tx.noteAttendance(t, after); err != nil {
			return err
		}
	}
	if after.ChallengerWon() == before.ChallengerWon() {
		return nil
	}
	return tx.settlePlaces(t, after, came[1])
}

// settlePlaces puts a challenger who has won a match above its defender, and one who no longer has below.
func (tx *Tx) settlePlaces(t *tournamentRecord, m tournament.Match, defenderCame bool) error {
	rungs, err := findRungs(tx.db.Reader(), t, tx.Now())
	challengerID, defenderID, won := m.Players[0], m.Players[1], m.ChallengerWon()
	from, to := rungs.Index(challengerID)+1, rungs.Index(defenderID)+1
	switch {
	case err != nil || from == 0 || to == 0:
		return err
	case won && from > to && (defenderCame || !rungs[to-1].Excused(t.timeControl().Live(), tx.Now())):
		return cmp.Or(tx.moveOnLadder(t, challengerID, from, to), tx.notifyEntrant(t, defenderID, InboxEvent{Type: LadderMoved, Rank: to + 1}))
	case !won && from < to:
		return cmp.Or(tx.moveOnLadder(t, challengerID, from, to), tx.notifyEntrant(t, defenderID, InboxEvent{Type: LadderMoved, Rank: to - 1}))
	}
	return nil
}

// moveOnLadder gives a player another place, and tells them. Those whom they pass move by one.
func (tx *Tx) moveOnLadder(t *tournamentRecord, playerID string, from, to int) error {
	tx.db.Exec("UPDATE entrants SET place = CASE WHEN player_id = ? THEN ? ELSE place + ? END WHERE tournament_id = ? AND place BETWEEN ? AND ?",
		playerID, to, cmp.Compare(from, to), t.ID, min(from, to), max(from, to))
	return tx.notifyEntrant(t, playerID, InboxEvent{Type: LadderMoved, Rank: to})
}

// yieldPlace gives the place of a defender who is about to leave to the first challenger who wins by that.
// Their games are forfeited only after they have left, when the place is gone.
func (tx *Tx) yieldPlace(t *tournamentRecord, defenderID string) error {
	if t.Format != tournament.Ladder {
		return nil
	}
	var running []matchRecord
	if err := tx.db.Reader().Where("tournament_id = ? AND second_id = ? AND "+matchRunningSQL, t.ID, defenderID).Order("seq").Find(&running).Error; err != nil {
		return err
	}
	rungs, err := findRungs(tx.db.Reader(), t, tx.Now())
	if err != nil {
		return err
	}
	for _, m := range running {
		if from, to := rungs.Index(m.FirstID)+1, rungs.Index(defenderID)+1; from > to && m.match().Forfeited().ChallengerWon() {
			return tx.moveOnLadder(t, m.FirstID, from, to)
		}
	}
	return nil
}

// noteAttendance returns who came to a match that is ending, and counts them as active.
func (tx *Tx) noteAttendance(t *tournamentRecord, m tournament.Match) (came [2]bool, err error) {
	record, err := findLastMatch(tx.db.Reader(), t.ID, m.Players[0], m.Players[1])
	if err != nil {
		return came, err
	}
	for _, id := range []string{record.FirstGameID, record.SecondGameID} {
		var g *Game
		if i := slices.IndexFunc(tx.games, func(g *Game) bool { return g.ID == id }); i >= 0 {
			g = tx.games[i]
		} else if g, err = findGame(tx.db.Reader(), id); err != nil {
			return came, err
		}
		for i, playerID := range m.Players {
			came[i] = came[i] || !missed(&g.Match, playerID)
		}
	}
	for i, playerID := range m.Players {
		if came[i] {
			tx.markActive(t, playerID)
		}
	}
	return came, nil
}

// missed reports whether a player lost a game on time without a move.
func missed(g *match.Match, playerID string) bool {
	seat, _ := g.SeatOf(playerID)
	return g.Result.Reason == referee.Timeout && g.Ply < 2 && g.SeatPlaying(g.Result.Winner) != seat
}

func (tx *Tx) markActive(t *tournamentRecord, playerID string) {
	tx.db.Exec("UPDATE entrants SET active_at = ? WHERE tournament_id = ? AND player_id = ?", db.Millis(tx.Now()), t.ID, playerID)
}

// tendLadder drops the idle off a running ladder, and saves it with the time of the next check.
// One who is on vacation starts afresh instead.
func (tx *Tx) tendLadder(t *tournamentRecord) error {
	rungs, err := findRungs(tx.db.Reader(), t, tx.Now())
	if err != nil {
		return err
	}
	for _, idle := range rungs.Idle(tx.Now()) {
		if idle.Away {
			tx.markActive(t, idle.PlayerID)
			continue
		}
		if err := tx.withdraw(t, idle.PlayerID, tournament.Withdrawn, "idle"); err != nil {
			return err
		}
	}
	t.DueAt = db.Millis(tx.Now().Add(ladderCheckInterval))
	tx.saveTournament(t)
	return nil
}
