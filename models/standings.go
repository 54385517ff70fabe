package models

import (
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/tournament"
)

// maxRankings is how many computed tables a server remembers.
const maxRankings = 64

// Standing is a player's line in a tournament's table.
type Standing struct {
	tournament.Standing
	Player       Player
	CanChallenge bool
}

// Standings lists a tournament's players by rank. The caller may be nil.
// Ranks change, so it is paged by position: a client that needs one consistent table compares the tournament's version.
func (s *Store) Standings(ctx context.Context, caller *Caller, id string, page Page) (List[Standing], error) {
	return read(ctx, s, func(q *gorm.DB) (list List[Standing], err error) {
		after, err := page.after("standings", place{})
		if err != nil || after.seq < 0 {
			return list, badCursor()
		}
		t, err := findTournament(q, id)
		if err != nil {
			return list, err
		}
		table, err := s.ranking(q, t)
		if err != nil {
			return list, err
		}
		table = table[min(after.seq, int64(len(table))):]
		table = table[:min(page.Limit+1, len(table))]
		ids := make([]string, len(table))
		for i := range table {
			ids[i] = table[i].PlayerID
		}
		players, err := findSummaries(q, ids)
		if err != nil {
			return list, err
		}
		open, err := challengeable(q, t, idOf(caller), s.Now())
		if err != nil {
			return list, err
		}
		return paged(page, "standings", table,
			func(*tournament.Standing) place { return place{seq: after.seq + int64(page.Limit)} },
			func(line *tournament.Standing) (Standing, error) {
				return Standing{Standing: *line, Player: players[line.PlayerID], CanChallenge: open[line.PlayerID]}, nil
			})
	})
}

// ranking returns a tournament's table, which must not be changed. All who watch share one computation for each version.
// It holds no names, as those change without the version.
func (s *Store) ranking(q *gorm.DB, t *tournamentRecord) ([]tournament.Standing, error) {
	if known, ok := s.rankings.Get(t.ID); ok && known.version == t.Version {
		return known.table, nil
	}
	table, err, _ := s.rankingsUnderWay.Do(fmt.Sprint(t.ID, " ", t.Version), func() (any, error) {
		table, err := rankField(q, t)
		if err == nil {
			s.rankings.Add(t.ID, versionedRanking{t.Version, table})
		}
		return table, err
	})
	return table.([]tournament.Standing), err
}

type versionedRanking struct {
	version int
	table   []tournament.Standing
}

func rankField(q *gorm.DB, t *tournamentRecord) ([]tournament.Standing, error) {
	// The matches are read first, so that all their players are in the field.
	played, err := findMatches(q, t.ID)
	if err != nil {
		return nil, err
	}
	field, err := findEntrants(q, t.ID)
	if err != nil {
		return nil, err
	}
	paired := map[string]bool{}
	for _, m := range played {
		paired[m.Players[0]], paired[m.Players[1]] = true, true
	}
	// An entry that was removed without a place or a match is kept only to bar the player.
	field = slices.DeleteFunc(field, func(e tournament.Entrant) bool {
		return e.Status == tournament.Removed && e.Place == 0 && !paired[e.PlayerID]
	})
	return tournament.Standings(t.Format, field, played), nil
}
