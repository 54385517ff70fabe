package models

import (
	"context"
	"math"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

// LogEntry is something that the operator did. The fields that don't apply are empty.
type LogEntry struct {
	Action           string
	Player           Player
	GameID, ReportID string
	Detail, Note     string
	At               time.Time
}

type logRecord struct {
	Seq, At                    int64
	Action                     string
	PlayerID, GameID, ReportID string
	Detail, Note               string
}

func (logRecord) TableName() string { return "admin_log" }

func (tx *Tx) logAction(e LogEntry) {
	tx.db.Exec("INSERT INTO admin_log (at, action, player_id, game_id, report_id, detail, note) VALUES (?, ?, ?, ?, ?, ?, ?)",
		db.Millis(tx.Now()), e.Action, e.Player.ID, e.GameID, e.ReportID, e.Detail, e.Note)
}

// AdminLog lists what the operator did, newest first. An id or @handle narrows it to that player and the rulings on their games.
func (s *Store) AdminLog(ctx context.Context, ref string, page Page) (List[LogEntry], error) {
	return read(ctx, s, func(q *gorm.DB) (List[LogEntry], error) {
		const about = `(player_id = @player OR player_id = '' AND
			EXISTS (SELECT 1 FROM games WHERE games.id = admin_log.game_id AND (creator_id = @player OR joiner_id = @player)))`
		query, err := historyPage(q, "log", page, ref, about)
		if err != nil {
			return List[LogEntry]{}, err
		}
		var rows []logRecord
		if err := query.Find(&rows).Error; err != nil {
			return List[LogEntry]{}, err
		}
		var ids []string
		for _, r := range rows {
			ids = append(ids, r.PlayerID)
		}
		players, err := findPlayers(q, ids)
		if err != nil {
			return List[LogEntry]{}, err
		}
		return paged(page, "log", rows, func(r *logRecord) place { return place{seq: r.Seq} }, func(r *logRecord) (LogEntry, error) {
			return LogEntry{
				Action: r.Action, Player: players[r.PlayerID].player(), GameID: r.GameID, ReportID: r.ReportID,
				Detail: r.Detail, Note: r.Note, At: db.FromMillis(r.At),
			}, nil
		})
	})
}

// historyPage begins the query for a page of rows, newest first. Given a player, it keeps those that meet a condition on @player.
func historyPage(q *gorm.DB, list string, page Page, ref, about string) (*gorm.DB, error) {
	after, err := page.after(list, place{seq: math.MaxInt64})
	query := q.Where("seq < ?", after.seq).Order("seq DESC").Limit(page.Limit + 1)
	if err != nil || ref == "" {
		return query, err
	}
	player, err := findDossier(q, ref)
	return query.Where(about, named{"player": player.ID}), err
}
