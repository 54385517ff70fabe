package models

import (
	"encoding/json"
	"time"

	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/outbox"
)

// The types of inbox event.
const (
	ReportClosed    = "report.closed"
	PlayerRenamed   = "player.renamed"
	PlayerUnbanned  = "player.unbanned"
	PlayerRecovered = "player.recovered"
)

// InboxEvent is something that concerns a player and belongs to no game.
// The fields with JSON names are its details, and are stored under those names.
type InboxEvent struct {
	ID   string    `json:"-"`
	Type string    `json:"-"`
	At   time.Time `json:"-"`

	ReportID string `json:"report_id,omitempty"`
	Note     string `json:"note,omitempty"`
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
