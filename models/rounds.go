package models

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	// A round on a live clock is announced for as long as its first turn, within these bounds.
	minAnnouncement, maxAnnouncement = 10 * time.Second, 30 * time.Second
	// From togetherFrom for the first turn, a round robin's group plays all its matches at once.
	togetherFrom = 24 * time.Hour
	// matchesPerWrite keeps a write that begins games short, as moves wait for it.
	matchesPerWrite = 5
	// matchesPerInsert makes few statements of a large round.
	matchesPerInsert = 50

	notBegunSQL = "first_game_id = '' AND first_result = ''"
)

func (t *tournamentRecord) firstTurn() time.Duration { return db.Duration(t.TurnTime + t.BankInitial) }

// announcement is how many milliseconds pass between a round's pairing and its games.
func (t *tournamentRecord) announcement() int64 {
	if !t.timeControl().Live() {
		return 0
	}
	return min(max(t.firstTurn(), minAnnouncement), maxAnnouncement).Milliseconds()
}

// advanceRound begins some of the present round's matches, or waits for their results, or pairs the next round.
func (tx *Tx) advanceRound(t *tournamentRecord) error {
	var waiting []*matchRecord
	if err := tx.db.Reader().Where("tournament_id = ? AND round = ? AND "+notBegunSQL, t.ID, t.Round).
		Order("seq").Limit(matchesPerWrite + 1).Find(&waiting).Error; err != nil {
		return err
	}
	if len(waiting) > 0 {
		return tx.beginRound(t, waiting)
	}
	running, err := db.ScanRow(tx.db.Reader().Raw("SELECT 1 FROM matches WHERE tournament_id = ? AND round = ? AND "+matchRunningSQL+" LIMIT 1", t.ID, t.Round), new(int))
	if err != nil || running {
		tx.lookAgainAt(t, 0) // until a game ends
		return err
	}
	field, played, err := tx.history(t)
	if err != nil {
		return err
	}
	if err := tx.withdrawNoShows(t, field); err != nil {
		return err
	}
	return tx.pairRound(t, field, played)
}

// history returns all that pairings and standings follow from.
func (tx *Tx) history(t *tournamentRecord) (field []tournament.Entrant, played []tournament.Match, err error) {
	if field, err = tx.presentField(t); err != nil {
		return nil, nil, err
	}
	played, err = findMatches(tx.db.Reader(), t.ID)
	return field, played, err
}

// withdrawNoShows takes out those who, in the round that has ended, lost on time and neither moved nor resigned.
func (tx *Tx) withdrawNoShows(t *tournamentRecord, field []tournament.Entrant) error {
	terms, err := t.terms()
	if err != nil {
		return err
	}
	var games []struct {
		Goats, Tigers, Winner, Reason string
		Ply                           int
	}
	if err := tx.db.Reader().Raw(`SELECT creator_id AS goats, joiner_id AS tigers, coalesce(winner, '') AS winner, coalesce(reason, '') AS reason, ply
		FROM games WHERE tournament_id = ? AND round = ?`, t.ID, t.Round).Scan(&games).Error; err != nil {
		return err
	}
	opener := terms.Rules.Start().Turn()
	came, timedOut := map[string]bool{}, map[string]bool{}
	for _, g := range games {
		for side, playerID := range map[engine.Side]string{engine.Goats: g.Goats, engine.Tigers: g.Tigers} {
			lost := g.Winner != "" && g.Winner != side.String()
			moved := g.Ply > 1 || g.Ply == 1 && side == opener
			came[playerID] = came[playerID] || moved || lost && g.Reason == string(referee.Resignation)
			timedOut[playerID] = timedOut[playerID] || lost && g.Reason == string(referee.Timeout)
		}
	}
	for i := range field {
		if e := &field[i]; e.Status == tournament.Playing && timedOut[e.PlayerID] && !came[e.PlayerID] {
			e.Status = tournament.Withdrawn
			if err := tx.withdraw(t, e.PlayerID, e.Status, noShow); err != nil {
				return err
			}
		}
	}
	return nil
}

