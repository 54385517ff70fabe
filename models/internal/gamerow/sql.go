package gamerow

import (
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	// SeqOf is SQL for the key of the game whose id is its argument. Keys are reused after a deletion, and ids never.
	SeqOf = "(SELECT seq FROM games WHERE id = ?)"
	// DelaySince is SQL for the time from its argument to the start of the commit, or 0 if that is NULL.
	DelaySince = "coalesce((SELECT committed_at FROM heartbeat) - ?, 0)"
)

// Subqueries stand in for joins, with which SQLite planned this statement anew at every call: ten times the cost.
const selectRows = `SELECT seq, id, revision, deadline, ` + headerColumns + `, ` + stateColumns + `,
	(SELECT earlier FROM game_histories WHERE game_seq = games.seq),
	(SELECT name FROM players WHERE players.id = games.creator_id),
	(SELECT name FROM players WHERE players.id = games.joiner_id),
	(SELECT handle FROM players WHERE players.id = games.creator_id),
	(SELECT handle FROM players WHERE players.id = games.joiner_id),
	(SELECT bot FROM players WHERE players.id = games.creator_id),
	coalesce((SELECT bot FROM players WHERE players.id = games.joiner_id), false),
	(SELECT name FROM tournaments WHERE tournaments.id = games.tournament_id),
	(SELECT credit FROM heartbeat), (SELECT outages FROM heartbeat), (SELECT resumed_at FROM heartbeat)
FROM games `

// Find reads the rows that some clauses select, as in "WHERE id = ?".
func Find(q *gorm.DB, clauses string, args ...any) (found []Row, err error) {
	rows, err := q.Raw(selectRows+clauses, args...).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var r Row
	into := slices.Concat([]any{&r.Seq, &r.ID, &r.Revision, null(&r.Deadline)}, r.Header.fields(), r.State.fields(),
		[]any{&r.History, &r.Names[0], null(&r.Names[1]), &r.Handles[0], null(&r.Handles[1]), &r.Bots[0], &r.Bots[1], null(&r.TournamentName)},
		[]any{&r.Heartbeat.Credit, &r.Heartbeat.Outages, &r.Heartbeat.ResumedAt})
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		found = append(found, r)
	}
	return found, rows.Err()
}

func placeholders(columns string) string {
	return "?" + strings.Repeat(", ?", strings.Count(columns, ","))
}

var (
	insertRow    = "INSERT INTO games (id, " + headerColumns + ", " + stateColumns + ") VALUES (?, " + placeholders(headerColumns+","+stateColumns) + ")"
	updateHeader = "UPDATE games SET (" + headerColumns + ") = (" + placeholders(headerColumns) + ") WHERE id = ?"
	updateState  = "UPDATE games SET (" + stateColumns + ") = (" + placeholders(stateColumns) + "), revision = ?, deadline = ? + " + DelaySince + " WHERE id = ?"
)

// Insert stores a new row, which has no deadline yet.
func Insert(tx *db.Tx, r Row) {
	tx.Exec(insertRow, slices.Concat([]any{r.ID}, r.Header.fields(), r.State.fields())...)
}

// Require makes a write conflict if the row has changed since it was read.
func Require(tx *db.Tx, r *Row) {
	tx.Require("(SELECT revision FROM games WHERE id = ?) = ?", r.ID, r.Revision)
}

// Update replaces a row. Unless waitingSince is zero, the deadline is put off by the time from then to the commit.
// A move usually leaves the header as it is, and so every index.
func Update(tx *db.Tx, before *Row, after Row, waitingSince time.Time) {
	if after.Header != before.Header {
		tx.Exec(updateHeader, append(after.Header.fields(), after.ID)...)
	}
	tx.UpdateRow(updateState, append(after.State.fields(), after.Revision, db.OrNull(after.Deadline), db.OrNull(db.Millis(waitingSince)), after.ID)...)
	switch after.History {
	case before.History:
	case "":
		tx.Exec("DELETE FROM game_histories WHERE game_seq = "+SeqOf, after.ID)
	default:
		tx.Exec("INSERT INTO game_histories (game_seq, earlier) VALUES ("+SeqOf+", ?) ON CONFLICT (game_seq) DO UPDATE SET earlier = excluded.earlier",
			after.ID, after.History)
	}
}
