package admin

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/rating"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
	"github.com/tigergoat/tigergoat/models/internal/leaders"
)

// ratedSeats has a row for each side of each rated game, with the outcome for which it should count.
const ratedSeats = `(SELECT id, variant, s.side, CASE WHEN s.side = games.side THEN creator_id ELSE joiner_id END AS player_id,
		CASE WHEN status <> 'finished' OR ply < 2 THEN 'void' WHEN winner IS NULL THEN 'draw' WHEN winner = s.side THEN 'win' ELSE 'loss' END AS outcome
	FROM games CROSS JOIN (SELECT 'goats' AS side UNION ALL SELECT 'tigers') AS s WHERE rated) AS seats`

// ratingFaults are the tableFaults of ratings. With the ledger tied to the games, checkRatings has only to replay it.
var ratingFaults = []tableFault{
	{"rated games whose result is not the one in rating_changes", `SELECT DISTINCT id FROM ` + ratedSeats + ` WHERE outcome <>
		coalesce((SELECT outcome FROM rating_changes c WHERE c.game_id = seats.id AND c.side = seats.side ORDER BY seq DESC LIMIT 1), 'void')`},
	{"games that are in rating_changes but unrated, or with other players", `SELECT DISTINCT game_id AS id FROM (
		SELECT game_id, variant, side, player_id FROM rating_changes EXCEPT SELECT id, variant, side, player_id FROM ` + ratedSeats + `) AS strays`},
	{"players whose ratings and rating_changes don't go together", `SELECT DISTINCT player_id AS id FROM (
		SELECT player_id, variant, side FROM ratings UNION ALL SELECT DISTINCT player_id, variant, side FROM rating_changes
		) AS sides GROUP BY player_id, variant, side HAVING count(*) <> 2`},
	// An expired row may have been cleaned up or not.
	{"players whose rows in leaders differ from their ratings", `SELECT DISTINCT player_id AS id FROM (
		SELECT ` + leaders.Columns + ` FROM leaders UNION ALL ` + leaders.Select("true") + `) AS entries
		WHERE expires_at > (SELECT committed_at FROM heartbeat) GROUP BY ` + leaders.Columns + ` HAVING count(*) <> 2`},
}

// ledgerEntry is a row of rating_changes, with what its game keeps and the row of ratings that the ledger should lead to.
type ledgerEntry struct {
	of                        struct{ player, variant, side string }
	gameID                    string
	outcome, earlier, latest  rating.Outcome // of the game: in this row, in the one before if any, and in the last
	correction                bool
	rating, deviation, change float64
	at                        int64

	seat match.Seat
	kept gamerow.Ratings

	stored                     rating.Record
	playedAt, establishedUntil int64
}

const selectLedger = `SELECT c.player_id, c.variant, c.side, c.game_id, c.outcome,
		coalesce((SELECT outcome FROM rating_changes e WHERE e.game_id = c.game_id AND e.side = c.side AND e.seq < c.seq ORDER BY seq DESC LIMIT 1), ''),
		(SELECT outcome FROM rating_changes e WHERE e.game_id = c.game_id AND e.side = c.side ORDER BY seq DESC LIMIT 1),
		c.correction, c.rating, c.deviation, c.change, c.at, CASE WHEN g.side = c.side THEN 0 ELSE 1 END, g.ratings,
		r.rating, r.deviation, r.volatility, r.games, r.played_at, r.established_until
	FROM rating_changes c JOIN games g ON g.id = c.game_id
		JOIN ratings r ON r.player_id = c.player_id AND r.variant = c.variant AND r.side = c.side
	ORDER BY c.player_id, c.variant, c.side, c.seq`

func (c *checker) checkRatings(ctx context.Context) {
	count, first, err := c.replayRatings(ctx)
	switch {
	case err != nil:
		c.report(Damage{Cause: "cannot recompute the ratings: " + err.Error()})
	case count > 0:
		c.report(Damage{Cause: fmt.Sprintf("ratings that don't follow from their games: %d, such as %s", count, first)})
	}
}