// pairRound stores the next round and tells its players, or finishes the tournament if there is none.
func (tx *Tx) pairRound(t *tournamentRecord, field []tournament.Entrant, played []tournament.Match) error {
	plan := tournament.Plan{Format: t.Format, Rounds: t.Rounds, GroupSize: t.GroupSize, Together: t.firstTurn() >= togetherFrom}
	next, eliminated := tournament.NextRound(plan, field, played)
	for i := range field {
		if e := &field[i]; slices.Contains(eliminated, e.PlayerID) {
			e.Status = tournament.Eliminated
			reason := string(e.Status)
			if len(next) == 0 {
				reason = "" // the notice of the end says it all
			}
			if err := tx.withdraw(t, e.PlayerID, e.Status, reason); err != nil {
				return err
			}
		}
	}
	if len(next) == 0 {
		return tx.finish(t, field, played)
	}
	if next[0].Round <= t.Round {
		return fmt.Errorf("round %d is over, but its matches are missing", t.Round)
	}
	t.Round, t.RoundStartsAt, t.DueAt = next[0].Round, 0, db.Millis(tx.Now())
	if wait := t.announcement(); wait > 0 {
		t.RoundStartsAt = db.Millis(tx.store.Now()) + wait // pairing may have taken a while
		t.DueAt = t.RoundStartsAt
	}
	tx.insertMatches(t, next)
	tx.saveTournament(t)
	return tx.announceRound(t, next)
}

func (tx *Tx) insertMatches(t *tournamentRecord, matches []tournament.Match) {
	for chunk := range slices.Chunk(matches, matchesPerInsert) {
		var args []any
		for _, m := range chunk {
			args = append(args, t.ID, m.Round, m.Stage, m.Group, m.Players[0], m.Players[1], string(m.Results[0]), string(m.Results[1]), db.Millis(tx.Now()))
		}
		const row = ", (?, ?, ?, ?, ?, ?, ?, ?, ?, '', '')"
		tx.db.Exec(`INSERT INTO matches (tournament_id, round, stage, group_number, first_id, second_id, first_result, second_result, created_at,
			first_game_id, second_game_id) VALUES`+strings.Repeat(row, len(chunk))[1:], args...)
	}
}

// announceRound sends each player of a round one notice, however many games they have in it.
func (tx *Tx) announceRound(t *tournamentRecord, matches []tournament.Match) error {
	games := map[string]int{}
	for _, m := range matches {
		switch {
		case m.Bye():
			games[m.Players[0]] = 0
		case !m.Over():
			games[m.Players[0]] += gamesPerMatch
			games[m.Players[1]] += gamesPerMatch
		}
	}
	for playerID, count := range games {
		e := InboxEvent{Type: TournamentRound, Round: t.Round, Games: count}
		if t.RoundStartsAt != 0 {
			e.StartsAt = db.FromMillis(t.RoundStartsAt)
		}
		if err := tx.notifyEntrant(t, playerID, e); err != nil {
			return err
		}
	}
	return nil
}

// beginRound begins the first few of the waiting matches, once any announcement has run its time.
func (tx *Tx) beginRound(t *tournamentRecord, waiting []*matchRecord) error {
	now := db.Millis(tx.Now())
	// Nobody could hear an announcement during an outage, so it runs again from the end of that.
	if again := tx.db.Heartbeat.ResumedAt + t.announcement(); t.RoundStartsAt != 0 && again > t.RoundStartsAt {
		t.RoundStartsAt, t.DueAt = again, again
		tx.saveTournament(t)
		return nil
	}
	if now < t.RoundStartsAt {
		tx.lookAgainAt(t, t.RoundStartsAt)
		return nil
	}
	out := map[string]bool{}
	for _, m := range waiting[:min(len(waiting), matchesPerWrite)] {
		for _, playerID := range []string{m.FirstID, m.SecondID} {
			if !out[playerID] {
				seatable, err := tx.admitToMatch(t, playerID)
				if err != nil {
					return err
				}
				out[playerID] = !seatable
			}
		}
		if result := tournament.Walkover(out[m.FirstID], out[m.SecondID]); result != tournament.Pending {
			m.FirstResult, m.SecondResult = result, result
		} else if err := tx.beginMatch(t, m); err != nil {
			return err
		}
		tx.db.Exec("UPDATE matches SET first_game_id = ?, second_game_id = ?, first_result = ?, second_result = ? WHERE seq = ?",
			m.FirstGameID, m.SecondGameID, string(m.FirstResult), string(m.SecondResult), m.Seq)
	}
	if t.DueAt = now; len(waiting) <= matchesPerWrite {
		t.RoundStartsAt = 0
	}
	tx.saveTournament(t)
	return nil
}

// admitToMatch reports whether a player who was paired can be seated in a match, and withdraws one who no longer can.
func (tx *Tx) admitToMatch(t *tournamentRecord, playerID string) (bool, error) {
	if status, err := tx.entrantStatus(t, playerID); status != tournament.Playing {
		return false, err
	}
	if present, err := tx.isPresent(playerID); !present {
		return false, cmp.Or(err, tx.withdraw(t, playerID, tournament.Withdrawn, ""))
	}
	if room, err := tx.hasRoomForMatch(playerID); !room {
		return false, cmp.Or(err, tx.withdraw(t, playerID, tournament.Withdrawn, tooManyGames))
	}
	return true, nil
}
