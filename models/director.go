package models

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

const minField = 2

// The reasons for which a tournament is cancelled.
const (
	byOrganiser   = "organiser"
	tooFewPlayers = "too-few-players"
	organiserGone = "organiser-gone"
	neverStarted  = "expired"
)

// DueTournaments returns the ids of up to limit tournaments that the director must look at, the longest overdue first.
func (s *Store) DueTournaments(ctx context.Context, limit int) ([]string, error) {
	return read(ctx, s, func(q *gorm.DB) (ids []string, err error) {
		err = q.Raw("SELECT id FROM tournaments WHERE due_at > 0 AND due_at <= ? ORDER BY due_at LIMIT ?", db.Millis(s.Now()), limit).Scan(&ids).Error
		return ids, err
	})
}

// Direct does all that is due in a tournament.
func (s *Store) Direct(ctx context.Context, id string) error {
	for {
		if more, err := s.DirectStep(ctx, id); !more || err != nil {
			return err
		}
	}
}

// DirectStep takes a tournament one write further, and reports whether more is due at once.
// A step follows from what is stored and requires the tournament's version, so any server may take it, and only one does.
func (s *Store) DirectStep(ctx context.Context, id string) (more bool, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		more = false
		t, err := tx.tournament(id)
		if err != nil || !t.due(tx) {
			return err
		}
		switch {
		case t.over():
			tx.lookAgainAt(t, 0)
		case t.Status == TournamentOpen:
			err = tx.startOnTime(t)
		case t.Format == tournament.Ladder:
			err = tx.tendLadder(t)
		default:
			err = tx.advanceRound(t)
		}
		more = t.due(tx)
		return err
	})
	return more && err == nil, err
}

func (t *tournamentRecord) due(tx *Tx) bool { return t.DueAt != 0 && t.DueAt <= db.Millis(tx.Now()) }

// lookAgainAt changes only when a tournament is due, which is no reason for a new version.
func (tx *Tx) lookAgainAt(t *tournamentRecord, at int64) {
	t.DueAt = at
	tx.db.Exec("UPDATE tournaments SET due_at = ? WHERE id = ?", at, t.ID)
}

// startOnTime deals with an open tournament that has reached its starts_at, or without one the end of its life.
func (tx *Tx) startOnTime(t *tournamentRecord) error {
	if t.StartsAt == 0 {
		return tx.cancel(t, neverStarted)
	}
	if present, err := tx.isPresent(t.OrganiserID); err != nil {
		return err
	} else if !present {
		return tx.cancel(t, organiserGone)
	}
	field, err := tx.presentField(t)
	if err != nil {
		return err
	}
	if len(stillPlaying(field)) < minField {
		return tx.cancel(t, tooFewPlayers)
	}
	return tx.start(t, field)
}

// start seeds the field, and pairs the first round.
func (tx *Tx) start(t *tournamentRecord, field []tournament.Entrant) error {
	t.Status, t.StartedAt, t.DueAt = TournamentRunning, db.Millis(tx.Now()), db.Millis(tx.Now())
	if t.Format == tournament.Ladder {
		tx.saveTournament(t)
		return nil
	}
	field = stillPlaying(field)
	if t.Rated {
		ids := make([]string, len(field))
		for i, e := range field {
			ids[i] = e.PlayerID
		}
		ratings, err := meanRatings(tx.db.Reader(), t.Variant, ids)
		if err != nil {
			return err
		}
		slices.SortStableFunc(field, func(a, b tournament.Entrant) int { return cmp.Compare(ratings[b.PlayerID], ratings[a.PlayerID]) })
	}
	for i := range field {
		field[i].Place = i + 1
		tx.db.Exec("UPDATE entrants SET place = ? WHERE tournament_id = ? AND player_id = ?", i+1, t.ID, field[i].PlayerID)
	}
	if t.Format == tournament.Swiss {
		t.Rounds = tournament.SwissRounds(t.Rounds, len(field))
	}
	return tx.pairRound(t, field, nil)
}

// finish ends a tournament, and tells those who stayed in it their ranks.
func (tx *Tx) finish(t *tournamentRecord, field []tournament.Entrant, played []tournament.Match) error {
	tx.end(t, TournamentFinished)
	ranks := map[string]int{t.OrganiserID: 0}
	for _, s := range tournament.Standings(t.Format, field, played) {
		if s.Status == tournament.Playing || s.Status == tournament.Eliminated {
			ranks[s.PlayerID] = s.Rank
		}
	}
	return tx.tellOfEnd(t, func(playerID string) (InboxEvent, bool) {
		rank, told := ranks[playerID]
		return InboxEvent{Type: TournamentEnded, Rank: rank}, told
	})
}

// cancel ends a tournament early. Its running games go on, and the matches that have not begun are void.
func (tx *Tx) cancel(t *tournamentRecord, reason string) error {
	t.CancelReason = reason
	tx.end(t, TournamentCancelled)
	tx.db.Exec("UPDATE matches SET first_result = ?, second_result = ? WHERE tournament_id = ? AND round = ? AND "+notBegunSQL,
		string(tournament.Void), string(tournament.Void), t.ID, t.Round)
	return tx.tellOfEnd(t, func(playerID string) (InboxEvent, bool) {
		return InboxEvent{Type: TournamentCalledOff, Reason: reason}, reason != byOrganiser || playerID != t.OrganiserID
	})
}

func (tx *Tx) end(t *tournamentRecord, status TournamentStatus) {
	t.Status, t.FinishedAt, t.RoundStartsAt, t.DueAt = status, db.Millis(tx.Now()), 0, 0
	tx.saveTournament(t)
}

// tellOfEnd offers an event to the organiser and to each player who has not left.
func (tx *Tx) tellOfEnd(t *tournamentRecord, eventFor func(playerID string) (e InboxEvent, told bool)) error {
	var ids []string
	if err := tx.db.Reader().Raw(`SELECT id FROM players WHERE NOT deleted AND NOT banned AND id IN (
		SELECT player_id FROM entrants WHERE tournament_id = ? AND status IN ('playing', 'eliminated')
		UNION SELECT organiser_id FROM tournaments WHERE id = ?)`, t.ID, t.ID).Scan(&ids).Error; err != nil {
		return err
	}
	for _, id := range ids {
		if e, told := eventFor(id); told {
			if err := tx.notifyEntrant(t, id, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// stillPlaying returns the entrants who are still to be paired.
func stillPlaying(field []tournament.Entrant) []tournament.Entrant {
	return slices.DeleteFunc(slices.Clone(field), func(e tournament.Entrant) bool { return e.Status != tournament.Playing })
}
