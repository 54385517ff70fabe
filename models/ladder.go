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
	winnerID, loserID := tournament.Claimant(before, after)
	if winnerID == "" {
		return nil
	}
	return tx.takePlace(t, winnerID, loserID, came[1])
}

// takePlace puts the winner in the loser's place, if that is higher and both are still on the ladder.
// The loser and those between move down one.
func (tx *Tx) takePlace(t *tournamentRecord, winnerID, loserID string, loserCame bool) error {
	rungs, err := findRungs(tx.db.Reader(), t, tx.Now())
	from, to := rungs.Index(winnerID)+1, rungs.Index(loserID)+1
	if err != nil || to == 0 || from < to || !loserCame && rungs[to-1].Excused(t.timeControl().Live(), tx.Now()) {
		return err
	}
	tx.db.Exec("UPDATE entrants SET place = CASE WHEN player_id = ? THEN ? ELSE place + 1 END WHERE tournament_id = ? AND place BETWEEN ? AND ?",
		winnerID, to, t.ID, to, from)
	return cmp.Or(
		tx.notifyEntrant(t, winnerID, InboxEvent{Type: LadderMoved, Rank: to}),
		tx.notifyEntrant(t, loserID, InboxEvent{Type: LadderMoved, Rank: to + 1}))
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
