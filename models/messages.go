package models

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// maxMessages is how many messages the two players can exchange in one game.
const maxMessages = 2000

// Message is what one player wrote to the other. It is stored as an event, and copied only into open reports.
type Message struct {
	ID       string
	PlayerID string
	Text     string // "" once erased
	At       time.Time
}

const messagesOfGame = "WHERE game_seq = " + gamerow.SeqOf + " AND type = '" + match.MessageSent + "'"

func messageOf(e *Event) (Message, error) {
	return Message{ID: e.ID, PlayerID: e.Player, Text: e.Text, At: e.At}, nil
}

// MessageRef finds a message once it is stored: it is the first of its game after an event.
type MessageRef struct {
	GameID string `json:"game_id"`
	After  int64  `json:"after"`
}

// Say sends a message.
func (tx *Tx) Say(id string, say match.Say) (*MessageRef, error) {
	g, err := tx.Game(id)
	if err != nil {
		return nil, err
	}
	seat, err := g.RequireSeat(say.Player)
	if err != nil {
		return nil, err
	}
	if _, err := tx.player(say.Player); err != nil { // or a message that crossed with its author's deletion would escape erasure
		return nil, err
	}
	// It goes both ways, or one could block a player and then write without fear of an answer.
	if err := tx.requireNoBlock(say.Player, g.Players[seat.Other()]); err != nil {
		return nil, err
	}
	ref, count := &MessageRef{GameID: id}, 0
	row := tx.db.Reader().Raw("SELECT coalesce(max(seq), 0), count(CASE WHEN joiner_id = ? THEN 1 END) FROM events "+messagesOfGame,
		g.Players[match.Joiner], id)
	if _, err := db.ScanRow(row, &ref.After, &count); err != nil {
		return nil, err
	}
	if count >= maxMessages {
		return nil, cause.TooManyMessages(maxMessages).New("this game has %d messages, which is the limit; talk on in another game", count)
	}
	return ref, tx.apply(g, say)
}

// MarkRead notes that a player has read a game's messages up to the one with an id, or all of them for 0.
func (tx *Tx) MarkRead(id, playerID string, through int64) (*Game, error) {
	g, err := tx.Game(id)
	if err != nil {
		return nil, err
	}
	mark := match.MarkRead{Player: playerID}
	if _, seated := g.SeatOf(playerID); seated && through > 0 {
		later, err := findEvents(tx.db.Reader(), messagesOfGame+" AND seq > ? AND ? IN (creator_id, joiner_id) LIMIT ?", id, through, playerID, maxMessages)
		if err != nil {
			return nil, err
		}
		mark.AllBut = len(slices.DeleteFunc(later, func(e Event) bool { return e.Player == playerID }))
	}
	return g, tx.apply(g, mark)
}

// Message returns a message that was sent.
func (s *Store) Message(ctx context.Context, ref *MessageRef) (Message, error) {
	return read(ctx, s, func(q *gorm.DB) (Message, error) {
		events, err := findEvents(q, messagesOfGame+" AND seq > ? ORDER BY seq LIMIT 1", ref.GameID, ref.After)
		if err != nil || len(events) == 0 {
			return Message{}, cmp.Or[error](err, cause.NoSuchGame.New("the message was sent, but its game has since been deleted"))
		}
		return messageOf(&events[0])
	})
}

// Messages lists, oldest first, those of a game's messages that were written while the player had a seat,
// except any from someone whom they have blocked.
func (s *Store) Messages(ctx context.Context, id, playerID string, page Page) (List[Message], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Message], error) {
		after, err := page.after("messages", place{})
		if err != nil {
			return List[Message]{}, err
		}
		g, err := findGame(q, id)
		if err != nil {
			return List[Message]{}, err
		}
		if _, err := g.RequireSeat(playerID); err != nil {
			return List[Message]{}, err
		}
		find := hidingBlocked(playerID, func(q *gorm.DB, after int64, limit int) ([]Event, error) {
			return findEvents(q, messagesOfGame+" AND ? IN (creator_id, joiner_id) AND seq > ? ORDER BY seq LIMIT ?", id, playerID, after, limit)
		})
		events, err := find(q, after.seq, page.Limit+1)
		if err != nil {
			return List[Message]{}, err
		}
		return paged(page, "messages", events, func(e *Event) place { return place{seq: e.seq} }, messageOf)
	})
}
