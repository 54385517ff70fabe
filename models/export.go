package models

import (
	"context"

	"gorm.io/gorm"
)

// These reads serve a player's export alone. The rest of it comes from the lists that they can ask for singly.

// Record returns a player's totals, whether or not they have a profile.
func (s *Store) Record(ctx context.Context, playerID string) ([]SideRecord, error) {
	return read(ctx, s, func(q *gorm.DB) ([]SideRecord, error) { return recordOf(q, playerID) })
}

// ReportsBy lists the reports that a player has made, newest first, without their messages.
func (s *Store) ReportsBy(ctx context.Context, playerID string, page Page) (List[Report], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Report], error) {
		query, err := historyPage(q, "reports", page, playerID, "reporter_id = @player")
		if err != nil {
			return List[Report]{}, err
		}
		var rows []reportRecord
		if err := query.Omit("messages").Find(&rows).Error; err != nil {
			return List[Report]{}, err
		}
		return paged(page, "reports", rows, func(r *reportRecord) place { return place{seq: r.Seq} }, func(r *reportRecord) (Report, error) {
			r.Messages = "[]"
			return r.report(map[string]playerRecord{r.PlayerID: {ID: r.PlayerID}})
		})
	})
}

// AllOpponents is Opponents without any left out for a block, a ban or a deletion, in the order of their ids.
func (s *Store) AllOpponents(ctx context.Context, playerID string, page Page) (List[Player], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Player], error) {
		after, err := page.afterPlayer("all-opponents", playerPlace{})
		if err != nil {
			return List[Player]{}, err
		}
		rows, err := findPlaced(q, `0, '' FROM opponents JOIN players p ON p.id = opponent_id
			WHERE player_id = ? AND opponent_id > ? ORDER BY opponent_id LIMIT ?`, playerID, after.ID, page.Limit+1)
		if err != nil {
			return List[Player]{}, err
		}
		return pagedPlayers(page, "all-opponents", rows)
	})
}
