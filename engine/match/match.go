// Package match is a game between two seats with a clock: the waiting room, offers and deadlines.
// [Apply] maps a state, a command and a time to a new state and events, and touches nothing else.
// It is the server's own package, not an offered API.
package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// Status is the stage of a match's life.
type Status string

// The stages, of which the last two are final.
const (
	Waiting   Status = "waiting"
	Active    Status = "active"
	Finished  Status = "finished"
	Cancelled Status = "cancelled"
)

// Seat is one of the two places in a match.
type Seat int

// The seats.
const (
	Creator Seat = iota
	Joiner
)

// Other returns the opposite seat.
func (s Seat) Other() Seat { return 1 - s }

// Match is the whole state of one game. It is a value: a copy shares nothing that changes.
// Times that don't apply are zero.
type Match struct {
	ID      string
	Version int // grows with every change that anyone may see
	// Credited is how many of the latest versions did nothing but give back time lost in a server outage.
	// A request that saw the version before them is not stale, so a retry after an outage works.
	Credited int
	Status   Status

	Players  [2]string // player ids by seat; the joiner's is empty while the seat is free
	Reserved bool      // the second seat is for Players[Joiner] alone
	Joined   bool      // the second seat is taken

	Side        SideChoice // the creator's; never Random once the game has started
	Listed      bool
	AutoStart   bool
	NoVacation  bool
	NoTakebacks bool
	Public      bool // it shows on its players' profiles
	Rated       bool
	Pair        bool // its free seat goes to the next player who asks for the same terms
	Fixture     Fixture

	Start    engine.Position // where the moves begin
	Game     engine.Game
	Ply      int
	LastMove string
	Clock    Clock

	Lines  [2]Lines // conditional moves, by seat
	Unread [2]int   // by seat, the messages that its player has not marked as read

	DrawOffer     Offer
	TakebackOffer Offer
	Declined      Offers         // those that were declined at this ply
	Result        engine.Outcome // when Finished
	CancelReason  string         // when Cancelled; empty if version 0.1.0 cancelled it
	DeclineReason string         // if the challenged player gave one
	RulingNote    string

	RematchID string // the game that follows this one
	RematchOf string // the game that this one follows

	CreatedAt, UpdatedAt, ExpiresAt, FinishedAt time.Time
}

// SeatOf returns the seat that a player holds or that is kept for them.
func (m *Match) SeatOf(player string) (Seat, bool) {
	if player != "" && player == m.Players[Joiner] {
		return Joiner, true
	}
	return Creator, player == m.Players[Creator]
}

// Taken reports whether somebody sits in the seat.
func (m *Match) Taken(seat Seat) bool { return seat == Creator || m.Joined }

// SideOf returns the side that a seat plays, unless that is still left to chance.
func (m *Match) SideOf(seat Seat) (engine.Side, bool) {
	if (m.Side == PlayTigers) == (seat == Creator) {
		return engine.Tigers, m.Side != Random
	}
	return engine.Goats, m.Side != Random
}

// side is SideOf for a game that has started.
func (m *Match) side(seat Seat) engine.Side {
	side, _ := m.SideOf(seat)
	return side
}

// SeatPlaying returns the seat that plays a side in a game that has started.
func (m *Match) SeatPlaying(side engine.Side) Seat {
	if m.side(Creator) == side {
		return Creator
	}
	return Joiner
}

func (m *Match) mover() Seat { return m.SeatPlaying(m.Game.Position().Turn()) }

// ToMove reports whether the game is running and it is the seat's turn.
func (m *Match) ToMove(seat Seat) bool { return m.Status == Active && m.mover() == seat }

// Started reports whether play has begun, even if the game was cancelled later.
func (m *Match) Started() bool {
	return m.Status == Active || m.Status == Finished || m.CancelReason == aborted || m.Voided()
}

// Over reports whether the match has finished or was cancelled.
func (m *Match) Over() bool { return m.Status == Finished || m.Status == Cancelled }

// HasFreeSeat reports whether a stranger with the invite could join.
func (m *Match) HasFreeSeat() bool { return m.Status == Waiting && m.Players[Joiner] == "" }

// Needs reports whether the match waits for the seat: to move, to answer an offer or a challenge, or to start.
func (m *Match) Needs(seat Seat) bool {
	switch {
	case m.Status == Active:
		return m.ToMove(seat) || m.DrawOffer.From(seat.Other()) || m.TakebackOffer.From(seat.Other())
	case m.Status != Waiting:
		return false
	case m.Joined:
		return seat == Creator
	default:
		return seat == Joiner && m.Reserved
	}
}

// LegalMoves lists, in notation, the moves that may be played now.
func (m *Match) LegalMoves() []string {
	if m.Status != Active {
		return []string{}
	}
	return referee.LegalMoves(m.Game)
}

// Actions names what the player in a seat may do now.
func (m *Match) Actions(seat Seat, now time.Time) []string {
	actions := make([]string, 0, 10)
	allow := func(allowed bool, names ...string) {
		if allowed {
			actions = append(actions, names...)
		}
	}
	switch m.Status {
	case Waiting:
		allow(!m.Taken(seat), "join")
		allow(seat == Creator && m.Joined, "start")
		allow(seat == Creator && m.RematchOf == "" && !m.Pair, "edit")
		allow(true, "leave")
	case Active:
		allow(m.ToMove(seat), "move")
		allow(!m.DrawOffer.Open, "offer-draw")
		allow(m.DrawOffer.From(seat.Other()), "accept-draw", "decline-draw")
		allow(!m.NoTakebacks && !m.TakebackOffer.Open && m.lastTurnOf(seat) >= 0, "offer-takeback")
		allow(m.TakebackOffer.From(seat.Other()), "accept-takeback", "decline-takeback")
		allow(m.Clock.Timed() && m.Computer() == "" && !m.InTournament(), "extend")
		allow(true, "conditional-moves", "resign")
		allow(!m.BothMoved() && !m.InTournament(), "abort")
		claimableAt := m.ClaimableAt(seat)
		allow(!claimableAt.IsZero() && !now.Before(claimableAt), "claim")
	case Finished:
		allow(true, "rematch")
	}
	allow(m.allowsMessages() && m.Computer() == "", "message")
	return actions
}
