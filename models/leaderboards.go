package models

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/leaders"
)

var insertLeader = "INSERT INTO leaders (" + leaders.Columns + ") " + leaders.Select("player_id = ?")

// placeOnLeaderboards follows a change to a player's ratings, name, handle, kind or ban.
// It works in SQL, so that it can't miss what another write has just done to the others of those.
func (tx *Tx) placeOnLeaderboards(playerID string) {
	tx.db.Exec("DELETE FROM leaders WHERE player_id = ?", playerID)
	tx.db.Exec(insertLeader, playerID)
}

// Leader is a player on a leaderboard.
type Leader struct {
	Player
	Rank                  int
	Rating, Goats, Tigers float64 // the first is the mean of the others
	Games                 int

	score int64
}

// Leaderboard lists the best people or bots of a variant. The cursor carries the rank, so no page counts those above it.
func (s *Store) Leaderboard(ctx context.Context, variant string, bots bool, page Page) (List[Leader], error) {
	list := fmt.Sprintf("leaders-%s-%t", variant, bots)
	after, err := page.afterPlayer(list, playerPlace{Rank: math.MaxInt64, Text: "0"})
	if err != nil {
		return List[Leader]{}, err
	}
	above, err := strconv.ParseUint(after.Text, 10, 31)
	if err != nil {
		return List[Leader]{}, badCursor()
	}
	return read(ctx, s, func(q *gorm.DB) (List[Leader], error) {
		rows, err := q.Raw(`SELECT player_id, name, handle, bot, score, goats, tigers, games FROM leaders
			WHERE variant = ? AND bot = ? AND (score, player_id) < (?, ?) AND expires_at > ?
			ORDER BY score DESC, player_id DESC LIMIT ?`, variant, bots, after.Rank, after.ID, db.Millis(s.Now()), page.Limit+1).Rows()
		if err != nil {
			return List[Leader]{}, err
		}
		defer func() { _ = rows.Close() }()
		var found []Leader
		for rows.Next() {
			l := Leader{Rank: int(above) + len(found) + 1}
			if err := rows.Scan(&l.ID, &l.Name, &l.Handle, &l.Bot, &l.score, &l.Goats, &l.Tigers, &l.Games); err != nil {
				return List[Leader]{}, err
			}
			l.Rating = float64(l.score) / 100
			found = append(found, l)
		}
		if err := rows.Err(); err != nil {
			return List[Leader]{}, err
		}
		return paged(page, list, found,
			func(l *Leader) playerPlace { return playerPlace{Rank: l.score, Text: strconv.Itoa(l.Rank), ID: l.ID} },
			func(l *Leader) (Leader, error) { return *l, nil })
	})
}
