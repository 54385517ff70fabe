package models

import (
	"context"
	"strconv"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

// maxMessages is how many messages the two players can exchange in one game.
const maxMessages = 2000

// Message is what one player wrote to the other. It is stored as an event and nowhere else.
type Message struct {
	ID       string
	PlayerID string
	Text     string
	At       time.Time
}

const messagesOfGame = "WHERE events.game_seq = ? AND events.type = '" + match.MessageSent + "'"

func messageOf(e *Event) (Message, error) {
	return Message{ID: e.ID, PlayerID: e.Player, Text: e.Text, At: e.At}, nil
}

// Say sends a message.
func (tx *Tx) Say(id string, say match.Say) (Message, error) {
	g, err := tx.game(id)
	if err != nil {
		return Message{}, err
	}
	if err := tx.flush(); err != nil {
		return Message{}, err
	}
	var count int
	ofThisPair := tx.db.Raw("SELECT count(*) FROM events "+messagesOfGame+" AND joiner_id = ?", g.stored.Seq, g.Players[match.Joiner])
	if _, err := scanRow(ofThisPair, &count); err != nil {
		return Message{}, err
	}
	if _, plays := g.SeatOf(say.Player); plays && count >= maxMessages {
		return Message{}, refusal.New(refusal.LimitReached, "this game has %d messages, which is the limit; talk on in another game", count)
	}
	if err := tx.apply(g, say); err != nil {
		return Message{}, err
	}
	if err := tx.flush(); err != nil {
		return Message{}, err
	}
	sent, err := findEvents(tx.db, messagesOfGame+" ORDER BY events.seq DESC LIMIT 1", g.stored.Seq)
	if err != nil {
		return Message{}, err
	}
	return messageOf(&sent[0])
}

// Messages lists, oldest first, those of a game's messages that were written while the player had a seat.
func (s *Store) Messages(ctx context.Context, id, playerID string, page Page) (List[Message], error) {
	return read(ctx, s, func(db *gorm.DB) (List[Message], error) {
		after, err := page.after("messages", place{})
		if err != nil {
			return List[Message]{}, err
		}
		g, err := findGame(db, id)
		if err != nil {
			return List[Message]{}, err
		}
		if _, err := g.RequireSeat(playerID); err != nil {
			return List[Message]{}, err
		}
		events, err := findEvents(db, messagesOfGame+" AND ? IN (events.creator_id, events.joiner_id) AND events.seq > ? ORDER BY events.seq LIMIT ?",
			g.stored.Seq, playerID, after.seq, page.Limit+1)
		if err != nil {
			return List[Message]{}, err
		}
		return paged(page, "messages", events, func(e *Event) place {
			seq, _ := strconv.ParseInt(e.ID, 10, 64) // eventID wrote it
			return place{seq: seq}
		}, messageOf)
	})
}
