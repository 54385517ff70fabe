package models

import (
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// Results counts a player's finished games.
type Results struct{ Wins, Draws, Losses int }

// SideRecord is a player's results on one side of one variant.
type SideRecord struct {
	Variant, Side string
	Results
}

func recordOf(q *gorm.DB, playerID string) (record []SideRecord, err error) {
	err = q.Raw(`SELECT variant, side, wins, draws, losses FROM player_results
		WHERE player_id = ? AND wins + draws + losses > 0 ORDER BY variant, side`, playerID).Scan(&record).Error
	return record, err
}

// resultsOf is what a game adds to the results of a side.
func resultsOf(m *match.Match, side engine.Side) Results {
	switch {
	case m.Status != match.Finished:
		return Results{}
	case m.Result.Draw:
		return Results{Draws: 1}
	case m.Result.Winner == side:
		return Results{Wins: 1}
	default:
		return Results{Losses: 1}
	}
}

// tally keeps the players' totals in step with a game whose status or result has changed.
// It adds differences in SQL, so the games of one player don't conflict, and a ruling takes back what it replaces.
func (tx *Tx) tally(before, after *match.Match) {
	if after.Computer() != "" {
		return
	}
	for _, side := range []engine.Side{engine.Goats, engine.Tigers} {
		seat := after.SeatPlaying(side)
		player, opponent := after.Players[seat], after.Players[seat.Other()]
		if before.Status == match.Waiting && after.Status != match.Cancelled {
			tx.db.Exec(`INSERT INTO opponents (player_id, opponent_id, wins, draws, losses, met_at) VALUES (?, ?, 0, 0, 0, ?)
				ON CONFLICT (player_id, opponent_id) DO UPDATE SET met_at = excluded.met_at`, player, opponent, db.Millis(after.UpdatedAt))
		}
		was, is := resultsOf(before, side), resultsOf(after, side)
		if was == is {
			continue
		}
		wins, draws, losses := is.Wins-was.Wins, is.Draws-was.Draws, is.Losses-was.Losses
		tx.db.Exec(`INSERT INTO player_results AS r (player_id, variant, side, wins, draws, losses) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT (player_id, variant, side) DO UPDATE
			SET wins = r.wins + excluded.wins, draws = r.draws + excluded.draws, losses = r.losses + excluded.losses`,
			player, after.Game.RuleSet().Variant().ID(), side.String(), wins, draws, losses)
		tx.db.Exec("UPDATE opponents SET wins = wins + ?, draws = draws + ?, losses = losses + ? WHERE player_id = ? AND opponent_id = ?",
			wins, draws, losses, player, opponent)
	}
}
