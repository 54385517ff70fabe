package match

import "time"

// The types of event.
const (
	GameCreated      = "game.created"
	GameUpdated      = "game.updated"
	GameStarted      = "game.started"
	GameFinished     = "game.finished"
	GameCancelled    = "game.cancelled"
	GameClaimed      = "game.claimed"
	GameRuled        = "game.ruled"
	PlayerJoined     = "player.joined"
	PlayerLeft       = "player.left"
	ChallengeCreated = "challenge.created"
	RematchOffered   = "rematch.offered"
	RematchCancelled = "rematch.cancelled"
	MovePlayed       = "move.played"
	TurnStarted      = "turn.started"
	DrawOffered      = "draw.offered"
	DrawDeclined     = "draw.declined"
	TurnReminder     = "turn.reminder"
	TakebackOffered  = "takeback.offered"
	TakebackAccepted = "takeback.accepted"
	TakebackDeclined = "takeback.declined"
	TimeExtended     = "time.extended"
	VacationStarted  = "vacation.started"
	VacationEnded    = "vacation.ended"
	MessageSent      = "message.sent"
)

// Event is something that happened in a match. The fields with JSON names are its details,
// and are stored under those names.
type Event struct {
	Type    string    `json:"-"`
	At      time.Time `json:"-"`
	Public  bool      `json:"-"` // spectators may read it
	Readers [2]string `json:"-"` // by seat, the players whose own event log includes it

	Player        string        `json:"player_id,omitempty"` // who did it
	Side          string        `json:"side,omitempty"`
	Ply           *int          `json:"ply,omitempty"`
	Move          string        `json:"move,omitempty"`
	Captured      []string      `json:"captured,omitempty"`
	Position      string        `json:"position,omitempty"`
	Deadline      time.Time     `json:"deadline,omitzero"`
	Winner        string        `json:"winner,omitempty"`
	Reason        string        `json:"reason,omitempty"`
	DeclineReason string        `json:"decline_reason,omitempty"`
	RematchID     string        `json:"rematch_id,omitempty"`
	Text          string        `json:"text,omitempty"`
	Time          time.Duration `json:"time,omitempty"`
	Until         time.Time     `json:"until,omitzero"`
	Repeat        bool          `json:"repeat,omitempty"` // the same offer was declined at this ply

	BankUsed time.Duration `json:"-"` // by how much a move lowered its player's bank; negative if the increment was more
}

// emitPublic records an event that spectators and both players can read, and that needs a new version.
func (s *step) emitPublic(e Event) {
	s.emitPublicTo(e, Creator, Joiner)
}

// emitPublicTo is emitPublic, but adds the event to the logs of the given seats only.
func (s *step) emitPublicTo(e Event, seats ...Seat) {
	e.Public, s.visible = true, true
	s.emit(e, seats...)
}

// emit records an event in the logs of the given seats. The computer has no log.
func (s *step) emit(e Event, seats ...Seat) {
	e.At, s.changed = s.now, true
	for _, seat := range seats {
		if seat == Creator || s.Computer() == "" {
			e.Readers[seat] = s.Players[seat]
		}
	}
	s.events = append(s.events, e)
}

// playerEvent returns an event that names the seat's player and side.
func (s *step) playerEvent(eventType string, seat Seat) Event {
	e := Event{Type: eventType, Player: s.Players[seat]}
	if side, known := s.SideOf(seat); known {
		e.Side = side.String()
	}
	return e
}

// turnEvent returns an event with the current turn's player, ply and deadline.
func (s *step) turnEvent(eventType string) Event {
	e := s.playerEvent(eventType, s.mover())
	e.Ply, e.Deadline = new(s.Ply), s.Clock.Deadline
	return e
}
