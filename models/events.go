package models

import (
	"encoding/json"
	"strconv"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// Event is an entry of the stored log, or of an inbox.
type Event struct {
	ID, GameID string
	match.Event
	Inbox *InboxEvent // if set, the event has no game, and of match.Event only Type and At

	seq int64
}

// The topics that waiters watch, besides the id of a game, for what anyone may see of it, and of a player, for their log.
func seatTopic(gameID, playerID string) string { return gameID + "/" + playerID }
func tokensTopic(playerID string) string       { return "tokens/" + playerID }

// record adds a change's events to the log and its moves to the game's list, and has those told who wait for them.
func (tx *Tx) record(g *Game, events []match.Event, changedVisibly bool) error {
	var readers [2]string
	for i := range events {
		e := &events[i]
		details, err := json.Marshal(e)
		if err != nil {
			return err
		}
		var waitingSince time.Time
		if e.Type == match.TurnStarted {
			waitingSince = g.waitingSince
		}
		tx.db.Exec(`INSERT INTO events (game_seq, type, at, public, creator_id, joiner_id, details, delay)
			VALUES (`+gamerow.SeqOf+`, ?, ?, ?, ?, ?, ?, `+gamerow.DelaySince+`)`,
			g.ID, e.Type, db.Millis(e.At), e.Public, db.OrNull(e.Readers[match.Creator]), db.OrNull(e.Readers[match.Joiner]),
			string(details), db.OrNull(db.Millis(waitingSince)))
		tx.updateMoves(g, e)
		for seat, reader := range e.Readers {
			if reader != "" {
				readers[seat] = reader
			}
		}
	}

	if changedVisibly {
		tx.db.Wake(g.ID)
	}
	for _, reader := range readers {
		if reader == "" {
			continue
		}
		outbox.Notify(tx.db, reader)
		tx.db.Wake(reader)
		if !changedVisibly {
			tx.db.Wake(seatTopic(g.ID, reader))
		}
	}
	return nil
}

// The game's id comes from a subquery because SQLite plans a JOIN again at each call.
const selectEvents = `SELECT seq, (SELECT id FROM games WHERE games.seq = events.game_seq), type, at, public,
	coalesce(creator_id, ''), coalesce(joiner_id, ''), details, delay FROM events `

// findEvents reads the events that the clauses select, as in "WHERE seq > ? ORDER BY seq". An event's ID is its seq.
func findEvents(q *gorm.DB, clauses string, args ...any) ([]Event, error) {
	rows, err := q.Raw(selectEvents+clauses, args...).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var events []Event
	for rows.Next() {
		var (
			e         Event
			at, delay int64
			details   []byte
		)
		if err := rows.Scan(&e.seq, &e.GameID, &e.Type, &at, &e.Public, &e.Readers[match.Creator], &e.Readers[match.Joiner], &details, &delay); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(details, &e.Event); err != nil {
			return nil, err
		}
		e.ID, e.At, e.Deadline = eventID(e.seq), db.FromMillis(at), e.Deadline.Add(db.Duration(delay))
		events = append(events, e)
	}
	return events, rows.Err()
}

// playerEventsSQL selects the keys of up to so many of a player's events after one. Two index ranges are merged
// up to the limit, where an OR would sort the player's whole past.
const playerEventsSQL = `SELECT seq FROM events WHERE creator_id = @player AND seq > @after UNION ALL
	SELECT seq FROM events WHERE joiner_id = @player AND seq > @after ORDER BY seq LIMIT @limit`

func findPlayerEvents(q *gorm.DB, playerID string, after int64, limit int) ([]Event, error) {
	return findEvents(q, "WHERE seq IN ("+playerEventsSQL+") ORDER BY seq", named{"player": playerID, "after": after, "limit": limit})
}

func eventID(seq int64) string { return strconv.FormatInt(seq, 10) }
