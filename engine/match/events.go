package match

import "time"

// The types of event.
const (
	GameCreated      = "game.created"
	GameUpdated      = "game.updated"
	GameStarted      = "game.started"
	GameFinished     = "game.finished"
	GameCancelled    = "game.cancelled"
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
	Readers [2]string `json:"-"` // by seat, the players in whose own log it stands

	Player    string        `json:"player_id,omitempty"` // who did it
	Side      string        `json:"side,omitempty"`
	Ply       *int          `json:"ply,omitempty"`
	Move      string        `json:"move,omitempty"`
	Captured  []string      `json:"captured,omitempty"`
	Position  string        `json:"position,omitempty"`
	Deadline  time.Time     `json:"deadline,omitzero"`
	Winner    string        `json:"winner,omitempty"`
	Reason    string        `json:"reason,omitempty"`
	RematchID string        `json:"rematch_id,omitempty"`
	Text      string        `json:"text,omitempty"`
	Time      time.Duration `json:"time,omitempty"`
	Until     time.Time     `json:"until,omitzero"`
}

// announce records a public change, for both players' logs.
func (s *step) announce(e Event) {
	s.announceTo(e, Creator, Joiner)
}

// announceTo records a public change that concerns only some seats.
func (s *step) announceTo(e Event, seats ...Seat) {
	e.Public, s.visible = true, true
	s.tell(e, seats...)
}

// tell records an event for some seats, and nobody else.
func (s *step) tell(e Event, seats ...Seat) {
	e.At, s.changed = s.now, true
	for _, seat := range seats {
		if seat == Creator || s.Computer() == "" {
			e.Readers[seat] = s.Players[seat]
		}
	}
	s.events = append(s.events, e)
}

// deed starts the event for something that a seat did.
func (s *step) deed(eventType string, seat Seat) Event {
	e := Event{Type: eventType, Player: s.Players[seat]}
	if side, known := s.SideOf(seat); known {
		e.Side = side.String()
	}
	return e
}

// turnEvent tells of the present turn.
func (s *step) turnEvent(eventType string) Event {
	e := s.deed(eventType, s.mover())
	e.Ply, e.Deadline = new(s.Ply), s.Clock.Deadline
	return e
}
