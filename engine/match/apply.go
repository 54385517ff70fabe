package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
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

// Apply first handles any deadline, expiry or vacation end that has passed by now, then carries out the command.
// Save the change even if the command is refused: a late move still ends the game on time.
func Apply(m Match, cmd Command, now time.Time) (Change, error) {
	s := &step{Match: m, now: now}
	s.settle()
	s.bumpVersion()
	err := cmd.apply(s)
	s.bumpVersion()
	return Change{Match: s.Match, Events: s.events, Changed: s.changed}, err
}

// Settle handles passed deadlines, as every command does, and also sends the reminders that are due.
// Other commands send no reminders, because a player who acts needs none.
type Settle struct{}

func (Settle) apply(s *step) error {
	s.remind()
	return nil
}

// Touch gives the game a new version because something shown with it has changed, such as a player's name.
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

// bumpVersion starts a new version if anything visible has changed since the last one.
func (s *step) bumpVersion() {
	if s.visible {
		s.Version, s.Credited = s.Version+1, 0
		s.UpdatedAt = s.now
		s.visible, s.changed = false, true
	}
}

// settle applies what the passing of time alone has changed.
func (s *step) settle() {
	switch {
	case s.Status == Waiting && !s.now.Before(s.ExpiresAt):
		s.cancel(Event{Reason: expired}, s.ExpiresAt)
	case s.Clock.expired(s.now):
		s.finish(engine.Outcome{Reason: referee.Timeout, Winner: s.Game.Position().Turn().Other()}, s.Clock.Deadline)
	default:
		s.endExpiredVacations()
	}
}

func (s *step) finish(result engine.Outcome, at time.Time) {
	s.Status, s.Result, s.FinishedAt = Finished, result, at
	s.stopPlay()
	event := Event{Type: GameFinished, Reason: string(result.Reason)}
	if !result.Draw {
		event.Winner = result.Winner.String()
	}
	s.emitPublic(event)
}

func (s *step) stopPlay() {
	s.Clock = Clock{TimeControl: s.Clock.TimeControl}
	s.DrawOffer, s.TakebackOffer, s.Lines = Offer{}, Offer{}, [2]Lines{}
}

// requirePlayer returns the actor's seat. It refuses a spectator or a stale version.
func (s *step) requirePlayer(by Actor) (Seat, error) {
	seat, err := s.RequireSeat(by.Player)
	if err != nil {
		return seat, err
	}
	return seat, s.requireVersion(by)
}

// requireActivePlayer is requirePlayer, and also refuses unless the game is running.
func (s *step) requireActivePlayer(by Actor) (Seat, error) {
	seat, err := s.requirePlayer(by)
	if err != nil {
		return seat, err
	}
	return seat, s.requireStatus(Active)
}

// RequireSeat is SeatOf with a refusal for spectators.
func (m *Match) RequireSeat(player string) (Seat, error) {
	seat, ok := m.SeatOf(player)
	if !ok {
		return seat, cause.NoSeat.New("you have no seat in this game")
	}
	return seat, nil
}

// UnchangedSince reports whether a player who saw a version knows all that matters about the game.
func (m *Match) UnchangedSince(version int) bool {
	return m.Version-m.Credited <= version && version <= m.Version
}

func (m *Match) requireVersion(by Actor) error {
	if by.Version != nil && !m.UnchangedSince(*by.Version) {
		return cause.GameChanged.New(
			"you saw version %d, but the game is at version %d; read it again, then decide", *by.Version, m.Version)
	}
	return nil
}

// requireStatus refuses unless the match has the wanted status.
func (m *Match) requireStatus(want Status) error {
	switch {
	case m.Status == want:
		return nil
	case m.Status == Cancelled:
		return m.whyCancelled()
	case m.Status == Finished:
		return referee.Ended(m.Result).New("this game is over: %s", referee.Describe(m.Result))
	case want == Finished:
		return cause.GameNotOver.New("this game isn't over yet; try again once it has finished")
	case m.Status == Active:
		return cause.AlreadyStarted.New("this game has already started")
	case m.Joined:
		return cause.NotStartedByCreator(m.ID).New("this game hasn't started")
	default:
		return cause.NoOpponentYet.New("this game hasn't started; it waits for a second player to join")
	}
}
