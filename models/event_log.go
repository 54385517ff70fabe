package models

import (
	"context"
	"math"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// EventLog reads on through a player's or a game's events, or an inbox. The writer commits them in the order of their seq,
// so the last seq read is all that it takes to miss none and repeat none.
type EventLog struct {
	store  *Store
	table  string   // whose seq gives the ids
	caller *Caller  // nil for a spectator without a token
	gameID string   // "" for a player's log
	topics []string // woken when the log grows, or a token of the caller's is revoked
	read   int64    // the last seq
	find   eventFinder
}

// EventPage is part of a log.
type EventPage struct {
	List[Event]
	LastID string // from where to go on, even if the page is empty
}

// PlayerLog opens the caller's own log after an event's id, at its end for "now", or at its start for "".
func (s *Store) PlayerLog(ctx context.Context, caller *Caller, after string) (*EventLog, error) {
	log := &EventLog{store: s, caller: caller, table: "events", topics: []string{caller.PlayerID, tokensTopic(caller.PlayerID)}}
	log.find = hidingBlocked(caller.PlayerID, func(q *gorm.DB, after int64, limit int) ([]Event, error) {
		return findPlayerEvents(q, caller.PlayerID, after, limit)
	})
	return log, log.seek(ctx, after)
}

// GameLog is PlayerLog for a game's public events, along with those meant for the caller, who may be nil.
func (s *Store) GameLog(ctx context.Context, id string, caller *Caller, after string) (*EventLog, error) {
	if _, err := s.Game(ctx, id); err != nil {
		return nil, err
	}
	log, reader := &EventLog{store: s, caller: caller, table: "events", gameID: id, topics: []string{id}}, ""
	if caller != nil {
		reader = caller.PlayerID
		log.topics = append(log.topics, seatTopic(id, reader), tokensTopic(reader))
	}
	log.find = hidingBlocked(reader, func(q *gorm.DB, after int64, limit int) ([]Event, error) {
		return findEvents(q, "WHERE game_seq = "+gamerow.SeqOf+" AND seq > ? AND (public OR ? IN (creator_id, joiner_id)) ORDER BY seq LIMIT ?",
			id, after, reader, limit)
	})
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
			return cause.BadEventID.New("%.40q is not an event's id", after)
		}
	}
	latest, err := readNumber(ctx, l.store, "SELECT coalesce(max(seq), 0) FROM "+l.table)
	// After a restore from a backup, a client's id may lie ahead of the log, and would hide the events to come.
	l.read = min(wanted, latest)
	return err
}

// LastID is the id after which the log goes on.
func (l *EventLog) LastID() string { return eventID(l.read) }

// Read returns the next events. A cursor in the page overrides the log's own place.
func (l *EventLog) Read(ctx context.Context, page Page) (EventPage, error) {
	after, err := page.after(l.table, place{seq: l.read})
	if err != nil {
		return EventPage{}, err
	}
	events, err := read(ctx, l.store, func(q *gorm.DB) ([]Event, error) { return l.find(q, after.seq, page.Limit+1) })
	if err != nil {
		return EventPage{}, err
	}
	list, err := paged(page, l.table, events,
		func(e *Event) place { return place{seq: e.seq} },
		func(e *Event) (Event, error) { return *e, nil })
	l.read = after.seq
	if n := len(list.Items); n > 0 {
		l.read = list.Items[n-1].seq
	}
	return EventPage{List: list, LastID: l.LastID()}, err
}
