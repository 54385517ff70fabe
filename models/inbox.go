package models

import (
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// The types of inbox event.
const (
	ReportClosed    = "report.closed"
	PlayerRenamed   = "player.renamed"
	PlayerUnbanned  = "player.unbanned"
	PlayerRecovered = "player.recovered"

	TournamentRound     = "tournament.round"
	TournamentEnded     = "tournament.finished"
	TournamentCalledOff = "tournament.cancelled"
	TournamentLeft      = "tournament.left"
	LadderChallenged    = "ladder.challenged"
	LadderMoved         = "ladder.moved"
)

// InboxEvent is something that concerns a player and belongs to no game.
// The fields with JSON names are its details, and are stored under those names.
type InboxEvent struct {
	Type string `json:"-"`

	ReportID string `json:"report_id,omitempty"`
	Note     string `json:"note,omitempty"`

	TournamentID   string    `json:"tournament_id,omitempty"`
	TournamentName string    `json:"tournament_name,omitempty"`
	Live           bool      `json:"live,omitempty"` // the tournament's clock
	Round          int       `json:"round,omitempty"`
	Games          int       `json:"games,omitempty"` // the player's in that round: 0 for a bye
	StartsAt       time.Time `json:"starts_at,omitzero"`
	Rank           int       `json:"rank,omitempty"`
	Reason         string    `json:"reason,omitempty"`
}

func inboxTopic(playerID string) string { return "inbox/" + playerID }

// notify adds an event to a player's inbox.
func (tx *Tx) notify(playerID string, e InboxEvent) error {
	details, err := json.Marshal(e)
	tx.db.Exec("INSERT INTO inbox (player_id, type, at, details) VALUES (?, ?, ?, ?)", playerID, e.Type, db.Millis(tx.Now()), string(details))
	outbox.Notify(tx.db, playerID)
	tx.db.Wake(inboxTopic(playerID))
	return err
}

// notifyEntrant is notify for news of a tournament, which it names in the event.
func (tx *Tx) notifyEntrant(t *tournamentRecord, playerID string, e InboxEvent) error {
	e.TournamentID, e.TournamentName, e.Live = t.ID, t.Name, t.timeControl().Live()
	return tx.notify(playerID, e)
}

// Inbox opens the caller's inbox as [Store.PlayerLog] does their log.
func (s *Store) Inbox(ctx context.Context, caller *Caller, after string) (*EventLog, error) {
	log := &EventLog{store: s, caller: caller, table: "inbox", topics: []string{inboxTopic(caller.PlayerID), tokensTopic(caller.PlayerID)}}
	log.find = func(q *gorm.DB, after int64, limit int) ([]Event, error) {
		return findInboxEvents(q, caller.PlayerID, after, limit)
	}
	return log, log.seek(ctx, after)
}

func findInboxEvents(q *gorm.DB, playerID string, after int64, limit int) ([]Event, error) {
	var rows []struct {
		Seq, At       int64
		Type, Details string
	}
	if err := q.Raw("SELECT seq, at, type, details FROM inbox WHERE player_id = ? AND seq > ? ORDER BY seq LIMIT ?", playerID, after, limit).Scan(&rows).Error; err != nil {
		return nil, err
	}
	events := make([]Event, len(rows))
	for i, row := range rows {
		events[i] = Event{ID: eventID(row.Seq), Event: match.Event{Type: row.Type, At: db.FromMillis(row.At)}, Inbox: &InboxEvent{Type: row.Type}, seq: row.Seq}
		if err := json.Unmarshal([]byte(row.Details), events[i].Inbox); err != nil {
			return nil, err
		}
	}
	return events, nil
}
