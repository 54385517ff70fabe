package models

import (
	"encoding/json"
	"strconv"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
)

// Event is an entry of the stored log.
type Event struct {
	ID, GameID string
	match.Event
}

// The game's id comes from a subquery because SQLite plans a JOIN again at each call.
const selectEvents = `SELECT seq, (SELECT id FROM games WHERE games.seq = events.game_seq), type, at, public,
	COALESCE(creator_id, ''), COALESCE(joiner_id, ''), details FROM events `

// findEvents reads the events that the clauses select, as in "WHERE seq > ? ORDER BY seq". An event's ID is its seq.
func findEvents(db *gorm.DB, clauses string, args ...any) ([]Event, error) {
	rows, err := db.Raw(selectEvents+clauses, args...).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var events []Event
	for rows.Next() {
		var (
			e       Event
			seq, at int64
			details []byte
		)
		if err := rows.Scan(&seq, &e.GameID, &e.Type, &at, &e.Public, &e.Readers[match.Creator], &e.Readers[match.Joiner], &details); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(details, &e.Event); err != nil {
			return nil, err
		}
		e.ID, e.At = eventID(seq), fromMillis(at)
		events = append(events, e)
	}
	return events, rows.Err()
}

func eventID(seq int64) string { return strconv.FormatInt(seq, 10) }
