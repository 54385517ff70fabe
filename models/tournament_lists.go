package models

import (
	"context"
	"fmt"
	"math"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/tournament"
)

// ListedTournaments lists those that anyone may join, newest first. Like the lobby, it leaves out those of organisers
// who are banned or across a block. The caller may be nil, and the status "" for any.
func (s *Store) ListedTournaments(ctx context.Context, caller *Caller, status TournamentStatus, page Page) (List[*Tournament], error) {
	statuses := []TournamentStatus{TournamentOpen, TournamentRunning, TournamentFinished, TournamentCancelled}
	if status != "" {
		statuses = []TournamentStatus{status}
	}
	// One index range for each status, so that a long history costs nothing.
	ranges, args := make([]string, len(statuses)), named{}
	for i, status := range statuses {
		args[string(status)] = string(status)
		ranges[i] = fmt.Sprintf(`SELECT seq FROM (SELECT seq FROM tournaments WHERE listed AND status = @%s
			AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = organiser_id AND banned)
			AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = @player AND blocked_id = organiser_id)
			AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = organiser_id AND blocked_id = @player) %s) AS r%d`, status, newestPage, i)
	}
	return s.listTournaments(ctx, caller, page, "seq IN ("+strings.Join(ranges, " UNION ALL ")+")", args)
}

// TournamentsOf lists those that the caller organises or has joined, newest first. The status is "" for any.
func (s *Store) TournamentsOf(ctx context.Context, caller *Caller, status TournamentStatus, page Page) (List[*Tournament], error) {
	where := `id IN (SELECT id FROM tournaments WHERE organiser_id = @player UNION ALL SELECT tournament_id FROM entrants WHERE player_id = @player)`
	if status != "" {
		where += " AND status = @status"
	}
	return s.listTournaments(ctx, caller, page, where, named{"status": string(status)})
}

// listTournaments reads a page. The condition may use @player, @seq and @limit.
func (s *Store) listTournaments(ctx context.Context, caller *Caller, page Page, where string, args named) (List[*Tournament], error) {
	return read(ctx, s, func(q *gorm.DB) (List[*Tournament], error) {
		after, err := page.after("tournaments", place{seq: math.MaxInt64})
		if err != nil {
			return List[*Tournament]{}, err
		}
		args["player"], args["seq"], args["limit"] = idOf(caller), after.seq, page.Limit+1
		var records []tournamentRecord
		if err := q.Raw("SELECT * FROM tournaments WHERE "+where+newestPage, args).Scan(&records).Error; err != nil {
			return List[*Tournament]{}, err
		}
		return paged(page, "tournaments", records,
			func(t *tournamentRecord) place { return place{seq: t.Seq} },
			func(t *tournamentRecord) (*Tournament, error) { return showTournament(q, t, caller) })
	})
}

// MatchFilter narrows a tournament's matches. The zero value lets all through.
type MatchFilter struct {
	Round  int
	Player string // an id or @handle
}

// Matches lists a tournament's matches: the latest round first and each round as it was paired, or a ladder's newest first.
func (s *Store) Matches(ctx context.Context, id string, filter MatchFilter, page Page) (List[TournamentMatch], error) {
	return read(ctx, s, func(q *gorm.DB) (list List[TournamentMatch], err error) {
		t, err := findTournament(q, id)
		if err != nil {
			return list, err
		}
		records, err := findMatchPage(q, t, filter, page)
		if err != nil {
			return list, err
		}
		list.Next = records.Next
		list.Items, err = showMatches(q, t, records.Items...)
		return list, err
	})
}

func findMatchPage(q *gorm.DB, t *tournamentRecord, filter MatchFilter, page Page) (List[matchRecord], error) {
	after, err := page.after("matches", place{rank: math.MaxInt64})
	if err != nil {
		return List[matchRecord]{}, err
	}
	later, order := "seq > ?", "round DESC, seq"
	if t.Format == tournament.Ladder {
		later, order = "seq < ?", "round DESC, seq DESC"
	}
	query := q.Where("tournament_id = ? AND round <= ? AND (round < ? OR "+later+")", t.ID, after.rank, after.rank, after.seq)
	if filter.Round > 0 {
		query = query.Where("round = ?", filter.Round)
	}
	if filter.Player != "" {
		playerID, err := resolvePlayer(q, filter.Player)
		if err != nil {
			return List[matchRecord]{}, err
		}
		query = query.Where("(first_id = ? OR second_id = ?)", playerID, playerID)
	}
	var records []matchRecord
	if err := query.Order(order).Limit(page.Limit + 1).Find(&records).Error; err != nil {
		return List[matchRecord]{}, err
	}
	return paged(page, "matches", records,
		func(r *matchRecord) place { return place{int64(r.Round), r.Seq} },
		func(r *matchRecord) (matchRecord, error) { return *r, nil })
}

// TournamentGames lists a tournament's games, newest first. The round is 0 for any, and the status "".
func (s *Store) TournamentGames(ctx context.Context, id string, round int, status match.Status, page Page) (List[*Game], error) {
	if _, err := read(ctx, s, func(q *gorm.DB) (*tournamentRecord, error) { return findTournament(q, id) }); err != nil {
		return List[*Game]{}, err
	}
	where := "tournament_id = @id"
	if round > 0 {
		where += " AND round = @round"
	}
	if status != "" {
		where += " AND status = @status"
	}
	return s.listGames(ctx, page, newestFirst, inAnyRange(where+newestPage), named{"id": id, "round": round, "status": string(status)})
}
