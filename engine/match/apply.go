package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

// Command is something done to a match, by a player or by the server.
// A command makes all its checks before it changes anything.
type Command interface {
	apply(*step) error
}

// Change is what a command did.
type Change struct {
	Match   Match
	Events  []Event
	Changed bool // Match differs from the state before, and must be saved
}

// Apply settles whatever had fallen due by now, then carries out the command.
// The change stands even when the command is refused: a late move still ends the game.
func Apply(m Match, cmd Command, now time.Time) (Change, error) {
	s := &step{Match: m, now: now}
	s.settle()
	s.publish()
	err := cmd.apply(s)
	s.publish()
	return Change{Match: s.Match, Events: s.events, Changed: s.changed}, err
}

// Settle lets time pass, and sends the reminders that are due. Other commands don't: their player is here.
type Settle struct{}

func (Settle) apply(s *step) error {
	s.remind()
	return nil
}

// Touch marks a change to something that a game shows but doesn't own, such as a player's name.
type Touch struct{}

func (Touch) apply(s *step) error {
	s.visible = true
	return nil
}

// Actor is the player behind a command, with the version of the game that they saw, if they gave it.
type Actor struct {
	Player  string
	Version *int
}

// step is a match in the middle of a command.
type step struct {
	Match
	now     time.Time
	events  []Event
	visible bool // something changed that needs a new version
	changed bool
}

// publish gives the changes so far a version of their own.
func (s *step) publish() {
	if s.visible {
		s.Version, s.Credited = s.Version+1, 0
		s.UpdatedAt = s.now
		s.visible, s.changed = false, true
	}
}

func (s *step) settle() {
	switch {
	case s.Status == Waiting && !s.now.Before(s.ExpiresAt):
		s.cancel(Event{Reason: "expired"}, s.ExpiresAt)
	case s.Clock.expired(s.now):
		s.finish(engine.Outcome{Reason: referee.Timeout, Winner: s.Game.Position().Turn().Other()}, s.Clock.Deadline)
	default:
		s.endSpentVacations()
	}
}

func (s *step) finish(result engine.Outcome, at time.Time) {
	s.Status, s.Result, s.FinishedAt = Finished, result, at
	s.Clock = Clock{TimeControl: s.Clock.TimeControl}
	s.DrawOffer, s.TakebackOffer, s.Lines = Offer{}, Offer{}, [2]Lines{}
	event := Event{Type: GameFinished, Reason: string(result.Reason)}
	if !result.Draw {
		event.Winner = result.Winner.String()
	}
	s.announce(event)
}

// admit returns the actor's seat, once they prove to be a player who saw the current version.
func (s *step) admit(by Actor) (Seat, error) {
	seat, err := s.RequireSeat(by.Player)
	if err != nil {
		return seat, err
	}
	return seat, s.requireVersion(by)
}

// admitToPlay is admit for what only a running game allows.
func (s *step) admitToPlay(by Actor) (Seat, error) {
	seat, err := s.admit(by)
	if err != nil {
		return seat, err
	}
	return seat, s.require(Active)
}

// RequireSeat is SeatOf with a refusal for spectators.
func (m *Match) RequireSeat(player string) (Seat, error) {
	seat, ok := m.SeatOf(player)
	if !ok {
		return seat, refusal.New(refusal.NotAPlayer, "you have no seat in this game; use the token with which you created or joined it")
	}
	return seat, nil
}

func (m *Match) requireVersion(by Actor) error {
	if by.Version != nil && (*by.Version > m.Version || *by.Version < m.Version-m.Credited) {
		return refusal.New(refusal.StaleVersion,
			"you saw version %d, but the game is at version %d; read it again, then decide", *by.Version, m.Version)
	}
	return nil
}

// require refuses unless the match has the wanted status.
func (m *Match) require(want Status) error {
	switch {
	case m.Status == want:
		return nil
	case m.Status == Cancelled:
		return refusal.New(refusal.GameOver, "this game was cancelled before it began; create a new one")
	case m.Status == Finished:
		return refusal.New(refusal.GameOver, "this game is over: %s", referee.Describe(m.Result))
	case want == Finished:
		return refusal.New(refusal.GameNotOver, "this game isn't over yet; try again once it has finished")
	case m.Status == Active:
		return refusal.New(refusal.AlreadyStarted, "this game has already started")
	case m.Joined:
		return refusal.New(refusal.GameNotStarted, "this game hasn't started; its creator starts it with POST /v1/games/%s/start", m.ID)
	default:
		return refusal.New(refusal.GameNotStarted, "this game hasn't started; it waits for a second player to join")
	}
}