// replayRatings recomputes one rating at a time. It takes each opponent's from the game, which the opponent's own replay confirms.
func (c *checker) replayRatings(ctx context.Context) (faulty int, first string, err error) {
	rows, err := c.pool.Raw(selectLedger).Rows()
	if err != nil {
		return 0, "", err
	}
	defer func() { _ = rows.Close() }()
	var (
		last   ledgerEntry
		record rating.Record
		fault  string
	)
	conclude := func() {
		if fault == "" && last.gameID != "" && !last.isStored(record) {
			fault = fmt.Sprintf("it is stored as %+v but should be %+v", last.stored, record)
		}
		if fault != "" {
			if faulty++; faulty == 1 {
				first = fmt.Sprintf("that of %.40q with the %.10s in %.20s: %s", last.of.player, last.of.side, last.of.variant, fault)
			}
		}
		record, fault = rating.NewRecord(), ""
	}
	for ctx.Err() == nil && rows.Next() {
		var e ledgerEntry
		if err := rows.Scan(&e.of.player, &e.of.variant, &e.of.side, &e.gameID, &e.outcome, &e.earlier, &e.latest,
			&e.correction, &e.rating, &e.deviation, &e.change, &e.at, &e.seat, &e.kept,
			&e.stored.Value, &e.stored.Deviation, &e.stored.Volatility, &e.stored.Games, &e.playedAt, &e.establishedUntil); err != nil {
			return 0, "", err
		}
		e.stored.PlayedAt = db.FromMillis(e.playedAt)
		if e.of != last.of {
			conclude()
		}
		if last = e; fault == "" {
			record, fault = e.replay(record)
		}
	}
	if ctx.Err() == nil {
		conclude()
	}
	return faulty, first, rows.Err()
}

// replay returns the record after the entry, or what is wrong with it.
func (e *ledgerEntry) replay(before rating.Record) (after rating.Record, fault string) {
	own, opponent, at := e.kept.Before[e.seat], e.kept.Before[e.seat.Other()], db.FromMillis(e.at)
	switch {
	case !e.kept.Counted || !plausible(own) || !plausible(opponent):
		return before, fmt.Sprintf("game %.40q lacks its players' ratings", e.gameID)
	case e.correction != (e.earlier != ""):
		return before, fmt.Sprintf("game %.40q doesn't count exactly once", e.gameID)
	case e.correction:
		after = before.Correct(own, opponent, e.earlier, e.outcome)
	case !sameRating(own, before.At(at)):
		return before, fmt.Sprintf("game %.40q starts from %+v, not from %+v", e.gameID, own, before.At(at))
	default:
		after = before.Count(opponent, e.outcome, at)
	}
	if !near(e.rating, after.Value) || !near(e.deviation, after.At(at).Deviation) || !near(e.change, after.Value-before.Value) {
		return after, fmt.Sprintf("its change for game %.40q should lead from %.2f to %.2f ± %.2f", e.gameID, before.Value, after.Value, after.At(at).Deviation)
	}
	if gives := own.Against(opponent, e.latest).Value - own.Value; !near(e.kept.Change[e.seat], gives) {
		return after, fmt.Sprintf("game %.40q shows a change of %.2f, not of %.2f", e.gameID, e.kept.Change[e.seat], gives)
	}
	return after, ""
}

func (e *ledgerEntry) isStored(r rating.Record) bool {
	until := e.stored.PlayedAt.Add(e.stored.EstablishedFor())
	return sameRating(e.stored.Rating, r.Rating) && e.stored.Games == r.Games && e.stored.PlayedAt.Equal(r.PlayedAt) &&
		db.FromMillis(e.establishedUntil).Sub(until).Abs() < time.Second
}

func plausible(r rating.Rating) bool { return r.Deviation > 0 && r.Volatility > 0 }

// near allows for the last digits, in which processors differ.
func near(a, b float64) bool { return math.Abs(a-b) < 1e-3 }

func sameRating(a, b rating.Rating) bool {
	return near(a.Value, b.Value) && near(a.Deviation, b.Deviation) && near(100*a.Volatility, 100*b.Volatility)
}
