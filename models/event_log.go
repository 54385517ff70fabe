package models

import (
	"context"
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

// Event is an entry of the stored log.
type Event struct {
	ID, GameID string
	match.Event

	seq int64
}

// EventLog reads on through a player's or a game's events. The writer commits them in the order of their seq,
// so the last seq read is all that it takes to miss none and repeat none.
type EventLog struct {
	store  *Store
	caller *Caller // nil for a spectator without a token
	topic  string  // woken when the log grows
	read   int64   // the last seq
	find   func(db *gorm.DB, after int64, limit int) ([]Event, error)
}

// EventPage is part of a log.
type EventPage struct {
	List[Event]
	LastID string // from where to go on, even if the page is empty
}

// PlayerLog opens the caller's own log after an event's id, at its end for "now", or at its start for "".
func (s *Store) PlayerLog(ctx context.Context, caller *Caller, after string) (*EventLog, error) {
	log := &EventLog{store: s, caller: caller, topic: caller.PlayerID}
	log.find = func(db *gorm.DB, after int64, limit int) ([]Event, error) {
		// Two index ranges are merged up to the limit, where an OR would sort the player's whole past.
		return findEvents(db, `WHERE seq IN (
			SELECT seq FROM events WHERE creator_id = ? AND seq > ? UNION ALL
			SELECT seq FROM events WHERE joiner_id = ? AND seq > ? ORDER BY seq LIMIT ?) ORDER BY seq`,
			caller.PlayerID, after, caller.PlayerID, after, limit)
	}
	return log, log.seek(ctx, after)
}

// GameLog is PlayerLog for a game's public events, along with those meant for the caller, who may be nil.
func (s *Store) GameLog(ctx context.Context, id string, caller *Caller, after string) (*EventLog, error) {
	game, err := s.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	gameSeq, reader := game.stored.Seq, ""
	if caller != nil {
		reader = caller.PlayerID
	}
	log := &EventLog{store: s, caller: caller, topic: game.ID}
	log.find = func(db *gorm.DB, after int64, limit int) ([]Event, error) {
		return findEvents(db, "WHERE game_seq = ? AND seq > ? AND (public OR ? IN (creator_id, joiner_id)) ORDER BY seq LIMIT ?",
			gameSeq, after, reader, limit)
	}
	return log, log.seek(ctx, after)
}

func (l *EventLog) seek(ctx context.Context, after string) error {
	if after == "" {
		return nil
	}
	wanted := int64(math.MaxInt64)
	if !strings.EqualFold(after, "now") {
		var err error
		if wanted, err = strconv.ParseInt(after, 10, 64); err != nil || wanted < 0 {
			return refusal.New(refusal.MalformedRequest, "%.40q is not an event's id; pass an id or a last_id unchanged, or now to skip the past", after)
		}
	}
	latest, err := read(ctx, l.store, func(db *gorm.DB) (seq int64, err error) {
		_, err = scanRow(db.Raw("SELECT COALESCE(MAX(seq), 0) FROM events"), &seq)
		return seq, err
	})
	// After a restore from a backup, a client's id may lie ahead of the log, and would hide the events to come.
	l.read = min(wanted, latest)
	return err
}

// LastID is the id after which the log goes on.
func (l *EventLog) LastID() string { return eventID(l.read) }

// Read returns the next events. A cursor in the page overrides the log's own place.
func (l *EventLog) Read(ctx context.Context, page Page) (EventPage, error) {
	after, err := page.after("events", place{seq: l.read})
	if err != nil {
		return EventPage{}, err
	}
	events, err := read(ctx, l.store, func(db *gorm.DB) ([]Event, error) { return l.find(db, after.seq, page.Limit+1) })
	if err != nil {
		return EventPage{}, err
	}
	list, err := paged(page, "events", events,
		func(e *Event) place { return place{seq: e.seq} },
		func(e *Event) (Event, error) { return *e, nil })
	l.read = after.seq
	if n := len(list.Items); n > 0 {
		l.read = list.Items[n-1].seq
	}
	return EventPage{List: list, LastID: l.LastID()}, err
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
			at      int64
			details []byte
		)
		if err := rows.Scan(&e.seq, &e.GameID, &e.Type, &at, &e.Public, &e.Readers[match.Creator], &e.Readers[match.Joiner], &details); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(details, &e.Event); err != nil {
			return nil, err
		}
		e.ID, e.At = eventID(e.seq), fromMillis(at)
		events = append(events, e)
	}
	return events, rows.Err()
}

func eventID(seq int64) string { return strconv.FormatInt(seq, 10) }
