package models

import (
	"context"
	"math"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// Dossier is a player as the operator sees them.
type Dossier struct {
	Player
	Deleted     bool
	Record      []SideRecord
	OpenReports int // about them
}

// Dossier returns any player by id or @handle, even a deleted one.
func (s *Store) Dossier(ctx context.Context, ref string) (Dossier, error) {
	return read(ctx, s, func(q *gorm.DB) (Dossier, error) { return findDossier(q, ref) })
}

func findDossier(q *gorm.DB, ref string) (Dossier, error) {
	id, err := resolvePlayer(q, ref)
	if err != nil {
		return Dossier{}, err
	}
	found, err := findDossiers(q, []string{id})
	if err != nil {
		return Dossier{}, err
	}
	if found[id] == nil {
		return Dossier{}, cause.NoSuchPlayer.New("no player has the id %.40q", id)
	}
	return *found[id], nil
}

// findPlayers returns those of the players who exist or once did, by id.
func findPlayers(q *gorm.DB, ids []string) (map[string]playerRecord, error) {
	var records []playerRecord
	err := q.Where("id IN ?", ids).Find(&records).Error
	byID := make(map[string]playerRecord, len(records))
	for _, r := range records {
		byID[r.ID] = r
	}
	return byID, err
}

func findDossiers(q *gorm.DB, ids []string) (map[string]*Dossier, error) {
	players, err := findPlayers(q, ids)
	if err != nil {
		return nil, err
	}
	dossiers := make(map[string]*Dossier, len(players))
	for id, r := range players {
		dossiers[id] = &Dossier{Player: r.player(), Deleted: r.Deleted}
	}
	var results []struct {
		PlayerID string
		SideRecord
	}
	if err := q.Raw(`SELECT player_id, variant, side, wins, draws, losses FROM player_results
		WHERE player_id IN ? AND wins + draws + losses > 0 ORDER BY variant, side`, ids).Scan(&results).Error; err != nil {
		return nil, err
	}
	for _, r := range results {
		dossiers[r.PlayerID].Record = append(dossiers[r.PlayerID].Record, r.SideRecord)
	}
	var reports []struct {
		PlayerID string
		Total    int
	}
	err = q.Raw("SELECT player_id, count(*) AS total FROM reports WHERE player_id IN ? AND closed_at = 0 GROUP BY player_id", ids).Scan(&reports).Error
	for _, r := range reports {
		dossiers[r.PlayerID].OpenReports = r.Total
	}
	return dossiers, err
}

// Dossiers lists people, newest first. A text narrows it to the one with that id, and those whose handle or name contains it.
func (s *Store) Dossiers(ctx context.Context, text string, page Page) (List[Dossier], error) {
	after, err := page.afterPlayer("dossiers", playerPlace{Rank: math.MaxInt64})
	if err != nil {
		return List[Dossier]{}, err
	}
	return read(ctx, s, func(q *gorm.DB) (List[Dossier], error) {
		places, err := scanForPlayers(q, fold(text), after, page.Limit+1)
		if err != nil {
			return List[Dossier]{}, err
		}
		var ids []string
		for _, at := range places {
			ids = append(ids, at.ID)
		}
		dossiers, err := findDossiers(q, ids)
		if err != nil {
			return List[Dossier]{}, err
		}
		return paged(page, "dossiers", places,
			func(at *playerPlace) playerPlace { return *at },
			func(at *playerPlace) (Dossier, error) { return *dossiers[at.ID], nil })
	})
}

// scanForPlayers reads through the players, as guests are in no search index and only the operator looks for them.
// It compares in Go, since SQLite knows the letter case of ASCII alone.
func scanForPlayers(q *gorm.DB, folded string, after playerPlace, limit int) (found []playerPlace, err error) {
	rows, err := q.Raw(`SELECT created_at, id, name, handle FROM players
		WHERE (created_at, id) < (?, ?) AND (NOT deleted OR id = ?) ORDER BY created_at DESC, id DESC`, after.Rank, after.ID, folded).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for len(found) < limit && rows.Next() {
		var at playerPlace
		var name, handle string
		if err := rows.Scan(&at.Rank, &at.ID, &name, &handle); err != nil {
			return nil, err
		}
		matches := at.ID == folded || (handle != "" && strings.Contains("@"+handle, folded)) || strings.Contains(fold(name), folded)
		if matches && !match.IsComputer(at.ID) {
			found = append(found, at)
		}
	}
	return found, rows.Err()
}

// Stats counts what the server holds. The computer and deleted players are left out.
type Stats struct {
	Players, Handles, Banned, OpenReports int
	Games                                 map[string]int // by status
}

// Stats returns the counts.
func (s *Store) Stats(ctx context.Context) (Stats, error) {
	return read(ctx, s, func(q *gorm.DB) (stats Stats, err error) {
		stats.Games = map[string]int{}
		for _, status := range []match.Status{match.Waiting, match.Active, match.Finished, match.Cancelled} {
			var n int
			if _, err := db.ScanRow(q.Raw("SELECT count(*) FROM games WHERE status = ?", string(status)), &n); err != nil {
				return stats, err
			}
			stats.Games[string(status)] = n
		}
		_, err = db.ScanRow(q.Raw(`SELECT count(*), count(*) FILTER (WHERE handle <> ''), count(*) FILTER (WHERE banned),
			(SELECT count(*) FROM reports WHERE closed_at = 0) FROM players WHERE NOT deleted AND id NOT LIKE 'computer-%'`),
			&stats.Players, &stats.Handles, &stats.Banned, &stats.OpenReports)
		return stats, err
	})
}
