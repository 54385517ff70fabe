package models

import (
	"slices"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/rating"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// ratingKey says whose rating it is, and at what.
type ratingKey struct{ playerID, variant, side string }

// ratingRecord is a row of ratings.
type ratingRecord struct {
	ratingKey
	rating.Record
	revision int64 // 0 until it is stored
}

func ratingKeyOf(m *match.Match, seat match.Seat) (key ratingKey, known bool) {
	side, known := m.SideOf(seat)
	return ratingKey{m.Players[seat], m.Game.RuleSet().Variant().ID(), side.String()}, known && m.Taken(seat)
}

// findRatings reads the rows that some clauses select, as in "WHERE player_id = ?".
func findRatings(q *gorm.DB, clauses string, args ...any) (found []ratingRecord, err error) {
	rows, err := q.Raw("SELECT player_id, variant, side, revision, rating, deviation, volatility, games, played_at FROM ratings "+clauses, args...).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var r ratingRecord
		var playedAt int64
		if err := rows.Scan(&r.playerID, &r.variant, &r.side, &r.revision, &r.Value, &r.Deviation, &r.Volatility, &r.Games, &playedAt); err != nil {
			return nil, err
		}
		r.PlayedAt = db.FromMillis(playedAt)
		found = append(found, r)
	}
	return found, rows.Err()
}

// meanRatings returns the mean of each player's two ratings in a variant. A side that they have not played counts as new.
func meanRatings(q *gorm.DB, variant string, playerIDs []string) (map[string]float64, error) {
	means, initial := make(map[string]float64, len(playerIDs)), rating.Initial().Value
	for _, id := range playerIDs {
		means[id] = initial
	}
	records, err := findRatings(q, "WHERE player_id IN ? AND variant = ?", playerIDs, variant)
	for _, r := range records {
		means[r.playerID] += (r.Value - initial) / 2
	}
	return means, err
}

const ratingByKey = "WHERE player_id = ? AND variant = ? AND side = ?"

// rating returns a rating as the write has left it so far, and whether the write has changed it.
func (tx *Tx) rating(key ratingKey) (r ratingRecord, changed bool, err error) {
	for _, own := range slices.Backward(tx.ratings) {
		if own.ratingKey == key {
			return own, true, nil
		}
	}
	stored, err := findRatings(tx.db.Reader(), ratingByKey, key.playerID, key.variant, key.side)
	if len(stored) == 0 {
		return ratingRecord{ratingKey: key, Record: rating.NewRecord()}, false, err
	}
	return stored[0], false, err
}

// rate keeps ratings in step with a game that has changed. It comes before the game's row is written.
func (tx *Tx) rate(g *Game, before *match.Match) error {
	switch {
	case !g.Rated:
		g.row.Ratings = gamerow.Ratings{}
	case before.Status == match.Waiting && g.Version != before.Version:
		return tx.showRatings(g)
	case g.BothMoved() && outcomeOf(before, match.Creator) != outcomeOf(&g.Match, match.Creator):
		return tx.countGame(g, before)
	}
	return nil
}

// showRatings copies the players' present ratings into a rated game that is new, waiting or just starting.
func (tx *Tx) showRatings(g *Game) error {
	g.row.Ratings = gamerow.Ratings{}
	for seat := range match.Seat(2) {
		if key, known := ratingKeyOf(&g.Match, seat); known && g.Rated {
			r, _, err := tx.rating(key)
			if err != nil {
				return err
			}
			g.row.Ratings.Before[seat] = r.At(tx.Now())
		}
	}
	return nil
}

func outcomeOf(m *match.Match, seat match.Seat) rating.Outcome {
	switch {
	case m.Status != match.Finished:
		return rating.Void
	case m.Result.Draw:
		return rating.Draw
	case m.SeatPlaying(m.Result.Winner) == seat:
		return rating.Win
	default:
		return rating.Loss
	}
}

// countGame rates a game's outcome, or corrects what it gave before. The game's revision makes that happen once,
// and the ratings' revisions put the games of one player in an order.
func (tx *Tx) countGame(g *Game, before *match.Match) error {
	kept, now := &g.row.Ratings, db.FromMillis(db.Millis(g.UpdatedAt))
	var records [2]ratingRecord
	for seat := range match.Seat(2) {
		key, _ := ratingKeyOf(&g.Match, seat)
		r, changed, err := tx.rating(key)
		if err != nil {
			return err
		}
		if records[seat] = r; !changed {
			tx.db.Require("coalesce((SELECT revision FROM ratings "+ratingByKey+"), 0) = ?", key.playerID, key.variant, key.side, r.revision)
		}
		if !kept.Counted {
			kept.Before[seat] = r.At(now)
		}
	}
	for seat := range match.Seat(2) {
		r, own, opponent, outcome := &records[seat], kept.Before[seat], kept.Before[seat.Other()], outcomeOf(&g.Match, seat)
		old := r.Value
		if kept.Counted {
			r.Record = r.Correct(own, opponent, outcomeOf(before, seat), outcome)
		} else {
			r.Record = r.Count(opponent, outcome, now)
		}
		tx.saveRating(r)
		tx.db.Exec(`INSERT INTO rating_changes (player_id, variant, side, game_id, outcome, correction, rating, deviation, change, at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			r.playerID, r.variant, r.side, g.ID, string(outcome), kept.Counted, r.Value, r.At(now).Deviation, r.Value-old, db.Millis(now))
		kept.Change[seat] = own.Against(opponent, outcome).Value - own.Value
	}
	kept.Counted = true
	return nil
}

func (tx *Tx) saveRating(r *ratingRecord) {
	r.revision++
	tx.ratings = append(tx.ratings, *r)
	tx.db.Exec(`INSERT INTO ratings (player_id, variant, side, revision, rating, deviation, volatility, games, played_at, established_until)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player_id, variant, side) DO UPDATE
		SET revision = excluded.revision, rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
			games = excluded.games, played_at = excluded.played_at, established_until = excluded.established_until`,
		r.playerID, r.variant, r.side, r.revision, r.Value, r.Deviation, r.Volatility, int64(r.Games),
		db.Millis(r.PlayedAt), db.Millis(r.PlayedAt.Add(r.EstablishedFor())))
	tx.placeOnLeaderboards(r.playerID)
}

// RatingOf returns the rating that a game shows for a seat, if any, and what the game has changed it by, if it counts.
func (g *Game) RatingOf(seat match.Seat) (shown rating.Rating, change *float64, known bool) {
	kept := &g.row.Ratings
	if kept.Counted && g.Status == match.Finished {
		change = new(kept.Change[seat])
	}
	return kept.Before[seat], change, kept.Before[seat] != rating.Rating{}
}
