package models

import (
	"database/sql"
	"encoding/json"
	"strings"

	"github.com/tigergoat/tigergoat/engine/match"
)

// eventRecord is a row of events, less the seq that the database gives it.
type eventRecord struct {
	GameSeq   int64
	Type      string
	At        int64
	Public    bool
	CreatorID sql.NullString
	JoinerID  sql.NullString
	Details   string
}

func (eventRecord) TableName() string { return "events" }

// record adds a change's events to the log and its moves to the game's list, and has those woken who wait for them.
func (tx *Tx) record(g *Game, events []match.Event) error {
	for i := range events {
		e := &events[i]
		details, err := json.Marshal(e)
		if err != nil {
			return err
		}
		tx.log = append(tx.log, eventRecord{
			GameSeq: g.stored.Seq, Type: e.Type, At: millis(e.At), Public: e.Public,
			CreatorID: orNull(e.Readers[match.Creator]), JoinerID: orNull(e.Readers[match.Joiner]),
			Details: string(details),
		})
		for _, reader := range e.Readers {
			if reader != "" {
				tx.woken = append(tx.woken, reader)
			}
		}
		if e.Type == match.TakebackAccepted {
			if err := tx.deleteMovesAfter(g, *e.Ply); err != nil {
				return err
			}
		}
		if e.Type == match.MovePlayed {
			tx.moves = append(tx.moves, moveRecord{
				GameSeq: g.stored.Seq, Ply: *e.Ply, Side: e.Side, Move: e.Move,
				Captured: strings.Join(e.Captured, " "), Position: e.Position, PlayedAt: millis(e.At),
			})
		}
	}
	tx.woken = append(tx.woken, g.ID)
	return nil
}

func orNull(text string) sql.NullString { return sql.NullString{String: text, Valid: text != ""} }
